import { useMutation } from "@apollo/client/react";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { useSession } from "../api/session";
import { graphql } from "../generated";
import type { ContactProof } from "../generated/graphql";
import { useNextPath, useSignInPath } from "../paths";
import { Choice } from "../ui/Choice";
import { Field, Form, type Values } from "../ui/Form";
import { Card, Page } from "../ui/Page";
import { Empty } from "../ui/states";
import { CodeForm } from "./CodeForm";
import { methods } from "./SignInPage";

const Register = graphql(`
  mutation Register($input: RegisterInput!) {
    register(input: $input) {
      expiresAt
    }
  }
`);

export function RegisterPage() {
  const { site, viewer, restart } = useSession();
  const next = useNextPath();
  const signInPath = useSignInPath();
  const [method, setMethod] = useState<"password" | "code">(site.registration === "VERIFIED" ? "code" : "password");
  const [register] = useMutation(Register);
  if (viewer) return <Redirect href={next} replace />;

  async function submit({ text, optional, captcha }: Values, proof?: ContactProof) {
    const profile = {
      username: text("username"),
      displayName: optional("displayName"),
      password: optional("password"),
    };
    await register({ variables: { input: { ...profile, proof, captcha, session: { cookie: true } } } });
    restart();
  }

  const fields = (
    <>
      <Field
        label="Username"
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        hint="2 to 32 letters, digits, dots, dashes or underscores."
        required
      />
      <Field label="Display name" name="displayName" autoComplete="name" hint="Optional." />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint={method === "code" ? "Optional: you can always sign in with a code." : "At least 8 characters."}
        required={method === "password"}
      />
    </>
  );
  return (
    <Page
      title="Create an account"
      narrow
      query={Register}
      lead={
        <>
          Have one already? <Link href={signInPath}>Sign in</Link>
        </>
      }
    >
      <Card>
        {site.registration === "OPEN" && site.contactKinds.length > 0 && (
          <Choice label="How to register" options={methods} value={method} onChange={setMethod} />
        )}
        {site.registration === "CLOSED" ? (
          <Empty title="Registration is closed">This site makes accounts for its users itself.</Empty>
        ) : method === "code" ? (
          <CodeForm purpose="VERIFY" submit="Create account" onSubmit={(proof, values) => submit(values, proof)}>
            {fields}
          </CodeForm>
        ) : (
          <Form submit="Create account" onSubmit={submit}>
            {fields}
          </Form>
        )}
      </Card>
    </Page>
  );
}
