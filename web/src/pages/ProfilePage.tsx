import { useQuery } from "@apollo/client/react";
import { useState } from "react";
import { Link } from "wouter";
import { useLiveCounts } from "../api/live";
import { useSession } from "../api/session";
import { graphql } from "../generated";
import type { ProfileQuery } from "../generated/graphql";
import { FollowButton, LikeButton } from "../social/buttons";
import { EntityList } from "../social/EntityList";
import { Avatar, nameOf } from "../social/Person";
import { PersonRow } from "../social/PersonRow";
import { Choice } from "../ui/Choice";
import { Card, Page } from "../ui/Page";
import { PagedList } from "../ui/PagedList";
import { Empty, Loaded } from "../ui/states";
import { Stats } from "../ui/Stats";
import { Time } from "../ui/Time";

const Profile = graphql(`
  query Profile($username: String!) {
    user(username: $username) {
      ...Person
      ...Likeable
      ...Followable
      bio
      createdAt
      receivedLikeCount
      followeeCount
      isFollowingViewer
    }
  }
`);

graphql(`
  fragment FollowPage on FollowConnection {
    totalCount
    pageInfo {
      ...NextPage
    }
    edges {
      cursor
      followedAt
      node {
        ...PersonRow
      }
    }
  }
`);

const Followers = graphql(`
  query Followers($id: ID!, $after: String) {
    user(id: $id) {
      id
      list: followers(first: 10, after: $after) {
        ...FollowPage
      }
    }
  }
`);

const Followees = graphql(`
  query Followees($id: ID!, $after: String) {
    user(id: $id) {
      id
      list: followees(first: 10, after: $after) {
        ...FollowPage
      }
    }
  }
`);

const OwnedEntities = graphql(`
  query OwnedEntities($id: ID!, $after: String) {
    user(id: $id) {
      id
      entities(first: 10, after: $after) {
        totalCount
        pageInfo {
          ...NextPage
        }
        edges {
          cursor
          node {
            ...EntityRow
          }
        }
      }
    }
  }
`);

const LikedEntities = graphql(`
  query LikedEntities($id: ID!, $after: String) {
    user(id: $id) {
      id
      likedEntities(first: 10, after: $after) {
        totalCount
        pageInfo {
          ...NextPage
        }
        edges {
          cursor
          node {
            ...EntityRow
          }
        }
      }
    }
  }
`);

export function ProfilePage({ username }: { username: string }) {
  const result = useQuery(Profile, { variables: { username } });
  return (
    <Loaded result={result}>
      {({ user }) =>
        user ? (
          <User user={user} />
        ) : (
          <Page title="Not found">
            <Card>
              <Empty title="There is no such user">The account may have been erased.</Empty>
            </Card>
          </Page>
        )
      }
    </Loaded>
  );
}

function User({ user }: { user: NonNullable<ProfileQuery["user"]> }) {
  const { viewer } = useSession();
  const [people, setPeople] = useState<"Followers" | "Following">("Followers");
  const [things, setThings] = useState<"Owned" | "Liked">("Owned");
  useLiveCounts([user.id]);
  const name = nameOf(user);
  return (
    <Page
      title={name}
      query={Profile}
      figure={<Avatar user={user} large />}
      lead={
        <>
          <bdi>@{user.username}</bdi> · joined <Time at={user.createdAt} />{" "}
          {user.isFollowingViewer && <span className="tag">Follows you</span>}
        </>
      }
      actions={
        <>
          <LikeButton target={user} name={name} />
          <FollowButton target={user} name={name} refetchQueries={people === "Followers" ? [Followers] : []} />
          {viewer?.id === user.id && (
            <Link href="/account" className="button">
              Edit profile
            </Link>
          )}
        </>
      }
    >
      {user.bio && (
        <p className="bio" dir="auto">
          {user.bio}
        </p>
      )}
      <Stats
        figures={[
          { label: "Likes received", value: user.receivedLikeCount },
          { label: "Followers", value: user.followerCount },
          { label: "Following", value: user.followeeCount },
        ]}
      />
      <div className="columns even">
        <Card
          title="People"
          actions={
            <Choice
              label="People"
              options={[
                ["Followers", "Followers"],
                ["Following", "Following"],
              ]}
              value={people}
              onChange={setPeople}
            />
          }
        >
          <Follows key={people} id={user.id} side={people} />
        </Card>
        <Card
          title="Entities"
          actions={
            <Choice
              label="Entities"
              options={[
                ["Owned", "Owned"],
                ["Liked", "Liked"],
              ]}
              value={things}
              onChange={setThings}
            />
          }
        >
          {things === "Owned" ? <Owned id={user.id} /> : <Liked id={user.id} />}
        </Card>
      </div>
    </Page>
  );
}

function Follows({ id, side }: { id: string; side: "Followers" | "Following" }) {
  const result = useQuery(side === "Followers" ? Followers : Followees, { variables: { id } });
  const empty = <Empty title={side === "Followers" ? "No followers yet" : "Not following anyone yet"} />;
  return (
    <Loaded result={result}>
      {({ user }) =>
        user && (
          <PagedList label={side} connection={user.list} fetchMore={result.fetchMore} empty={empty}>
            {({ node, followedAt }) => (
              <PersonRow
                key={node.id}
                user={node}
                detail={
                  <>
                    Since <Time at={followedAt} />
                  </>
                }
              />
            )}
          </PagedList>
        )
      }
    </Loaded>
  );
}

function Owned({ id }: { id: string }) {
  const result = useQuery(OwnedEntities, { variables: { id } });
  return (
    <Loaded result={result}>
      {({ user }) =>
        user && (
          <EntityList
            label="Owned entities"
            connection={user.entities}
            fetchMore={result.fetchMore}
            empty={<Empty title="Nothing posted yet" />}
          />
        )
      }
    </Loaded>
  );
}

function Liked({ id }: { id: string }) {
  const result = useQuery(LikedEntities, { variables: { id } });
  return (
    <Loaded result={result}>
      {({ user }) =>
        user && (
          <EntityList
            label="Liked entities"
            connection={user.likedEntities}
            fetchMore={result.fetchMore}
            empty={<Empty title="Nothing liked yet" />}
          />
        )
      }
    </Loaded>
  );
}
