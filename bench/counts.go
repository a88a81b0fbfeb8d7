package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// idsPerQuery is the most that Kith takes in a list of IDs, or gives in a page.
const idsPerQuery = 100

// checkCounts compares every user's and post's counts, and the top of the all-time boards, with want.
func (s *site) checkCounts(ctx context.Context, want counts) error {
	type userCounts struct{ FollowerCount, FolloweeCount, ReceivedLikeCount int }
	type postCounts struct{ LikeCount int }
	return errors.Join(
		checkEach(ctx, s, "users(ids:$ids){followerCount followeeCount receivedLikeCount}", s.UserIDs[1:], func(user int) userCounts {
			return userCounts{want.followers[user], want.followees[user], want.receivedLikes[user]}
		}),
		checkEach(ctx, s, "entities(ids:$ids){likeCount}", collect(1, len(want.likes), postID), func(post int) postCounts {
			return postCounts{want.likes[post]}
		}),
		s.checkBoard(ctx, "topUsers(by:FOLLOWERS)", want.followers),
		s.checkBoard(ctx, "topUsers(by:RECEIVED_LIKES)", want.receivedLikes),
		s.checkBoard(ctx, `topEntities(type:"post",by:LIKES)`, want.likes),
	)
}

// checkEach asks field about every ID. want takes the ID's position, from 1.
func checkEach[T comparable](ctx context.Context, s *site, field string, ids []string, want func(n int) T) error {
	return inBatches(ctx, len(ids), idsPerQuery, callsAtOnce, func(ctx context.Context, from, to int) error {
		var reply struct{ Items []T }
		if err := s.asService(ctx, "query($ids:[ID!]!){items:"+field+"}", object{"ids": ids[from:to]}, &reply); err != nil {
			return err
		}
		if len(reply.Items) != to-from {
			return fmt.Errorf("%d answers for %d IDs", len(reply.Items), to-from)
		}
		for i, got := range reply.Items {
			if expected := want(from + i + 1); got != expected {
				return fmt.Errorf("%s has %+v, not %+v", ids[from+i], got, expected)
			}
		}
		return nil
	})
}

func (s *site) checkBoard(ctx context.Context, board string, scores []int) error {
	var reply struct {
		Board struct {
			Entries struct{ Nodes []struct{ Score float64 } }
		}
	}
	if err := s.asService(ctx, fmt.Sprintf("{board:%s{entries(first:%d){nodes{score}}}}", board, idsPerQuery), nil, &reply); err != nil {
		return err
	}
	nodes := reply.Board.Entries.Nodes
	got := collect(0, len(nodes), func(i int) int { return int(nodes[i].Score) })
	want := slices.Sorted(slices.Values(scores))[len(scores)-idsPerQuery:]
	slices.Reverse(want)
	if !slices.Equal(got, want) {
		return fmt.Errorf("%s has the scores %v, not %v", board, got, want)
	}
	return nil
}
