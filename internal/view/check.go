package view

import (
	"kith/internal/audit"
	"kith/internal/ranking"
	"kith/internal/ref"
	"kith/internal/store"
)

// Rule checks view counts against their boards.
func (s *Service) Rule(boards ranking.Audit) audit.Rule {
	return audit.Rule{Family: viewsFamily, Type: store.Hash, Inspect: audit.Each(func(p store.Piece, a audit.Auditor) {
		s.entities.CompareType(ref.ID(p.Name), a)
		a.Compare(boards.Ranked(ranking.Views, ref.ID(p.Name)))
	})}
}
