package stream

import (
	"context"

	"kith/internal/edge"
	"kith/internal/live"
	"kith/internal/model"
	"kith/internal/ref"
	"kith/internal/viewer"
)

// Activity sends the likes and follows that the viewer and the viewer's entities receive.
func (s *Service) Activity(ctx context.Context, v *viewer.Viewer, selected *model.Selection) (<-chan *model.Activity, error) {
	if err := v.RequireUser(); err != nil {
		return nil, err
	}
	topics := []live.Topic{{Kind: live.Activity, Subject: string(v.UserID)}}
	return start[*model.Activity](ctx, s, v, topics, &activity{Service: s, selected: selected}), nil
}

type activity struct {
	*Service
	selected *model.Selection
	due      []edge.Activity
}

func (a *activity) heard(_ []live.Topic, details []string) {
	for _, detail := range details {
		if received, ok := edge.ParseActivity(detail); ok {
			a.due = append(a.due, received)
		}
	}
	a.due = a.due[max(len(a.due)-live.MaxDetails, 0):]
}

func (a *activity) read(ctx context.Context, v *viewer.Viewer) ([]*model.Activity, error) {
	actorIDs, targetIDs := make([]ref.ID, len(a.due)), make([]ref.ID, len(a.due))
	for i, received := range a.due {
		actorIDs[i], targetIDs[i] = received.Actor, received.Target
	}
	return model.Load(ctx, a.site, v, func(l *model.Loader) (events []*model.Activity, err error) {
		actors, err := l.Users(a.selected.Get("actor"), actorIDs...)
		if err != nil {
			return nil, err
		}
		targets, err := l.Targets(a.selected.Get("target"), targetIDs...)
		for i, target := range targets {
			if actors[i] != nil && target != nil {
				events = append(events, &model.Activity{Kind: a.due[i].Kind, Actor: actors[i], Target: target, At: a.due[i].At})
			}
		}
		return events, err
	})
}

func (a *activity) sent() { a.due = nil }
