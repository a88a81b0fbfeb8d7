package offer

import (
	"context"
	"fmt"
	"strings"

	"kith/internal/account"
	"kith/internal/audit"
	"kith/internal/ref"
	"kith/internal/store"
)

// Rules checks offers' sums and users' lists against the orders.
func (s *Service) Rules() []audit.Rule {
	rule := func(family store.Family, kind store.Type, item func(p store.Piece, name, value string, a audit.Auditor)) audit.Rule {
		return audit.Rule{Family: family, Type: kind, Inspect: func(ctx context.Context, p store.Piece, a audit.Auditor) error {
			for name, value := range p.Pairs() {
				item(p, name, value, a)
			}
			if !p.First || family == placedFamily {
				return nil
			}
			s.entities.CompareType(ref.ID(p.Name), a)
			return s.recount(ctx, family, ref.ID(p.Name), a)
		}}
	}
	return []audit.Rule{
		rule(offerFamily, store.Hash, func(store.Piece, string, string, audit.Auditor) {}),
		rule(ordersFamily, store.SortedSet, s.inspectOrder),
		rule(buyersFamily, store.Hash, s.inspectRequest),
		rule(placedFamily, store.SortedSet, s.inspectPlaced),
	}
}

func (s *Service) inspectOrder(p store.Piece, member, _ string, a audit.Auditor) {
	if parts := strings.Split(member, " "); len(parts) == 3 {
		a.Compare(s.comparePlaced(ref.ID(p.Name), ref.ID(parts[1]), member))
	} else {
		a.Compare(audit.Stray(s.db, p.Key, member))
	}
}

func (s *Service) inspectPlaced(p store.Piece, member, _ string, a audit.Auditor) {
	if parts := strings.SplitN(member, " ", 4); len(parts) == 4 && parts[1] == p.Name {
		a.Compare(s.comparePlaced(ref.ID(parts[3]), ref.ID(p.Name), strings.Join(parts[:3], " ")))
	} else {
		a.Compare(audit.Stray(s.db, p.Key, member))
	}
}

func (s *Service) comparePlaced(id, user ref.ID, order string) audit.Comparison {
	return audit.Comparison{
		Read: func(r *audit.Reader) audit.Reading {
			at := r.Score(s.OrdersOf(id).Key, order).If(r.Exists(account.RecordKey(s.db.Keys, user)))
			return audit.Pair(at, r.Score(s.db.Key(placedFamily, user), order+" "+string(id)))
		},
		Describe: func() audit.Suspect {
			return audit.Copy(s.db, s.placed(id, order), fmt.Sprintf("the order %q for %q in its user's list", order, id), id, user)
		},
	}
}

// inspectRequest checks that repeating a request would return an order that exists.
func (s *Service) inspectRequest(p store.Piece, field, stored string, a audit.Auditor) {
	_, order, isRequest := strings.Cut(stored, " ")
	if !isRequest {
		return
	}
	id := ref.ID(p.Name)
	a.Compare(audit.Comparison{
		Read: func(r *audit.Reader) audit.Reading {
			current := r.Field(p.Key, field)
			remembered := audit.Value(func() string { return audit.Presence(current() == stored) })
			return audit.Pair(remembered.If(r.Score(s.OrdersOf(id).Key, order)), remembered)
		},
		Describe: func() audit.Suspect {
			return audit.Suspect{
				What: fmt.Sprintf("the request behind the missing order %q for %q", order, id),
				Mend: audit.Apply(s.db, store.TagOf(id), store.Expect(p.Key, field, stored), store.Command("HDEL", p.Key, field)),
			}
		},
	})
}
