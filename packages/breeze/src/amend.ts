import type { Contract, Route } from "@connecta/kit";
import { MAX_PEOPLE } from "./paging.ts";

const RECORD_ID = /^(?:person|target_person|instance|tag|form|entry|role|payment)_id$/;

const ID_LISTS = ["fund_ids", "method_ids", "pledge_ids", "batches", "forms"];

/** Digits alone are an id, so no spelling of /people/delete can pass for /people/{person_id}. */
export function amend(contract: Contract, route: Route): void {
  const { path, query } = contract;
  // An unknown person can come back as an empty success.
  if (route.path === "/people/{person_id}") contract.emptyReply = true;
  for (const [name, schema] of Object.entries({ ...path?.properties, ...query?.properties })) {
    if (RECORD_ID.test(name)) schema.pattern = "^\\d+$";
    else if (ID_LISTS.includes(name)) schema.pattern = "^\\d+(-\\d+)*$";
    else if (name === "limit" && route.path === "/people")
      Object.assign(schema, { minimum: 0, maximum: MAX_PEOPLE });
    else if (name === "limit") schema.minimum = 1;
    else if (schema.type === "string" && query?.required?.includes(name)) schema.minLength = 1;
  }
}
