package stream

import (
	"context"
	"fmt"
	"slices"

	"kith/internal/account"
	"kith/internal/entity"
	"kith/internal/live"
	"kith/internal/model"
	"kith/internal/ref"
	"kith/internal/viewer"
)

// Targets sends each target once, and again whenever its counts change. Every one must exist.
func (s *Service) Targets(ctx context.Context, v *viewer.Viewer, selected *model.Selection, given []ref.ID) (<-chan model.Target, error) {
	// A list may change while its length does not, so only a reply of plain counts can be a repeat.
	source := &targets{Service: s, selected: selected, mayRepeat: selected.IsFlat(), sent: map[ref.ID]model.Counts{}}
	selected.Require(model.CountFields...)
	profiles, err := s.site.Accounts.Profiles(ctx, given...)
	if err != nil {
		return nil, err
	}
	var topics []live.Topic
	for i, id := range given {
		if profiles[i] != nil {
			id = profiles[i].ID
		} else if err := s.checkEntity(ctx, fmt.Sprintf("ids.%d", i), id); err != nil {
			return nil, err
		}
		if source.markDue(id) {
			topics = append(topics, live.Topic{Kind: live.Counts, Subject: string(id)})
		}
	}
	return start[model.Target](ctx, s, v, topics, source), nil
}

func (s *Service) checkEntity(ctx context.Context, field string, id ref.ID) error {
	if !id.IsEntity() {
		return account.NotFound(field, id)
	}
	if !s.site.RegisteredOnly {
		return nil
	}
	described, err := s.site.Entities.Cache.One(ctx, id)
	if err == nil && described == nil {
		return entity.NotRegistered(field, id)
	}
	return err
}

type targets struct {
	*Service
	selected  *model.Selection
	mayRepeat bool
	due       []ref.ID
	sent      map[ref.ID]model.Counts
}

func (t *targets) markDue(id ref.ID) (isNew bool) {
	if isNew = !slices.Contains(t.due, id); isNew {
		t.due = append(t.due, id)
	}
	return isNew
}

func (t *targets) heard(changed []live.Topic, _ []string) {
	for _, topic := range changed {
		if topic.Kind == live.Counts {
			t.markDue(ref.ID(topic.Subject))
		}
	}
}

func (t *targets) read(ctx context.Context, v *viewer.Viewer) (events []model.Target, err error) {
	loaded, err := model.Load(ctx, t.site, v, func(l *model.Loader) ([]model.Target, error) { return l.Targets(t.selected, t.due...) })
	if err != nil {
		return nil, err
	}
	for i, target := range loaded {
		if target == nil {
			continue
		}
		if last, sent := t.sent[t.due[i]]; !sent || !t.mayRepeat || last != target.Counts() {
			t.sent[t.due[i]], events = target.Counts(), append(events, target)
		}
	}
	t.due = t.due[:0]
	return events, nil
}
