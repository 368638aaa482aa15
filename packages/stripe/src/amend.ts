import type { Contract, Route } from "@connecta/kit";

/** The index has no bounds. Stripe documents 1 to 100 for v1, and no single maximum for v2. */
function addPagingBounds({ query }: Contract, { paging }: Route): void {
  if (paging === undefined || query?.properties?.limit === undefined) return;
  query.properties.limit = { type: "integer", minimum: 1, maximum: paging === "v2" ? undefined : 100 };
}

export function amend(contract: Contract, route: Route): void {
  addPagingBounds(contract, route);
  if (route.method !== "POST" || !route.path.startsWith("/v2/")) return;
  // Stripe's SDK sends {} to a v2 action that has no parameters.
  contract.body ??= { "application/json": { type: "object", properties: {} } };
  contract.bodyRequired = true;
}
