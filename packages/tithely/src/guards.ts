import { invalidArgs, type VendorRequest } from "@connecta/kit";

export function requireOwner({ operation, query }: VendorRequest): void {
  if (operation !== "GET /charges-list" && operation !== "GET /recurring-list") return;
  if (query.organization_id === undefined && query.account_id === undefined)
    throw invalidArgs("query.organization_id or query.account_id is required.");
}
