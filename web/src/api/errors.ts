import { CombinedGraphQLErrors, ServerError, ServerParseError } from "@apollo/client";
import type { ErrorCode } from "../generated/graphql";

export interface Problem {
  message: string;
  code?: ErrorCode;
  /** The path of the argument at fault, such as `input.username`. */
  field?: string;
}

/** Kith's messages are written to be shown. A failure on the way to Kith gets one here. */
export function problemOf(error: unknown): Problem {
  const first = CombinedGraphQLErrors.is(error) ? error.errors[0] : undefined;
  if (first) {
    const { code, field } = (first.extensions ?? {}) as Omit<Problem, "message">;
    return { message: first.message, code, field };
  }
  if (ServerError.is(error) || ServerParseError.is(error)) {
    return { message: `The server answered with status ${error.statusCode}. Try again.` };
  }
  return { message: "Kith could not be reached. Check that it is running, then try again." };
}
