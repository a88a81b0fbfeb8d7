import { useMutation } from "@apollo/client/react";
import { useState, type ReactNode } from "react";
import { useSession } from "../api/session";
import { graphql } from "../generated";
import type { CodePurpose, ContactKind, ContactProof } from "../generated/graphql";
import { Field, Form, type Values } from "../ui/Form";

const RequestCode = graphql(`
  mutation RequestCode($input: RequestCodeInput!) {
    requestCode(input: $input) {
      expiresAt
    }
  }
`);

function contactLabel(kinds: ContactKind[]) {
  if (kinds.length > 1) return "E-mail address or phone number";
  return kinds[0] === "PHONE" ? "Phone number" : "E-mail address";
}

interface CodeFormProps {
  purpose: CodePurpose;
  submit: string;
  onSubmit: (proof: ContactProof, values: Values) => Promise<unknown>;
  /** Fields to show beside the code. */
  children?: ReactNode;
}

/** Two steps: send a one-time code to a contact, then submit the code with the other fields. */
export function CodeForm({ purpose, submit, onSubmit, children }: CodeFormProps) {
  const { site } = useSession();
  const [requestCode] = useMutation(RequestCode);
  const [contact, setContact] = useState("");
  const [sent, setSent] = useState(false);

  async function send({ captcha }: Values) {
    await requestCode({ variables: { input: { contact, purpose, captcha } } });
    setSent(true);
  }

  if (!sent) {
    return (
      <Form key="send" submit="Send a code" onSubmit={send}>
        <Field
          label={contactLabel(site.contactKinds)}
          name="contact"
          value={contact}
          onChange={(event) => setContact(event.target.value)}
          autoCapitalize="none"
          required
        />
      </Form>
    );
  }
  return (
    <Form
      key="prove"
      submit={submit}
      onSubmit={(values) => onSubmit({ contact, code: values.text("code") }, values)}
      secondary={
        <button type="button" className="link" onClick={() => setSent(false)}>
          Send another code
        </button>
      }
    >
      <Field
        label="Six-digit code"
        name="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        hint={`Sent to ${contact}, good for five minutes. The demo prints it in the server’s log.`}
        required
        autoFocus
      />
      {children}
    </Form>
  );
}
