import { useQuery } from "@apollo/client/react";
import { useSession } from "../api/session";
import { MembersOnly } from "../auth/gates";
import { graphql } from "../generated";
import { Page } from "../ui/Page";
import { Loaded } from "../ui/states";
import { Orders } from "./Orders";
import { Sessions } from "./Sessions";
import { ContactSettings, EraseAccount, PasswordSettings, ProfileSettings } from "./settings";

const Account = graphql(`
  query Account {
    viewer {
      ...Person
      bio
      account {
        ...Credentials
      }
    }
  }
`);

export function AccountPage() {
  const { viewer } = useSession();
  return (
    <Page title="Account" lead="Your profile, how you sign in, and where." query={Account}>
      {viewer ? <Settings /> : <MembersOnly />}
    </Page>
  );
}

function Settings() {
  // The forms take their starting values once, so they must not start from a cached copy.
  const result = useQuery(Account, { fetchPolicy: "network-only" });
  return (
    <Loaded result={result}>
      {({ viewer }) =>
        viewer?.account ? (
          <div className="columns even">
            <div className="stack">
              <ProfileSettings profile={viewer} />
              {!viewer.account.externalId && <ContactSettings account={viewer.account} />}
              {viewer.account.hasPassword && <PasswordSettings />}
            </div>
            <div className="stack">
              <Sessions />
              <Orders />
              <EraseAccount account={viewer.account} />
            </div>
          </div>
        ) : (
          <MembersOnly />
        )
      }
    </Loaded>
  );
}
