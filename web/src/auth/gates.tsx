import { Link } from "wouter";
import { useSession } from "../api/session";
import { useSignInPath } from "../paths";
import { Card } from "../ui/Page";
import { Empty } from "../ui/states";

export function MembersOnly() {
  const signInPath = useSignInPath();
  return (
    <Card>
      <Empty title="This page is for members">
        <Link href={signInPath}>Sign in or create an account</Link>
      </Empty>
    </Card>
  );
}

export function AdminsOnly() {
  const { viewer } = useSession();
  const signInPath = useSignInPath();
  return (
    <Card>
      <Empty title="This page is for admins">
        {viewer ? (
          <>
            To become one, run <code>kith admin {viewer.username}</code> on the server and reload.
          </>
        ) : (
          <>
            <Link href={signInPath}>Sign in as one</Link>. The demo prints its admin’s password when it starts.
          </>
        )}
      </Empty>
    </Card>
  );
}
