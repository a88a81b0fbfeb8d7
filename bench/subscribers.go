package main

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

const (
	busyEntity     = "post:busy"
	likesPerSecond = 1000
)

// subscribers has many signed-in users watch one entity while others like it.
func (b *bench) subscribers(ctx context.Context) error {
	const memoryTarget, patience = 400, 30 * time.Second
	likes := likesPerSecond * b.seconds
	s, err := b.loadSite(ctx, "", func(s *site) error { return s.loadMembers(ctx, max(b.listeners, likes)) })
	if err != nil {
		return err
	}
	defer s.close()

	listening, stop := context.WithCancel(ctx)
	defer stop()
	var readers sync.WaitGroup
	all := make([]subscriber, b.listeners)
	defer func() {
		for i := range all {
			all[i].close()
		}
	}()
	if err := inBatches(ctx, len(all), 1, connections, func(ctx context.Context, i, _ int) error {
		if err := all[i].subscribe(ctx, s.address, s.Tokens[i+1]); err != nil {
			return fmt.Errorf("subscriber %d: %w", i+1, err)
		}
		readers.Go(func() { all[i].readUntil(listening, likes) })
		return nil
	}); err != nil {
		stop()
		readers.Wait()
		return err
	}

	began := time.Now()
	err = inBatches(ctx, likes, 1, connections, func(ctx context.Context, i, _ int) error {
		if err := sleep(ctx, time.Until(began.Add(time.Duration(i)*time.Second/likesPerSecond))); err != nil {
			return err
		}
		return s.api.call(ctx, s.Tokens[i+1], `mutation($id:ID!){like(id:$id){target{id}}}`, object{"id": busyEntity}, nil)
	})
	lastLike := time.Now()
	if err != nil {
		stop()
	}
	defer time.AfterFunc(patience, stop).Stop()
	readers.Wait()
	if err != nil {
		return err
	}
	lag := time.Since(lastLike)
	peak, err := s.kith.peakMemory()
	if err != nil {
		return err
	}

	served, updates := 0, 0
	for i := range all {
		updates += all[i].updates
		if all[i].err == nil {
			served++
		} else {
			err = fmt.Errorf("subscriber %d missed the last count: %w", i+1, all[i].err)
		}
	}
	printSection("subscribers", text("%d signed-in WebSocket connections watch one entity that gets %d likes in %.1f s.",
		len(all), likes, lastLike.Sub(began).Seconds()))
	printTable([][]string{
		{"Measure", "Figure", "Target", "Met"},
		{"Subscribers that got the last count", text("%d", served), text("all %d", len(all)), verdict(served == len(all))},
		{"Kith's peak resident memory", text("%.0f MiB", peak), text("under %d MiB", memoryTarget), verdict(peak < memoryTarget)},
		{"From the last like until all had it", millis(lag), "", ""},
		{"Updates per subscriber", text("%.1f", float64(updates)/float64(len(all))), "", ""},
	})
	return err
}

// subscriber speaks graphql-transport-ws.
type subscriber struct {
	conn    *websocket.Conn
	updates int
	err     error
}

// subscribe returns once the first state has arrived.
func (s *subscriber) subscribe(ctx context.Context, address, token string) (err error) {
	const query = `subscription($ids:[ID!]!){targetChanged(ids:$ids){id likeCount}}`
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	options := &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}
	if s.conn, _, err = websocket.Dial(ctx, "ws://"+address+"/graphql", options); err != nil { //nolint:bodyclose // Dial owns the body
		return err
	}
	if err := wsjson.Write(ctx, s.conn, object{"type": "connection_init", "payload": object{"Authorization": "Bearer " + token}}); err != nil {
		return err
	}
	if _, err := s.expect(ctx, "connection_ack"); err != nil {
		return err
	}
	payload := object{"query": query, "variables": object{"ids": []string{busyEntity}}}
	if err := wsjson.Write(ctx, s.conn, object{"type": "subscribe", "id": "1", "payload": payload}); err != nil {
		return err
	}
	_, err = s.nextCount(ctx)
	return err
}

func (s *subscriber) readUntil(ctx context.Context, last int) {
	for count := 0; count != last && s.err == nil; s.updates++ {
		count, s.err = s.nextCount(ctx)
	}
}

func (s *subscriber) nextCount(ctx context.Context) (int, error) {
	payload, err := s.expect(ctx, "next")
	if err != nil {
		return 0, err
	}
	var update struct {
		Data struct {
			TargetChanged struct {
				ID        string
				LikeCount int
			}
		}
		Errors []json.RawMessage
	}
	if json.Unmarshal(payload, &update) != nil || len(update.Errors) > 0 || update.Data.TargetChanged.ID != busyEntity {
		return 0, fmt.Errorf("bad update: %s", payload)
	}
	return update.Data.TargetChanged.LikeCount, nil
}

// expect returns the payload of the next message, which must be of this kind, and answers pings meanwhile.
func (s *subscriber) expect(ctx context.Context, kind string) (json.RawMessage, error) {
	for {
		var message struct {
			Type    string
			Payload json.RawMessage
		}
		if err := wsjson.Read(ctx, s.conn, &message); err != nil {
			return nil, err
		}
		switch message.Type {
		case kind:
			return message.Payload, nil
		case "ping":
			if err := wsjson.Write(ctx, s.conn, object{"type": "pong"}); err != nil {
				return nil, err
			}
		case "pong":
		default:
			return nil, fmt.Errorf("expected %s, got %s %s", kind, message.Type, message.Payload)
		}
	}
}

func (s *subscriber) close() {
	if s.conn != nil {
		_ = s.conn.CloseNow()
	}
}
