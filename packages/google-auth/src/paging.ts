import { type Contract, type Pager, textAt, type VendorRequest } from "@connecta/kit";

const PAGER: Pager = {
  params: ["pageToken"],
  // A page can be short or empty before the end, so only the token tells.
  next({ data }) {
    const token = textAt(data, "nextPageToken");
    return { hasMore: token !== undefined, token };
  },
};

export function pagerOf(contract: Contract): Pager | undefined {
  return contract.query?.properties?.pageToken === undefined ? undefined : PAGER;
}

function topLevelOf(mask: string): string[] {
  let depth = 0;
  let outside = "";
  for (const char of mask) {
    if (char === "(") depth++;
    else if (char === ")") depth--;
    else if (depth === 0) outside += char;
  }
  return outside.split(",").map((name) => name.trim());
}

/** A mask that left the token out would make any first page look like the last. */
export function keepInMask({ query }: VendorRequest, kept: readonly string[]): void {
  if (typeof query.fields !== "string" || query.fields.trim() === "") return;
  const named = topLevelOf(query.fields);
  if (!named.includes("*"))
    query.fields = [query.fields, ...kept.filter((name) => !named.includes(name))].join(",");
}
