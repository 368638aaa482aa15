import type { Contract, Route } from "@connecta/kit";
import { REFUND } from "./operations.ts";

/** Corrects the description where it is wrong or silent. */
export function amend(contract: Contract, { method, path }: Route): void {
  const query = contract.query?.properties;
  for (const count of [query?.limit, query?.page]) if (count) count.type = "integer";
  // One operation declares this id as an object.
  if (contract.path?.properties?.donorId) contract.path.properties.donorId = { type: "string" };
  if (path === "/health") contract.reply = { "text/plain": {}, "text/html": {} };
  if (`${method} ${path}` === REFUND) contract.reply = { ...contract.reply, "text/plain": {} };
  // A 2xx with no body acknowledges a write, whatever record is declared.
  if (method !== "GET") contract.emptyReply = true;
}
