// Package cache keeps small records in memory, at most a second behind Redis.
//
// A writer announces the change in its script and then calls Forget. A missing record is remembered
// briefly, lifetimes are jittered, and a key is loaded once however many ask. While the server is not
// hearing events, the cache is bypassed; when it hears again, the cache starts empty.
package cache

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/maypok86/otter/v2"

	"kith/internal/live"
)

const (
	capacity     = 100_000
	lifetime     = 10 * time.Minute
	missLifetime = 10 * time.Second
)

// Events tells a cache when its records change. A *live.Hub does.
type Events interface {
	AddListener(live.Listener)
	Current() bool
}

// Loader reads records from Redis in the order asked for, with nil for a missing one.
type Loader[K ~string, V any] func(ctx context.Context, keys []K) ([]*V, error)

// Cache holds one kind of record. Its values are shared and must not be changed.
type Cache[K ~string, V any] struct {
	entries *otter.Cache[slot[K], *V]
	events  Events
	load    Loader[K, V]
	// generation keeps a load that was under way during a gap in events from being served after it.
	generation   atomic.Uint32
	hits, misses atomic.Int64
}

type slot[K ~string] struct {
	generation uint32
	key        K
}

// New returns a cache whose records are the subjects of one kind of event.
func New[K ~string, V any](events Events, kind live.Kind, load Loader[K, V]) *Cache[K, V] {
	c := &Cache[K, V]{events: events, load: load}
	c.entries = otter.Must(&otter.Options[slot[K], *V]{
		MaximumSize: capacity,
		ExpiryCalculator: otter.ExpiryWritingFunc(func(e otter.Entry[slot[K], *V]) time.Duration {
			if e.Value == nil {
				return jitter(missLifetime)
			}
			return jitter(lifetime)
		}),
		Logger: &otter.NoopLogger{},
	})
	events.AddListener(live.Listener{
		Kind:  kind,
		Heard: func(subject string) { c.Forget(K(subject)) },
		Missed: func() {
			c.generation.Add(1)
			c.entries.InvalidateAll()
		},
	})
	return c
}

func jitter(d time.Duration) time.Duration { return d*3/4 + rand.N(d/2) }

// Get returns records in the order asked for, with nil for a missing one or an empty key.
func (c *Cache[K, V]) Get(ctx context.Context, keys ...K) ([]*V, error) {
	values := make([]*V, len(keys))
	current, generation := c.events.Current(), c.generation.Load()
	var absent []slot[K]
	var positions []int
	for i, key := range keys {
		found := key == ""
		if current && !found {
			values[i], found = c.entries.GetIfPresent(slot[K]{generation, key})
		}
		if !found {
			absent, positions = append(absent, slot[K]{generation, key}), append(positions, i)
		}
	}
	c.hits.Add(int64(len(keys) - len(absent)))
	if len(absent) == 0 {
		return values, nil
	}
	c.misses.Add(int64(len(absent)))

	var loaded map[slot[K]]*V
	var err error
	if current {
		// Others may be waiting for this load, so it outlives this caller. The store bounds its time.
		loaded, err = c.entries.BulkGet(context.WithoutCancel(ctx), absent, otter.BulkLoaderFunc[slot[K], *V](c.loadSlots))
	} else {
		loaded, err = c.loadSlots(ctx, absent)
	}
	for n, i := range positions {
		values[i] = loaded[absent[n]]
	}
	return values, err
}

// One returns one record, or nil.
func (c *Cache[K, V]) One(ctx context.Context, key K) (*V, error) {
	values, err := c.Get(ctx, key)
	return values[0], err
}

func (c *Cache[K, V]) loadSlots(ctx context.Context, slots []slot[K]) (map[slot[K]]*V, error) {
	keys := make([]K, len(slots))
	for i, s := range slots {
		keys[i] = s.key
	}
	values, err := c.load(ctx, keys)
	if err != nil {
		return nil, err
	}
	loaded := make(map[slot[K]]*V, len(slots))
	for i, s := range slots {
		loaded[s] = values[i]
	}
	return loaded, nil
}

// Forget drops a record, and any load of it that is under way.
func (c *Cache[K, V]) Forget(key K) { c.entries.Invalidate(slot[K]{c.generation.Load(), key}) }

// Stats returns how many lookups were answered from memory, and how many were not.
func (c *Cache[K, V]) Stats() (hits, misses int64) { return c.hits.Load(), c.misses.Load() }

// Close stops the cache's upkeep.
func (c *Cache[K, V]) Close() { c.entries.StopAllGoroutines() }
