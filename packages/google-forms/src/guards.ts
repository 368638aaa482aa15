import { guardBatch } from "@connecta/google-auth/tools";
import { invalidArgs, isObject, type VendorRequest } from "@connecta/kit";
import { BATCH, CREATE } from "./operations.ts";
import { KINDS, NO_PUBLISHING } from "./review.ts";

/** Google's default has changed over time, so it is never relied on. */
export function prepare({ operation, query }: VendorRequest): void {
  if (operation === CREATE) query.unpublished ??= true;
}

function checkCreate({ query, body }: VendorRequest, allowPublish: boolean): void {
  if (query.unpublished !== true && !allowPublish)
    throw invalidArgs(`unpublished must be true. ${NO_PUBLISHING}`);
  const { info, ...rest } = isObject(body) ? body : {};
  const { title, documentTitle: _, ...more } = isObject(info) ? info : {};
  if (!title || Object.keys({ ...rest, ...more }).length > 0)
    throw invalidArgs(
      "A new form takes info.title, and at most info.documentTitle. Add the rest with a batch.",
    );
}

export function check(request: VendorRequest, allowPublish: boolean): void {
  if (request.operation === CREATE) checkCreate(request, allowPublish);
  if (request.operation === BATCH) guardBatch(request, { kinds: KINDS, needsRevision: true });
}
