import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { relayStylePagination } from "@apollo/client/utilities";
import { OperationTypeNode } from "graphql";
import { createClient } from "graphql-ws";
import { firstValueFrom, from } from "rxjs";
import introspection from "../generated/possible-types";

function createCache() {
  return new InMemoryCache({
    possibleTypes: introspection.possibleTypes,
    typePolicies: {
      Query: { fields: { allUsers: relayStylePagination() } },
      User: {
        fields: {
          followers: relayStylePagination(),
          followees: relayStylePagination(),
          entities: relayStylePagination(),
          likedEntities: relayStylePagination(["type"]),
        },
      },
      Entity: { fields: { likers: relayStylePagination() } },
      Account: { fields: { orders: relayStylePagination(), sessions: { merge: false } } },
      Site: { keyFields: [] },
      Leaderboard: { merge: true, fields: { entries: relayStylePagination(["first"]) } },
    },
  });
}

/** Sends one mutation at a time, so that a quick like and unlike cannot overtake each other. */
function orderMutations() {
  let previous: Promise<unknown> = Promise.resolve();
  return new ApolloLink((operation, forward) => {
    if (operation.operationType !== OperationTypeNode.MUTATION) return forward(operation);
    const result = previous.then(() => firstValueFrom(forward(operation)));
    previous = Promise.allSettled([result]);
    return from(result);
  });
}

/** The session is an HttpOnly cookie, which the browser adds to requests and to the socket by itself. */
export function createApolloClient() {
  const socket = createClient({
    url: `${location.origin.replace(/^http/, "ws")}/graphql`,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, Math.min(1000 * 2 ** retries, 15_000))),
    // Keeps the socket between one page's subscription and the next one's.
    lazyCloseTimeout: 5000,
  });
  return new ApolloClient({
    cache: createCache(),
    link: ApolloLink.split(
      ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
      new GraphQLWsLink(socket),
      orderMutations().concat(new HttpLink({ uri: "/graphql" })),
    ),
    defaultOptions: {
      watchQuery: {
        fetchPolicy: "cache-and-network",
        nextFetchPolicy: (_, { reason, initialFetchPolicy }) =>
          reason === "variables-changed" ? initialFetchPolicy : "cache-first",
      },
    },
  });
}
