package entity

import (
	"fmt"

	"kith/internal/account"
	"kith/internal/audit"
	"kith/internal/ref"
	"kith/internal/store"
)

// Rules checks entities against their owners' lists and credits.
func (s *Service) Rules(compareCredit func(id, owner ref.ID) audit.Comparison) []audit.Rule {
	return []audit.Rule{
		{Family: entityFamily, Type: store.Hash, Inspect: audit.Each(func(p store.Piece, a audit.Auditor) {
			id := ref.ID(p.Name)
			s.CompareType(id, a)
			for field, value := range p.Pairs() {
				if owner := ref.ID(value); field == ownerField {
					a.Compare(s.compareOwner(id, owner))
					a.Compare(s.compareOwned(id, owner))
					a.Compare(compareCredit(id, owner))
				}
			}
		})},
		{Family: ownedFamily, Type: store.SortedSet, Inspect: audit.Each(func(p store.Piece, a audit.Auditor) {
			for id := range p.Pairs() {
				a.Compare(s.compareOwned(ref.ID(id), ref.ID(p.Name)))
			}
		})},
	}
}

// Owns reads whether the entity's record names this owner.
func Owns(r *audit.Reader, keys store.Keys, owner, id ref.ID) audit.Value {
	stored := r.Field(RecordKey(keys, id), ownerField)
	return func() string { return audit.Presence(stored() == string(owner)) }
}

// compareOwner finds an entity that still belongs to an erased user.
func (s *Service) compareOwner(id, owner ref.ID) audit.Comparison {
	return audit.Comparison{
		Read: func(r *audit.Reader) audit.Reading {
			owns := Owns(r, s.db.Keys, owner, id)
			return audit.Pair(owns.If(r.Exists(account.RecordKey(s.db.Keys, owner))), owns)
		},
		Describe: func() audit.Suspect {
			return audit.Copy(s.db, s.owned(id, owner), fmt.Sprintf("the erased user %q as the owner of %q", owner, id), id, owner)
		},
	}
}

func (s *Service) compareOwned(id, owner ref.ID) audit.Comparison {
	return audit.Comparison{
		Read: func(r *audit.Reader) audit.Reading {
			created := r.Field(s.key(id), createdField).If(Owns(r, s.db.Keys, owner, id))
			return audit.Pair(created.If(r.Exists(account.RecordKey(s.db.Keys, owner))), r.Score(s.db.Key(ownedFamily, owner), string(id)))
		},
		Describe: func() audit.Suspect {
			return audit.Copy(s.db, s.owned(id, owner), fmt.Sprintf("%q in the owned list of %q", id, owner), id, owner)
		},
	}
}

// CompareType checks that the type of an entity that holds data is on record. It ignores a user.
func (s *Service) CompareType(id ref.ID, a audit.Auditor) {
	if !id.IsEntity() {
		return
	}
	types := s.db.TagKey(typesTag, typesFamily)
	a.Compare(audit.Comparison{
		Read: func(r *audit.Reader) audit.Reading {
			recorded := r.IsMember(types, id.Type())
			return func() (string, string) { return audit.Present, recorded() }
		},
		Describe: func() audit.Suspect {
			return audit.Suspect{
				What: fmt.Sprintf("%q among the entity types", id.Type()),
				Mend: audit.Apply(s.db, typesTag, store.Command("SADD", types, id.Type())),
			}
		},
	})
}
