import { guardBatch } from "@connecta/google-auth/tools";
import { invalidArgs, type JsonObject, type VendorRequest, valueAt } from "@connecta/kit";
import { checkComments } from "./comment-rules.ts";
import { BATCH } from "./operations.ts";
import { KINDS } from "./review.ts";

export const requestsOf = ({ body }: VendorRequest): JsonObject[] =>
  valueAt(body, "requests") as JsonObject[];

/** An encoded colon could be read as part of an id or as the start of an action. */
export function refuseEncodedColon(path: string): string {
  if (/%3A/i.test(path)) throw invalidArgs('In path, write ":" as it is, not as %3A.');
  return path;
}

export function check(request: VendorRequest): void {
  if (request.operation !== BATCH) return;
  guardBatch(request, { kinds: KINDS, needsRevision: true });
  checkComments(requestsOf(request));
}
