import { type Contract, invalidArgs, isObject, type Route, type VendorRequest } from "@connecta/kit";

export const MAX_PEOPLE = 1000;

const RECORD_ID = /^(?:person|target_person|instance|tag|form|entry|role|payment)_id$/;
const ID_LISTS = ["fund_ids", "method_ids", "pledge_ids", "batches", "forms"];
const JSON_OBJECTS = ["filter_json", "person_json"];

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

/** Breeze spells true and false as 1 and 0. */
export function spellFlags({ query }: VendorRequest, contract: Contract): void {
  for (const [name, value] of Object.entries(query)) {
    if (typeof value === "boolean" && contract.query?.properties?.[name]?.enum?.includes("1"))
      query[name] = value ? "1" : "0";
  }
}

function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

export function checkQuery({ query }: VendorRequest): void {
  for (const name of Object.keys(query).filter((key) => key.endsWith("_json"))) {
    const [fits, kind] = JSON_OBJECTS.includes(name) ? [isObject, "object"] : [Array.isArray, "array"];
    if (!fits(parsed(query[name]))) throw invalidArgs(`query.${name} must be the text of a JSON ${kind}.`);
  }
  if (query.include_family === "1" && query.person_id === undefined)
    throw invalidArgs("query.include_family needs query.person_id: it adds that person's family.");
}
