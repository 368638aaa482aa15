import type { Contract } from "@connecta/kit";

export function amend(contract: Contract): void {
  const query = contract.query?.properties;
  if (query?.pageSize !== undefined) query.pageSize = { type: "integer", minimum: 1, maximum: 5000 };
}
