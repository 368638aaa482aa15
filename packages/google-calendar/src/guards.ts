import type { Contract, VendorRequest } from "@connecta/kit";

/** Guests get mail only when the caller asks, whatever Google's default is or becomes. */
export function prepare({ query }: VendorRequest, contract: Contract): void {
  if (contract.query?.properties?.sendUpdates !== undefined) query.sendUpdates ??= "none";
}
