import { formatInstant } from "../format";

export function Time({ at }: { at: string }) {
  return <time dateTime={at}>{formatInstant(at)}</time>;
}
