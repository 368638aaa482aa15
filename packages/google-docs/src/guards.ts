import { guardBatch } from "@connecta/google-auth/tools";
import { invalidArgs, type VendorRequest, valueAt } from "@connecta/kit";
import { BATCH } from "./operations.ts";
import { KINDS } from "./review.ts";

const PREVIEW = "Comments, suggestions and other previews are not supported.";

export function check(request: VendorRequest): void {
  if (request.operation !== BATCH) return;
  guardBatch(request, { kinds: KINDS, otherwise: PREVIEW, needsRevision: true });
  if (valueAt(request.body, "writeControl.writeMode") !== undefined)
    throw invalidArgs(`writeControl.writeMode is refused. ${PREVIEW}`);
}
