import { type Contract, invalidArgs, isObject, type VendorRequest } from "@connecta/kit";

const WITHHELD_FILTERS = new Set(["medical_notes", "security_code", "code", "file"]);

function withheldFilter(filter: unknown, name: string): string | undefined {
  for (const [key, inner] of isObject(filter) ? Object.entries(filter) : []) {
    const found = WITHHELD_FILTERS.has(key) ? `${name}[${key}]` : withheldFilter(inner, `${name}[${key}]`);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A filter would give a withheld value away one guess at a time. */
export function refuseProbing({ query }: VendorRequest): void {
  const name = withheldFilter(query.where, "where");
  if (name !== undefined)
    throw invalidArgs(`query.${name} is refused, because that attribute is withheld. Filter by another.`);
}

/** Planning Center's own pages write `include=emails,addresses`, and none of those names holds a comma. */
export function splitLists({ query }: VendorRequest, { commaJoined = [] }: Contract): void {
  for (const name of commaJoined) {
    const value = query[name];
    if (typeof value === "string" && !value.startsWith("["))
      query[name] = value.split(",").map((item) => item.trim());
  }
}
