import { useQuery } from "@apollo/client/react";
import { useState } from "react";
import { useSession } from "../api/session";
import { formatNumber } from "../format";
import { graphql } from "../generated";
import type { BoardFragment, EntityMetric, Period, UserMetric } from "../generated/graphql";
import { EntityName } from "../social/EntityList";
import { Person } from "../social/Person";
import { Choice } from "../ui/Choice";
import { Field } from "../ui/Form";
import { Card, Page } from "../ui/Page";
import { PagedList, type FetchMore } from "../ui/PagedList";
import { Empty, Loaded } from "../ui/states";
import { defaultType } from "./ExplorePage";

graphql(`
  fragment Board on Leaderboard {
    entries(first: 10, after: $after) {
      totalCount
      pageInfo {
        ...NextPage
      }
      edges {
        cursor
        node {
          rank
          score
          target {
            id
            ...Person
            ...EntityName
          }
        }
      }
    }
  }
`);

const TopUsers = graphql(`
  query TopUsers($by: UserMetric!, $after: String) {
    board: topUsers(by: $by) {
      ...Board
    }
  }
`);

const TopEntities = graphql(`
  query TopEntities($type: String!, $by: EntityMetric!, $period: Period!, $after: String) {
    board: topEntities(type: $type, by: $by, period: $period) {
      ...Board
    }
  }
`);

const NamedBoard = graphql(`
  query NamedBoard($name: String!, $after: String) {
    board: leaderboard(name: $name) {
      ...Board
    }
  }
`);

const kinds = [
  ["people", "People"],
  ["entities", "Entities"],
  ["named", "Named boards"],
] as const;
const periods = [
  ["DAY", "Today"],
  ["WEEK", "This week"],
  ["MONTH", "This month"],
  ["ALL_TIME", "All time"],
] as const;

export function BoardsPage() {
  const [kind, setKind] = useState<(typeof kinds)[number][0]>("people");
  return (
    <Page
      title="Boards"
      lead="Rankings that keep themselves up to date. Equal scores share a rank."
      actions={<Choice label="Board" options={kinds} value={kind} onChange={setKind} />}
      query={{ people: TopUsers, entities: TopEntities, named: NamedBoard }[kind]}
    >
      {kind === "people" && (
        <div className="columns even">
          <People title="Most likes received" by="RECEIVED_LIKES" />
          <People title="Most followers" by="FOLLOWERS" />
        </div>
      )}
      {kind === "entities" && <EntityBoards />}
      {kind === "named" && <Named />}
    </Page>
  );
}

function People({ title, by }: { title: string; by: UserMetric }) {
  const result = useQuery(TopUsers, { variables: { by } });
  return (
    <Card title={title}>
      <Loaded result={result}>{({ board }) => <Ranking board={board} fetchMore={result.fetchMore} />}</Loaded>
    </Card>
  );
}

function EntityBoards() {
  const { site } = useSession();
  const [type, setType] = useState(defaultType(site.entityTypes));
  const [period, setPeriod] = useState<Period>("ALL_TIME");
  return (
    <>
      <div className="actions">
        {site.entityTypes.length > 1 && (
          <Choice
            label="Type"
            options={site.entityTypes.map((name) => [name, name] as const)}
            value={type}
            onChange={setType}
          />
        )}
        <Choice label="Period" options={periods} value={period} onChange={setPeriod} />
      </div>
      <div className="columns even">
        <Entities title="Most liked" type={type} by="LIKES" period={period} />
        <Entities title="Most viewed" type={type} by="VIEWS" period={period} />
      </div>
    </>
  );
}

function Entities({ title, ...variables }: { title: string; type: string; by: EntityMetric; period: Period }) {
  const result = useQuery(TopEntities, { variables });
  return (
    <Card title={title}>
      <Loaded result={result}>{({ board }) => <Ranking board={board} fetchMore={result.fetchMore} />}</Loaded>
    </Card>
  );
}

function Named() {
  const [draft, setDraft] = useState("arcade");
  const [name, setName] = useState(draft);
  const result = useQuery(NamedBoard, { variables: { name } });
  return (
    <div className="columns">
      <Card title={name}>
        <Loaded result={result}>{({ board }) => <Ranking board={board} fetchMore={result.fetchMore} />}</Loaded>
      </Card>
      <Card title="Your own scores">
        <p className="muted">
          Your backend fills a board of any name with <code>setScore</code> and <code>addScore</code>.
        </p>
        <form
          className="inline-form"
          onSubmit={(event) => {
            event.preventDefault();
            setName(draft.trim());
          }}
        >
          <Field
            label="Board name"
            name="name"
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
            autoCapitalize="none"
            required
          />
          <button className="button">Show</button>
        </form>
      </Card>
    </div>
  );
}

function Ranking({ board, fetchMore }: { board: BoardFragment; fetchMore: FetchMore }) {
  const best = board.entries.edges[0]?.node.score ?? 0;
  return (
    <PagedList
      label="Ranking"
      connection={board.entries}
      fetchMore={fetchMore}
      empty={<Empty title="This board is empty" />}
    >
      {({ node: { rank, score, target } }) => (
        <li key={target.id}>
          <span className="rank" data-rank={rank}>
            {rank}
          </span>
          {target.__typename === "User" ? <Person user={target} /> : <EntityName entity={target} />}
          <span className="score">
            {formatNumber(score)}
            <progress value={score} max={best} aria-hidden />
          </span>
        </li>
      )}
    </PagedList>
  );
}
