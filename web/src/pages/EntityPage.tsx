import { useMutation, useQuery } from "@apollo/client/react";
import { useEffect } from "react";
import { Link, useLocation } from "wouter";
import { problemOf } from "../api/errors";
import { useLiveCounts } from "../api/live";
import { useSession } from "../api/session";
import { graphql } from "../generated";
import type { EntityDetailQuery } from "../generated/graphql";
import { profilePath, useSearchParam } from "../paths";
import { FollowButton, LikeButton } from "../social/buttons";
import { titleOf } from "../social/EntityList";
import { OfferCard, OfferSettings } from "../social/OfferCard";
import { nameOf } from "../social/Person";
import { PersonRow } from "../social/PersonRow";
import { Confirm } from "../ui/Confirm";
import { Card, Page } from "../ui/Page";
import { PagedList } from "../ui/PagedList";
import { Empty, Loaded } from "../ui/states";
import { Stats } from "../ui/Stats";
import { Time } from "../ui/Time";

const EntityDetail = graphql(`
  query EntityDetail($id: ID!) {
    entity(id: $id) {
      ...EntityRow
      ...Followable
      url
      offer {
        ...Offer
      }
    }
  }
`);

const Likers = graphql(`
  query Likers($id: ID!, $after: String) {
    entity(id: $id) {
      id
      likers(first: 10, after: $after) {
        totalCount
        pageInfo {
          ...NextPage
        }
        edges {
          cursor
          likedAt
          node {
            ...PersonRow
          }
        }
      }
    }
  }
`);

const RecordView = graphql(`
  mutation RecordView($id: ID!) {
    recordView(id: $id) {
      id
      viewCount
    }
  }
`);

const DeleteEntity = graphql(`
  mutation DeleteEntity($id: ID!) {
    deleteEntity(id: $id) {
      deletedId
    }
  }
`);

export function EntityPage() {
  const id = useSearchParam("id") ?? "";
  const result = useQuery(EntityDetail, { variables: { id } });
  const problem = result.error && problemOf(result.error);
  if (problem?.code === "INVALID_INPUT") return <NoEntity title="This is not an entity’s ID" why={problem.message} />;
  return (
    <Loaded result={result}>
      {({ entity }) =>
        entity ? (
          <Entity key={id} entity={entity} />
        ) : (
          <NoEntity
            title="There is no such entity"
            why="This site takes only the entities that its backend has described."
          />
        )
      }
    </Loaded>
  );
}

function NoEntity({ title, why }: { title: string; why: string }) {
  return (
    <Page title="Not found">
      <Card>
        <Empty title={title}>
          <span className="sentence">{why}</span>
          <Link href="/">Go to Explore</Link>
        </Empty>
      </Card>
    </Page>
  );
}

function Entity({ entity }: { entity: NonNullable<EntityDetailQuery["entity"]> }) {
  const { id, owner, offer } = entity;
  const { viewer, isAdmin } = useSession();
  const [, navigate] = useLocation();
  const [recordView] = useMutation(RecordView, { variables: { id } });
  const [deleteEntity] = useMutation(DeleteEntity, { variables: { id } });
  useLiveCounts([id]);
  // A view that could not be counted is no concern of the reader's.
  useEffect(() => void Promise.allSettled([recordView()]), [recordView]);

  const title = titleOf(entity);
  const mayErase = isAdmin || (viewer && owner?.id === viewer.id);
  return (
    <Page
      title={title}
      query={EntityDetail}
      lead={
        <>
          <code>{id}</code>
          {owner && (
            <>
              {" "}
              by{" "}
              <Link href={profilePath(owner)}>
                <bdi>{nameOf(owner)}</bdi>
              </Link>
            </>
          )}
          {entity.url && (
            <>
              {" "}
              ·{" "}
              <a href={entity.url} rel="noopener nofollow ugc">
                {entity.url}
              </a>
            </>
          )}
        </>
      }
      actions={
        <>
          <LikeButton target={entity} name={title} refetchQueries={[Likers]} />
          <FollowButton target={entity} name={title} />
        </>
      }
    >
      <Stats
        figures={[
          { label: "Likes", value: entity.likeCount },
          { label: "Followers", value: entity.followerCount },
          { label: "Views", value: entity.viewCount },
        ]}
      />
      <div className="columns">
        <LikedBy id={id} />
        {(offer ?? mayErase) && (
          <div className="stack">
            {offer && <OfferCard entityId={id} offer={offer} />}
            {isAdmin && <OfferSettings entityId={id} offer={offer} />}
            {mayErase && (
              <Confirm
                action="Erase entity"
                question="Erase this entity?"
                onConfirm={() => deleteEntity().then(() => navigate("/"))}
              >
                <p>Its likes, follows and views go with it. This cannot be undone.</p>
              </Confirm>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}

function LikedBy({ id }: { id: string }) {
  const result = useQuery(Likers, { variables: { id } });
  return (
    <Card title="Liked by">
      <Loaded result={result}>
        {({ entity }) =>
          entity && (
            <PagedList
              label="Likers"
              connection={entity.likers}
              fetchMore={result.fetchMore}
              empty={<Empty title="No likes yet">Be the first.</Empty>}
            >
              {({ node, likedAt }) => <PersonRow key={node.id} user={node} detail={<Time at={likedAt} />} />}
            </PagedList>
          )
        }
      </Loaded>
    </Card>
  );
}
