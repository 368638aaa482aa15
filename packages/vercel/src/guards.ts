import { invalidArgs, type VendorRequest } from "@connecta/kit";

/** The one GET that can act. Validation has already read "true" as true. */
export function refuseResume({ operation, query }: VendorRequest): void {
  if (operation !== "GET /v2/sandboxes/{name}" || query.resume !== true) return;
  throw invalidArgs(
    "query.resume is refused: it starts a new sandbox, and a read must not. Leave it out; a person can resume the sandbox with Vercel's CLI.",
  );
}
