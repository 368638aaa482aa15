import { type Contract, invalidArgs, type Review, type VendorRequest } from "@connecta/kit";
import { MAX_LIMIT } from "./paging.ts";

export const review: Review = {
  rest: "by-method",
  setsState: ["POST /accounts/{account_id}", "POST /payment-methods/{pm_id}"],
  settledBy: {
    "POST /accounts": "/accounts-list",
    "POST /charge-once": "/charges-list",
    "POST /charges": "/charges-list",
    "POST /payment-methods": "/payment-methods-list",
    "POST /recurring": "/recurring-list",
    "POST /refunds/{charge_id}": "/charges/{charge_id}",
  },
};

/** Bounds that the listing leaves out. A blank id could be read as no filter at all. */
export function amend({ query, body }: Contract): void {
  for (const { properties = {} } of [query ?? {}, ...Object.values(body ?? {})]) {
    for (const [name, schema] of Object.entries(properties)) {
      if (name.endsWith("_id")) schema.minLength = 1;
      if (name === "amount" || name === "limit") schema.minimum = 1;
      if (name === "limit") schema.maximum = MAX_LIMIT;
    }
  }
}

export function requireOwner({ operation, query }: VendorRequest): void {
  if (operation !== "GET /charges-list" && operation !== "GET /recurring-list") return;
  if (query.organization_id === undefined && query.account_id === undefined)
    throw invalidArgs("query.organization_id or query.account_id is required.");
}
