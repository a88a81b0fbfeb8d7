package resolvers

import (
	"context"

	"kith/graph"
	"kith/internal/edge"
	"kith/internal/model"
	"kith/internal/ref"
	"kith/internal/viewer"
)

func (r *Resolver) Like(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.setEdge(ctx, edge.Like, edge.Add, id)
}

func (r *Resolver) Unlike(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.setEdge(ctx, edge.Like, edge.Remove, id)
}

func (r *Resolver) ToggleLike(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.setEdge(ctx, edge.Like, edge.Toggle, id)
}

func (r *Resolver) Follow(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.setEdge(ctx, edge.Follow, edge.Add, id)
}

func (r *Resolver) Unfollow(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.setEdge(ctx, edge.Follow, edge.Remove, id)
}

func (r *Resolver) setEdge(ctx context.Context, kind *edge.Kind, operation edge.Operation, rawID string) (*model.TargetPayload, error) {
	return r.targetPayload(ctx)(r.site.Edges.React(ctx, viewer.From(ctx), kind, operation, rawID))
}

func (r *Resolver) RemoveFollower(ctx context.Context, id string) (*model.TargetPayload, error) {
	return r.targetPayload(ctx)(r.site.Edges.RemoveFollower(ctx, viewer.From(ctx), id))
}

// targetPayload returns what turns a write to an edge into its reply.
func (r *Resolver) targetPayload(ctx context.Context) func(ref.ID, error) (*model.TargetPayload, error) {
	return func(id ref.ID, err error) (*model.TargetPayload, error) {
		if err != nil {
			return nil, err
		}
		return load(ctx, r, func(l *model.Loader, selected *model.Selection) (*model.TargetPayload, error) {
			return l.TargetPayload(selected, id)
		})
	}
}

func (r *Resolver) ImportLikes(ctx context.Context, likes []edge.Imported) (*graph.BulkPayload, error) {
	return bulk(r.site.Edges.Import(ctx, viewer.From(ctx), edge.Like, likes))
}

func (r *Resolver) ImportFollows(ctx context.Context, follows []edge.Imported) (*graph.BulkPayload, error) {
	return bulk(r.site.Edges.Import(ctx, viewer.From(ctx), edge.Follow, follows))
}
