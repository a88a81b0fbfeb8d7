package main

import (
	"context"
	"time"
)

// bulkImport times importFollows and single follow calls on the same site and the same kind of edges.
func (b *bench) bulkImport(ctx context.Context) error {
	const target = 5
	data := newDataset(b.users)
	s, err := b.usualSite(ctx, data)
	if err != nil {
		return err
	}
	defer s.close()
	kith := kithSide("Kith", s, data)
	if _, err := b.runWrk(ctx, kith, followOp, connections, b.warmUp); err != nil {
		return err
	}

	rows := [][]string{{"Calls at once", "`follow`, per edge", "`importFollows`, per edge", "Faster by", "Target", "Met"}}
	for _, c := range []struct{ singles, batches int }{{1, 1}, {connections, callsAtOnce}} {
		if err := kith.settle(ctx); err != nil {
			return err
		}
		r, err := b.runWrk(ctx, kith, followOp, c.singles, b.seconds)
		if err != nil {
			return err
		}
		if err := kith.settle(ctx); err != nil {
			return err
		}
		bulk, err := timeImport(ctx, kith, b.users, c.batches)
		if err != nil {
			return err
		}
		single := seconds(1 / r.throughput)
		ratio := single.Seconds() / bulk.Seconds()
		rows = append(rows, []string{
			text("%d `follow`, %d `importFollows`", c.singles, c.batches), micros(single), micros(bulk),
			times(ratio), text("at least %d×", target), verdict(ratio >= target),
		})
	}
	printSection("import", text("New follows on a site with %s: %d s of single calls from wrk, then %d edges in calls of %d. "+
		"The first row is a script that waits for each reply; the second keeps the server busy.", data, b.seconds, b.users, batchSize))
	printTable(rows)
	return nil
}

// timeImport returns the time per edge.
func timeImport(ctx context.Context, kith *side, count, atOnce int) (time.Duration, error) {
	edges := make([]edgeInput, count)
	for i := range edges {
		r, err := kith.work.follow()
		if err != nil {
			return 0, err
		}
		edges[i] = edgeInput{kith.site.UserIDs[r.viewer], kith.site.UserIDs[r.targets[0]], edgeTime(i)}
	}
	began := time.Now()
	err := inBatches(ctx, count, batchSize, atOnce, func(ctx context.Context, from, to int) error {
		return sendBatch(ctx, kith.site, importFollows, edges[from:to])
	})
	return time.Since(began) / time.Duration(count), err
}
