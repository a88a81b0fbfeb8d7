import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { problemOf } from "../api/errors";

export function Skeleton() {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <span className="rings" aria-hidden />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

interface LoadedProps<Data> {
  result: { data: Data | undefined; error?: unknown; refetch: () => Promise<unknown> };
  children: (data: Data) => ReactNode;
}

/** Shows a query as loading, failed or done. */
export function Loaded<Data>({ result, children }: LoadedProps<Data>) {
  if (result.error) {
    return (
      <div className="empty failed" role="alert">
        <CircleAlert />
        <p className="sentence">{problemOf(result.error).message}</p>
        {/* A second failure arrives through result.error. */}
        <button className="button" onClick={() => void Promise.allSettled([result.refetch()])}>
          Try again
        </button>
      </div>
    );
  }
  return result.data === undefined ? <Skeleton /> : children(result.data);
}
