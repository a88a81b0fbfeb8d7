package store

import (
	"context"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// With two, one pipeline can be read while Redis works on the other.
	laneCount       = 2
	laneQueueLength = 4096
	maxLaneCommands = 2048
)

// lanes merge the batches of concurrent requests into shared pipelines, which saves both sides most
// of their system calls. Nothing waits for company: a lane takes whatever queued while it was busy.
// Cluster does not use them, since one dead shard would hold up requests for the others.
type lanes struct {
	db      *DB
	queue   chan *parcel
	stopped chan struct{}
	running sync.WaitGroup
}

type parcel struct {
	cmds []redis.Cmder
	done chan struct{}
	// expiry is when the sender gives up. A parcel still queued then is never sent.
	expiry time.Time
}

func startLanes(db *DB) *lanes {
	l := &lanes{db: db, queue: make(chan *parcel, laneQueueLength), stopped: make(chan struct{})}
	for range laneCount {
		l.running.Go(l.run)
	}
	return l
}

func (l *lanes) stop() {
	close(l.stopped)
	l.running.Wait()
}

func (l *lanes) send(cmds []redis.Cmder) error {
	p := &parcel{cmds: cmds, done: make(chan struct{}), expiry: time.Now().Add(Timeout)}
	timeout := time.NewTimer(Timeout)
	defer timeout.Stop()
	select {
	case l.queue <- p:
	case <-timeout.C:
		return context.DeadlineExceeded
	}
	select {
	case <-p.done:
		return nil
	case <-timeout.C:
		return context.DeadlineExceeded
	case <-l.stopped:
		return redis.ErrClosed
	}
}

func (l *lanes) run() {
	for {
		select {
		case first := <-l.queue:
			l.deliver(l.gather(first))
		case <-l.stopped:
			return
		}
	}
}

func (l *lanes) gather(next *parcel) (parcels []*parcel, cmds []redis.Cmder) {
	now := time.Now()
	for {
		if next.expiry.After(now) {
			parcels, cmds = append(parcels, next), append(cmds, next.cmds...)
		}
		if len(cmds) >= maxLaneCommands {
			return parcels, cmds
		}
		select {
		case next = <-l.queue:
		default:
			return parcels, cmds
		}
	}
}

func (l *lanes) deliver(parcels []*parcel, cmds []redis.Cmder) {
	if len(parcels) == 0 {
		return
	}
	ctx, cancel := context.WithDeadline(context.Background(), parcels[len(parcels)-1].expiry)
	defer cancel()
	_ = l.db.send(ctx, cmds, false)
	for _, p := range parcels {
		close(p.done)
	}
}
