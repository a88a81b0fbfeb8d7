import { useId, useState, type ReactNode } from "react";
import { Form, type Values } from "./Form";

interface ConfirmProps {
  action: string;
  question: string;
  onConfirm: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null) {
  dialog?.showModal();
}

/** A button that asks first, for what cannot be undone. */
export function Confirm({ action, question, onConfirm, children }: ConfirmProps) {
  const [open, setOpen] = useState(false);
  const id = useId();
  return (
    <>
      <button className="button quiet-danger" onClick={() => setOpen(true)}>
        {action}
      </button>
      {open && (
        <dialog ref={showModal} className="card" aria-labelledby={id} onClose={() => setOpen(false)}>
          <h2 id={id}>{question}</h2>
          <Form
            submit={action}
            danger
            onSubmit={(values) => onConfirm(values).then(() => setOpen(false))}
            secondary={
              <button
                type="button"
                className="button"
                onClick={(event) => event.currentTarget.closest("dialog")?.close()}
              >
                Cancel
              </button>
            }
          >
            {children}
          </Form>
        </dialog>
      )}
    </>
  );
}
