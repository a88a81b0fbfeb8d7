import { useMutation, useQuery } from "@apollo/client/react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { Session, useSession } from "../api/session";
import { plural } from "../format";
import { graphql } from "../generated";
import { entityPath } from "../paths";
import { EntityList } from "../social/EntityList";
import { PersonRow } from "../social/PersonRow";
import { Choice } from "../ui/Choice";
import { Field, Form, type Values } from "../ui/Form";
import { Card, Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";

const PopularEntities = graphql(`
  query PopularEntities($type: String!, $by: EntityMetric!, $after: String) {
    topEntities(type: $type, by: $by) {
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
              ...EntityRow
            }
          }
        }
      }
    }
  }
`);

const MostFollowed = graphql(`
  query MostFollowed {
    topUsers(by: FOLLOWERS) {
      entries(first: 5) {
        nodes {
          target {
            id
            ...PersonRow
          }
        }
      }
    }
  }
`);

const CreateEntity = graphql(`
  mutation CreateEntity($input: CreateEntityInput!) {
    createEntity(input: $input) {
      id
    }
  }
`);

export function ExplorePage() {
  const { site, viewer } = useSession();
  return (
    <Page
      title="Explore"
      lead="Like something, then open this page in a second window and watch the counts move."
      actions={
        !viewer &&
        site.registration !== "CLOSED" && (
          <Link href="/register" className="button primary">
            Create an account
          </Link>
        )
      }
      query={PopularEntities}
    >
      <div className="columns">
        <Popular />
        <div className="stack">
          {viewer && !site.registeredEntitiesOnly && <NewEntity />}
          <People />
          <OpenEntity />
        </div>
      </div>
    </Page>
  );
}

function Popular() {
  const { site } = useSession();
  const [type, setType] = useState(defaultType(site.entityTypes));
  const [by, setBy] = useState<"LIKES" | "VIEWS">("LIKES");
  const result = useQuery(PopularEntities, { variables: { type, by } });
  return (
    <Card
      title="Popular"
      actions={
        <div className="actions">
          {site.entityTypes.length > 1 && (
            <Choice
              label="Type"
              options={site.entityTypes.map((name) => [name, name] as const)}
              value={type}
              onChange={setType}
            />
          )}
          <Choice
            label="Order"
            options={[
              ["LIKES", "Liked"],
              ["VIEWS", "Viewed"],
            ]}
            value={by}
            onChange={setBy}
          />
        </div>
      }
    >
      <Loaded result={result}>
        {({ topEntities: { entries } }) => (
          <EntityList
            label="Popular entities"
            connection={{
              ...entries,
              edges: entries.edges.flatMap(({ node: { target } }) =>
                target.__typename === "Entity" ? [{ node: target }] : [],
              ),
            }}
            fetchMore={result.fetchMore}
            empty={
              <Empty title={by === "LIKES" ? "Nothing is liked yet" : "Nothing is viewed yet"}>
                {site.registeredEntitiesOnly ? (
                  "Entities that your backend describes will show here."
                ) : (
                  <>
                    Anything named <code>type:key</code> can be liked. Start with{" "}
                    <Link href={entityPath(`${type}:hello`)}>{type}:hello</Link>.
                  </>
                )}
              </Empty>
            }
          />
        )}
      </Loaded>
    </Card>
  );
}

export const defaultType = (types: string[]) => (types.includes("post") ? undefined : types[0]) ?? "post";

function People() {
  const result = useQuery(MostFollowed);
  return (
    <Card title="Most followed">
      <Loaded result={result}>
        {({ topUsers: { entries } }) =>
          entries.nodes.length === 0 ? (
            <Empty title="Nobody is followed yet" />
          ) : (
            <ul className="rows">
              {entries.nodes.map(
                ({ target }) =>
                  target.__typename === "User" && (
                    <PersonRow key={target.id} user={target} detail={plural(target.followerCount, "follower")} />
                  ),
              )}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}

function NewEntity() {
  const [, navigate] = useLocation();
  const [createEntity] = useMutation(CreateEntity, { refetchQueries: [Session] });
  async function submit({ text }: Values) {
    const { data } = await createEntity({ variables: { input: { type: "post", title: text("title") } } });
    if (data) navigate(entityPath(data.createEntity.id));
  }
  return (
    <Card title="New post">
      <Form submit="Post" onSubmit={submit}>
        <Field label="Title" name="title" autoComplete="off" required />
      </Form>
    </Card>
  );
}

function OpenEntity() {
  const [, navigate] = useLocation();
  const [id, setId] = useState("");
  return (
    <Card title="Look up an entity">
      <form
        className="inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          navigate(entityPath(id.trim()));
        }}
      >
        <Field
          label="Entity ID"
          name="id"
          placeholder="page:/blog/hello"
          value={id}
          onChange={(event) => setId(event.target.value)}
          autoCapitalize="none"
          required
        />
        <button className="button">Open</button>
      </form>
    </Card>
  );
}
