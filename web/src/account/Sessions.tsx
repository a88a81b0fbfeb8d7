import { useMutation, useQuery } from "@apollo/client/react";
import { useSession } from "../api/session";
import { graphql } from "../generated";
import { Card } from "../ui/Page";
import { Loaded } from "../ui/states";
import { Time } from "../ui/Time";
import { useToast } from "../ui/toast";

export const SessionList = graphql(`
  query SessionList {
    viewer {
      id
      account {
        id
        sessions {
          id
          createdAt
          expiresAt
          userAgent
          isCurrent
        }
      }
    }
  }
`);

const RevokeSession = graphql(`
  mutation RevokeSession($id: ID!) {
    revokeSession(id: $id) {
      deletedId
    }
  }
`);

const LogoutEverywhere = graphql(`
  mutation LogoutEverywhere {
    logout(everywhere: true)
  }
`);

export function Sessions() {
  const { restart } = useSession();
  const toast = useToast();
  const result = useQuery(SessionList);
  const [revoke] = useMutation(RevokeSession, { refetchQueries: [SessionList] });
  const [logoutEverywhere] = useMutation(LogoutEverywhere);
  return (
    <Card
      title="Sessions"
      actions={
        <button className="button" onClick={() => void logoutEverywhere().then(restart, toast.error)}>
          Sign out everywhere
        </button>
      }
    >
      <Loaded result={result}>
        {({ viewer }) => (
          <ul className="rows">
            {viewer?.account?.sessions.map(({ id, createdAt, expiresAt, userAgent, isCurrent }) => (
              <li key={id}>
                <div className="subject">
                  <div>
                    <strong>
                      Signed in <Time at={createdAt} />
                    </strong>
                    <span className="muted clip" title={userAgent ?? undefined}>
                      {userAgent ?? "Unknown device"}
                    </span>
                    <span className="muted">
                      Ends <Time at={expiresAt} />
                    </span>
                  </div>
                </div>
                {isCurrent ? (
                  <span className="tag">This one</span>
                ) : (
                  <button className="button" onClick={() => void revoke({ variables: { id } }).catch(toast.error)}>
                    End
                  </button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
