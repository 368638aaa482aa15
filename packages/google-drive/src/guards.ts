import { type Contract, invalidArgs, textAt, type VendorRequest, valueAt } from "@connecta/kit";
import { ABOUT, UPDATE_GRANT } from "./operations.ts";

export function prepare({ operation, query }: VendorRequest, contract: Contract): void {
  // Without these, Google answers as if shared drives did not exist.
  for (const name of ["supportsAllDrives", "includeItemsFromAllDrives"])
    if (contract.query?.properties?.[name] !== undefined) query[name] ??= true;
  if (operation === ABOUT) query.fields ??= "user,storageQuota";
}

export const ROLES = ["reader", "commenter", "writer", "fileOrganizer", "organizer"] as const;

/** Refuses what an admitted operation can be made to do by its arguments. */
export function check({ operation, query, body, asFile }: VendorRequest): void {
  if (!asFile && (query.alt !== undefined || query.acknowledgeAbuse !== undefined))
    throw invalidArgs(
      "This tool reads metadata only, so it takes no alt or acknowledgeAbuse. Use get_file_content.",
    );
  if (query.useDomainAdminAccess)
    throw invalidArgs("useDomainAdminAccess is refused: this connector reaches only what its user can open.");
  if (operation !== UPDATE_GRANT) return;
  const role = textAt(body, "role");
  const unknownRole = role !== undefined && !ROLES.some((known) => known === role);
  if (unknownRole || query.transferOwnership || valueAt(body, "pendingOwner"))
    throw invalidArgs(`Ownership is never transferred here. The role must be one of ${ROLES.join(", ")}.`);
}
