package main

import (
	"context"
	"fmt"
	"math"
	"net/netip"
	"time"
)

const (
	audienceDays = 365
	// denseVisitors a day are more than Redis keeps in a sparse HyperLogLog.
	denseVisitors = 3000
)

type visitInput struct {
	IP     netip.Addr `json:"ip"`
	UserID string     `json:"userId,omitempty"`
	At     time.Time  `json:"at"`
}

// audience asks for a year's uv and dau for the first time, so from no cache.
//
// What these cost depends on the size of each day's structures, not on how many bits are set. So
// every 365th user visits on a day, which stretches its bitmap over all users, and enough addresses
// visit to make its HyperLogLog dense.
func (b *bench) audience(ctx context.Context) error {
	s, err := b.crowdOfUsers(ctx)
	if err != nil {
		return err
	}
	users := b.crowdSize()
	perDay := max(denseVisitors, users/audienceDays+1)
	// The range ends yesterday, clear of the benchmark's own visits.
	first := time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, -audienceDays)
	if err := loadItems(ctx, s, "visits", recordVisits, audienceDays*perDay, func(i int) visitInput {
		day := i / perDay
		visit := visitInput{IP: netip.AddrFrom4([4]byte{10 + byte(i>>24), byte(i >> 16), byte(i >> 8), byte(i)}), At: first.AddDate(0, 0, day)}
		if user := 1 + day + i%perDay*audienceDays; user <= users {
			visit.UserID = s.UserIDs[user]
		}
		return visit
	}); err != nil {
		return err
	}
	if err := s.redis.settle(ctx, 5*time.Second); err != nil {
		return err
	}

	span := object{"from": first.Format(time.DateOnly), "to": first.AddDate(0, 0, audienceDays-1).Format(time.DateOnly)}
	rows := [][]string{{"Query", "Answer", "True value", "Time", "Longest Redis command", "Target", "Met"}}
	for _, q := range []struct {
		field     string
		want      int
		tolerance float64
	}{{"uv", audienceDays * perDay, 0.03}, {"dau", users, 0}} {
		var reply struct{ Count int }
		var took time.Duration
		longest, err := s.redis.longestCommandDuring(ctx, func() error {
			began := time.Now()
			defer func() { took = time.Since(began) }()
			return s.asService(ctx, "query($from:Date,$to:Date){count:"+q.field+"(from:$from,to:$to)}", span, &reply)
		})
		if err != nil {
			return err
		}
		if math.Abs(float64(reply.Count-q.want)) > q.tolerance*float64(q.want) {
			return fmt.Errorf("%s is %d, not %d", q.field, reply.Count, q.want)
		}
		rows = append(rows, []string{
			"`" + q.field + "`", text("%d", reply.Count), text("%d", q.want), millis(took), longest.String(),
			"at most " + slowCommandTarget.String(), verdict(longest.took <= slowCommandTarget),
		})
	}
	printSection("audience", text("%d days of %d users, uncached. Every day's bitmap spans all users, and every day's HyperLogLog is dense.", audienceDays, users))
	printTable(rows)
	return nil
}
