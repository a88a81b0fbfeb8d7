import { skipToken, useSubscription } from "@apollo/client/react";
import { graphql } from "../generated";

const LiveCounts = graphql(`
  subscription LiveCounts($ids: [ID!]!) {
    targetChanged(ids: $ids) {
      id
      likeCount
      followerCount
      ... on User {
        receivedLikeCount
        followeeCount
      }
      ... on Entity {
        viewCount
        offer {
          id
          remaining
        }
      }
    }
  }
`);

const maxTargets = 100;

/** Keeps the cached counts of these targets current, and so everything that shows them. Of a longer list, the last 100. */
export function useLiveCounts(ids: string[]) {
  const variables = { ids: ids.slice(-maxTargets) };
  useSubscription(LiveCounts, ids.length === 0 ? skipToken : { variables, ignoreResults: true });
}
