import { useQuery } from "@apollo/client/react";
import { formatInstant } from "../format";
import { graphql } from "../generated";
import { EntityName } from "../social/EntityList";
import { Card } from "../ui/Page";
import { PagedList } from "../ui/PagedList";
import { Empty, Loaded } from "../ui/states";

const OrderList = graphql(`
  query OrderList($after: String) {
    viewer {
      id
      account {
        id
        orders(first: 10, after: $after) {
          totalCount
          pageInfo {
            ...NextPage
          }
          edges {
            cursor
            node {
              id
              quantity
              placedAt
              entity {
                ...EntityName
              }
            }
          }
        }
      }
    }
  }
`);

export function Orders() {
  const result = useQuery(OrderList);
  return (
    <Card title="Orders">
      <Loaded result={result}>
        {({ viewer }) =>
          viewer?.account && (
            <PagedList
              label="Orders"
              connection={viewer.account.orders}
              fetchMore={result.fetchMore}
              empty={<Empty title="No orders yet">What you reserve from a limited offer shows here.</Empty>}
            >
              {({ node }) => (
                <li key={node.id}>
                  <EntityName entity={node.entity} detail={formatInstant(node.placedAt)} />
                  <span className="tag">× {node.quantity}</span>
                </li>
              )}
            </PagedList>
          )
        }
      </Loaded>
    </Card>
  );
}
