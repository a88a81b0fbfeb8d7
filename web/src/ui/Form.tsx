import { useMutation } from "@apollo/client/react";
import { createContext, use, useId, useState, type ComponentProps, type ReactNode, type SubmitEvent } from "react";
import { problemOf, type Problem } from "../api/errors";
import { graphql } from "../generated";
import type { CaptchaAnswer, CreateCaptchaMutation } from "../generated/graphql";

const CreateCaptcha = graphql(`
  mutation CreateCaptcha {
    createCaptcha {
      id
      image
      audio
    }
  }
`);

export interface Values {
  text: (name: string) => string;
  /** Null for a field that was left empty. */
  optional: (name: string) => string | null;
  checked: (name: string) => boolean;
  /** Set once the server has demanded a captcha. */
  captcha?: CaptchaAnswer;
}

interface FormProps {
  submit: string;
  onSubmit: (values: Values) => Promise<unknown>;
  clearWhenDone?: boolean;
  danger?: boolean;
  /** Shown beside the submit button. */
  secondary?: ReactNode;
  children?: ReactNode;
}

const InvalidField = createContext<{ name?: string; messageId?: string }>({});

/** Runs a mutation, shows its error, marks the field that the error names, and adds a captcha on demand. */
export function Form({ submit, onSubmit, clearWhenDone, danger, secondary, children }: FormProps) {
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const [captcha, setCaptcha] = useState<CreateCaptchaMutation["createCaptcha"]>();
  const [createCaptcha] = useMutation(CreateCaptcha, { fetchPolicy: "no-cache" });
  const messageId = useId();

  const drawCaptcha = () =>
    createCaptcha().then(
      ({ data }) => setCaptcha(data?.createCaptcha),
      (error: unknown) => setProblem(problemOf(error)),
    );

  async function run(form: HTMLFormElement) {
    const data = new FormData(form);
    const text = (name: string) => (data.get(name) ?? "") as string;
    setPending(true);
    setProblem(undefined);
    try {
      await onSubmit({
        text,
        optional: (name) => text(name) || null,
        checked: (name) => data.has(name),
        captcha: captcha && { id: captcha.id, answer: text("answer") },
      });
      setCaptcha(undefined);
      if (clearWhenDone) form.reset();
    } catch (error) {
      const found = problemOf(error);
      const demanded = found.code === "CAPTCHA_REQUIRED";
      setProblem(demanded ? { message: "Type the digits in the picture to go on." } : found);
      // A captcha can be answered once, so any failure uses up the one on show.
      if (demanded || captcha) await drawCaptcha();
    }
    setPending(false);
  }

  function handleSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!pending) void run(event.currentTarget);
  }

  return (
    <form className="form" onSubmit={handleSubmit}>
      <InvalidField value={{ name: problem?.field?.split(".").at(-1), messageId }}>
        {children}
        {captcha && (
          <div className="captcha" key={captcha.id}>
            <img src={captcha.image} alt="Captcha: distorted digits" />
            <audio src={captcha.audio} controls aria-label="The same digits, spoken" />
            <Field
              label="Digits in the picture"
              name="answer"
              inputMode="numeric"
              autoComplete="off"
              required
              autoFocus
            />
            <button type="button" className="link" onClick={() => void drawCaptcha()}>
              Draw another
            </button>
          </div>
        )}
      </InvalidField>
      {problem && (
        <p className="problem sentence" role="alert" id={messageId}>
          {problem.message}
        </p>
      )}
      <div className="actions">
        <button className={danger ? "button danger" : "button primary"} aria-disabled={pending}>
          {submit}
        </button>
        {secondary}
      </div>
    </form>
  );
}

type FieldProps = ComponentProps<"input"> & { label: string; name: string; hint?: string };

/** Name a field after the argument that it fills, and the server's errors will find it. */
export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  const { name, messageId } = use(InvalidField);
  const invalid = name === input.name;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-invalid={invalid} aria-describedby={invalid ? messageId : hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox({ label, name }: { label: string; name: string }) {
  return (
    <label className="checkbox">
      <input type="checkbox" name={name} />
      {label}
    </label>
  );
}

export function TextArea({ label, ...textarea }: ComponentProps<"textarea"> & { label: string; name: string }) {
  const id = useId();
  const invalid = use(InvalidField).name === textarea.name;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} rows={3} aria-invalid={invalid} {...textarea} />
    </div>
  );
}
