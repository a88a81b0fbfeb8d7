// Package site wires one site's features together over its store, and runs their background work.
// The API, the commands and the tests all reach the features through it.
package site

import (
	"log/slog"

	"kith/internal/account"
	"kith/internal/audience"
	"kith/internal/calendar"
	"kith/internal/checkin"
	"kith/internal/edge"
	"kith/internal/entity"
	"kith/internal/erase"
	"kith/internal/live"
	"kith/internal/offer"
	"kith/internal/ranking"
	"kith/internal/ratelimit"
	"kith/internal/ref"
	"kith/internal/session"
	"kith/internal/store"
	"kith/internal/view"
)

// Options are the settings that the features obey.
type Options struct {
	Calendar       calendar.Calendar
	PublicStats    bool
	RegisteredOnly bool
	// Rates is nil when rate limits are off.
	Rates *ratelimit.Rates
}

// Site is the features of one site.
type Site struct {
	Options
	DB       *store.DB
	Log      *slog.Logger
	Hub      *live.Hub
	Limiter  *ratelimit.Limiter
	Audience *audience.Service
	Accounts *account.Service
	Sessions *session.Store
	Entities *entity.Service
	Edges    *edge.Service
	Views    *view.Service
	Offers   *offer.Service
	CheckIns *checkin.Service
	Rankings *ranking.Service
	Eraser   *erase.Service
}

// New wires the features. Nothing runs in the background until Start.
func New(db *store.DB, log *slog.Logger, options Options) *Site {
	cal := options.Calendar
	s := &Site{Options: options, DB: db, Log: log, Hub: live.NewHub(db, log), Limiter: ratelimit.New(db, options.Rates)}
	s.Audience = audience.New(db, cal, options.PublicStats)
	s.Accounts = account.New(db, s.Hub, cal, s.Audience)
	s.Sessions = session.New(db, cal.Now)
	s.Entities = entity.New(db, s.Hub, cal, s.Accounts, s.Limiter, entity.Dependents{
		Credit:     func(id, owner ref.ID) store.Copy { return edge.Credit(db.Keys, id, owner) },
		RaiseViews: func(id ref.ID, count int) store.Step { return view.Raise(db.Keys, id, count) },
	})
	s.Entities.RegisteredOnly = options.RegisteredOnly
	s.Edges = edge.New(db, s.Hub, cal, s.Accounts, s.Entities)
	s.Views = view.New(db, s.Hub, cal, s.Entities)
	s.Offers = offer.New(db, cal, s.Entities)
	s.CheckIns = checkin.New(db, cal, s.Accounts)

	metrics := s.Edges.Metrics()
	metrics[ranking.Views] = s.Views.Metric()
	s.Rankings = ranking.New(db, s.Hub, cal, metrics)

	// Names come free first, however many edges remain to be purged.
	s.Eraser = erase.New(db, s.forget,
		erase.Part{Begin: s.Accounts.BeginErasure, Purge: s.Accounts.Purge},
		erase.Part{Begin: s.Sessions.BeginErasure},
		erase.Part{Begin: s.Entities.BeginErasure, Purge: s.Entities.Purge},
		erase.Part{Begin: s.Views.BeginErasure},
		erase.Part{Begin: s.CheckIns.BeginErasure},
		erase.Part{Begin: s.Rankings.BeginErasure, Purge: s.Rankings.Purge},
		erase.Part{Begin: s.Offers.BeginErasure, Purge: s.Offers.Purge},
		erase.Part{Begin: s.Edges.BeginErasure, Purge: s.Edges.Purge},
	)
	return s
}

func (s *Site) forget(erased ref.ID) {
	s.Accounts.Cache.Forget(erased)
	s.Entities.Cache.Forget(erased)
	s.Hub.Publish(live.Topic{Kind: live.Counts, Subject: string(erased)})
}

// Close frees the caches. The store stays open.
func (s *Site) Close() {
	s.Accounts.Cache.Close()
	s.Accounts.NameCache.Close()
	s.Entities.Cache.Close()
}
