import type { CallContext } from "../connector/connector.ts";
import { type ConnectaError, invalidArgs } from "../errors.ts";
import { nearestOperation } from "../operations/nearest-operation.ts";
import { shorten } from "../values/text.ts";
import type { Session } from "../vendor/session.ts";

/** The same answer for an operation that does not exist and for one that the caller may not know of. */
export function unknownOperation(
  session: Session,
  context: CallContext,
  method: string,
  segments: readonly string[],
): ConnectaError {
  const usable = session.index.operations.filter(
    (operation) => session.toolFor(operation) !== undefined && session.shows(operation, context),
  );
  const nearest = nearestOperation(method, segments, usable);
  const hint =
    nearest === undefined
      ? "Search for the operation."
      : `The nearest is ${nearest.key} (${session.toolFor(nearest)}).`;
  const path = shorten(`/${segments.join("/")}`, 200);
  return invalidArgs(`${method} ${path} is not an operation of this connector. ${hint}`);
}
