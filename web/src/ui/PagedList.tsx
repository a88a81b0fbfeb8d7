import { useTransition, type ReactNode } from "react";
import { formatNumber } from "../format";
import { graphql } from "../generated";
import type { NextPageFragment } from "../generated/graphql";
import { useToast } from "./toast";

graphql(`
  fragment NextPage on PageInfo {
    hasNextPage
    endCursor
  }
`);

export interface Connection<Edge> {
  edges: Edge[];
  pageInfo: NextPageFragment;
  totalCount: number;
}

export type FetchMore = (options: { variables: { after?: string | null } }) => Promise<unknown>;

interface PagedListProps<Edge> {
  label: string;
  connection: Connection<Edge>;
  fetchMore: FetchMore;
  empty: ReactNode;
  children: (edge: Edge) => ReactNode;
}

/** Pages by cursor. The cache joins the pages: see relayStylePagination in api/client.ts. */
export function PagedList<Edge>({ label, connection, fetchMore, empty, children }: PagedListProps<Edge>) {
  const { edges, pageInfo, totalCount } = connection;
  const [pending, startTransition] = useTransition();
  const toast = useToast();
  if (edges.length === 0) return empty;

  function showMore() {
    if (pending) return;
    startTransition(async () => {
      await fetchMore({ variables: { after: pageInfo.endCursor } }).catch(toast.error);
    });
  }
  return (
    <>
      <ul className="rows" aria-label={label}>
        {edges.map(children)}
      </ul>
      {pageInfo.hasNextPage && (
        <div className="more">
          <span className="muted">
            {formatNumber(edges.length)} of {formatNumber(totalCount)}
          </span>
          <button className="button" aria-disabled={pending} onClick={showMore}>
            Show more
          </button>
        </div>
      )}
    </>
  );
}
