package resolvers

import (
	"context"
	"fmt"

	"kith/internal/apperr"
	"kith/internal/model"
	"kith/internal/ref"
	"kith/internal/viewer"
)

func (r *Resolver) TargetChanged(ctx context.Context, raw []string) (_ <-chan model.Target, err error) {
	if err := checkIDCount(raw); err != nil {
		return nil, err
	}
	if len(raw) == 0 {
		return nil, apperr.Invalid("ids", "give at least one ID")
	}
	ids := make([]ref.ID, len(raw))
	for i := range raw {
		if ids[i], err = ref.Parse(fmt.Sprintf("ids.%d", i), raw[i]); err != nil {
			return nil, err
		}
	}
	return r.streams.Targets(ctx, viewer.From(ctx), model.Selected(ctx), ids)
}

func (r *Resolver) ViewerActivity(ctx context.Context) (<-chan *model.Activity, error) {
	return r.streams.Activity(ctx, viewer.From(ctx), model.Selected(ctx))
}
