import { useMutation, useQuery } from "@apollo/client/react";
import { useSession } from "../api/session";
import { AdminsOnly } from "../auth/gates";
import { plural } from "../format";
import { graphql } from "../generated";
import type { MemberFragment } from "../generated/graphql";
import { nameOf, Person } from "../social/Person";
import { Confirm } from "../ui/Confirm";
import { Card, Page } from "../ui/Page";
import { PagedList } from "../ui/PagedList";
import { Empty, Loaded } from "../ui/states";
import { Time } from "../ui/Time";
import { useToast } from "../ui/toast";

graphql(`
  fragment Member on User {
    ...Person
    createdAt
    followerCount
    receivedLikeCount
    account {
      id
      role
      email
      phone
    }
  }
`);

const AllUsers = graphql(`
  query AllUsers($after: String) {
    allUsers(first: 20, after: $after) {
      totalCount
      pageInfo {
        ...NextPage
      }
      edges {
        cursor
        node {
          ...Member
        }
      }
    }
  }
`);

const RevokeUserSessions = graphql(`
  mutation RevokeUserSessions($id: ID!) {
    revokeUserSessions(userId: $id)
  }
`);

const DeleteUser = graphql(`
  mutation DeleteUser($id: ID!) {
    deleteUser(id: $id) {
      deletedId
    }
  }
`);

export function PeoplePage() {
  const { isAdmin } = useSession();
  return (
    <Page title="People" lead="Everyone with an account, newest first." query={AllUsers}>
      {isAdmin ? <Members /> : <AdminsOnly />}
    </Page>
  );
}

function Members() {
  const result = useQuery(AllUsers);
  return (
    <Loaded result={result}>
      {({ allUsers }) =>
        allUsers && (
          <Card title={plural(allUsers.totalCount, "user")}>
            <PagedList
              label="Users"
              connection={allUsers}
              fetchMore={result.fetchMore}
              empty={<Empty title="No users yet" />}
            >
              {({ node }) => <Member key={node.id} user={node} />}
            </PagedList>
          </Card>
        )
      }
    </Loaded>
  );
}

function Member({ user }: { user: MemberFragment }) {
  const toast = useToast();
  const variables = { id: user.id };
  const [revoke] = useMutation(RevokeUserSessions, { variables });
  const [erase] = useMutation(DeleteUser, { variables, refetchQueries: [AllUsers] });
  const contact = user.account?.email ?? user.account?.phone;
  return (
    <li className="member">
      <Person
        user={user}
        detail={
          <>
            <bdi>@{user.username}</bdi>
            {contact && ` · ${contact}`}
          </>
        }
      />
      <span className="muted">
        {plural(user.followerCount, "follower")} · {plural(user.receivedLikeCount, "like")}
        <br />
        Joined <Time at={user.createdAt} />
      </span>
      <div className="actions">
        {user.account?.role === "ADMIN" ? (
          <span className="tag">Admin</span>
        ) : (
          <>
            <button
              className="button"
              onClick={() =>
                void revoke().then(() => toast.show(`${nameOf(user)} is signed out everywhere`), toast.error)
              }
            >
              End sessions
            </button>
            <Confirm action="Erase" question={`Erase @${user.username}?`} onConfirm={() => erase()}>
              <p>The account goes, with its likes and follows. This cannot be undone.</p>
            </Confirm>
          </>
        )}
      </div>
    </li>
  );
}
