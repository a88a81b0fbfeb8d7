import { useMutation } from "@apollo/client/react";
import { useSession } from "../api/session";
import { CodeForm } from "../auth/CodeForm";
import { graphql } from "../generated";
import type { ContactProof, CredentialsFragment, ProfileInput } from "../generated/graphql";
import { Confirm } from "../ui/Confirm";
import { Field, Form, TextArea, type Values } from "../ui/Form";
import { Card } from "../ui/Page";
import { useToast } from "../ui/toast";
import { SessionList } from "./Sessions";

graphql(`
  fragment Credentials on Account {
    id
    hasPassword
    email
    phone
    externalId
  }
`);

const UpdateProfile = graphql(`
  mutation UpdateProfile($input: ProfileInput!) {
    updateProfile(input: $input) {
      ...Person
      bio
    }
  }
`);

const SetContact = graphql(`
  mutation SetContact($proof: ContactProof!, $password: String) {
    setContact(proof: $proof, password: $password) {
      id
      account {
        ...Credentials
      }
    }
  }
`);

const ChangePassword = graphql(`
  mutation ChangePassword($currentPassword: String!, $newPassword: String!) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword)
  }
`);

const DeleteAccount = graphql(`
  mutation DeleteAccount($password: String) {
    deleteAccount(password: $password) {
      deletedId
    }
  }
`);

const passwordField = (
  <Field label="Your password" name="password" type="password" autoComplete="current-password" required />
);

export function ProfileSettings({ profile }: { profile: ProfileInput }) {
  const toast = useToast();
  const [updateProfile] = useMutation(UpdateProfile);
  async function save({ optional }: Values) {
    await updateProfile({
      variables: {
        input: { displayName: optional("displayName"), bio: optional("bio"), avatarUrl: optional("avatarUrl") },
      },
    });
    toast.show("Profile saved");
  }
  return (
    <Card title="Profile">
      <Form submit="Save profile" onSubmit={save}>
        <Field label="Display name" name="displayName" defaultValue={profile.displayName ?? ""} autoComplete="name" />
        <TextArea label="Bio" name="bio" defaultValue={profile.bio ?? ""} />
        <Field
          label="Picture URL"
          name="avatarUrl"
          type="url"
          defaultValue={profile.avatarUrl ?? ""}
          placeholder="https://"
        />
      </Form>
    </Card>
  );
}

export function ContactSettings({ account }: { account: CredentialsFragment }) {
  const { site } = useSession();
  const toast = useToast();
  const [setContact] = useMutation(SetContact);
  async function save(proof: ContactProof, { optional }: Values) {
    await setContact({ variables: { proof, password: optional("password") } });
    toast.show("Contact saved");
  }
  const contacts = [account.email, account.phone].filter(Boolean).join(" and ");
  return (
    <Card title="E-mail and phone">
      <p className="muted">
        {contacts
          ? `Verified: ${contacts}`
          : "With a verified contact you can sign in by code and reset your password."}
      </p>
      {site.contactKinds.length > 0 ? (
        <CodeForm key={contacts} purpose="VERIFY" submit="Save contact" onSubmit={save}>
          {account.hasPassword && passwordField}
        </CodeForm>
      ) : (
        <p className="muted">
          This site cannot send codes yet. Start Kith with <code>--smtp-url</code> or <code>--code-webhook</code>.
        </p>
      )}
    </Card>
  );
}

export function PasswordSettings() {
  const toast = useToast();
  const [changePassword] = useMutation(ChangePassword, { refetchQueries: [SessionList] });
  async function save({ text }: Values) {
    await changePassword({ variables: { currentPassword: text("currentPassword"), newPassword: text("newPassword") } });
    toast.show("Password changed. Your other sessions have ended.");
  }
  return (
    <Card title="Password">
      <Form submit="Change password" onSubmit={save} clearWhenDone>
        <Field
          label="Current password"
          name="currentPassword"
          type="password"
          autoComplete="current-password"
          required
        />
        <Field
          label="New password"
          name="newPassword"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters."
          required
        />
      </Form>
    </Card>
  );
}

export function EraseAccount({ account }: { account: CredentialsFragment }) {
  const { restart } = useSession();
  const [deleteAccount] = useMutation(DeleteAccount);
  return (
    <Card title="Erase your account">
      <p className="muted">Your profile, likes and follows go for good. Your entities stay, without an owner.</p>
      <div className="actions">
        <Confirm
          action="Erase account"
          question="Erase your account?"
          onConfirm={({ optional }) => deleteAccount({ variables: { password: optional("password") } }).then(restart)}
        >
          <p>This cannot be undone.</p>
          {account.hasPassword && passwordField}
        </Confirm>
      </div>
    </Card>
  );
}
