import { type Contract, invalidArgs, isObject, type VendorRequest } from "@connecta/kit";

const JSON_OBJECTS = ["filter_json", "person_json"];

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
