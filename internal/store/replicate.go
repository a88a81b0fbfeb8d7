package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"
)

const (
	replicaWait   = 2 * time.Second
	redirectPause = 50 * time.Millisecond
)

// sendReplicated ends each primary's pipeline with WAIT, which covers only its own connection's writes.
func (db *DB) sendReplicated(ctx context.Context, cmds []redis.Cmder) error {
	if db.cluster == nil {
		return db.sendAndWait(ctx, db.client, cmds)
	}
	for {
		byPrimary := map[*redis.Client][]redis.Cmder{}
		for _, cmd := range cmds {
			primary, err := db.cluster.MasterForKey(ctx, firstKey(cmd))
			if err != nil {
				return err
			}
			byPrimary[primary] = append(byPrimary[primary], cmd)
		}
		var shards errgroup.Group
		for primary, own := range byPrimary {
			shards.Go(func() error { return db.sendAndWait(ctx, primary, own) })
		}
		err := shards.Wait()
		cmds = slices.DeleteFunc(slices.Clone(cmds), func(cmd redis.Cmder) bool { return !isRedirect(cmd.Err()) })
		if err == nil && len(cmds) == 0 {
			return nil
		}
		db.cluster.ReloadState(ctx)
		if err != nil {
			return err
		}
		select {
		case <-time.After(redirectPause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (db *DB) sendAndWait(ctx context.Context, primary redis.Cmdable, cmds []redis.Cmder) error {
	wait := redis.NewIntCmd(ctx, "wait", db.minReplicas, replicaWait.Milliseconds())
	pipeline(ctx, primary, append(slices.Clip(cmds), wait))
	if err := wait.Err(); err != nil {
		return unavailable(err)
	}
	if int(wait.Val()) < db.minReplicas {
		return unavailable(fmt.Errorf("%d replicas hold the write, and --min-replicas is %d", wait.Val(), db.minReplicas))
	}
	return nil
}

func firstKey(cmd redis.Cmder) string {
	position := 1
	if name := cmd.Name(); name == "evalsha" || name == "eval" {
		position = 3
	}
	return cmd.Args()[position].(string)
}

func isRedirect(err error) bool {
	_, moved := redis.IsMovedError(err)
	_, ask := redis.IsAskError(err)
	return moved || ask || redis.IsTryAgainError(err)
}
