import { type Contract, keyOf, type Pager, type Route, textAt, valueAt } from "@connecta/kit";
import { QUERY, SEARCH, VIEW_RESULTS } from "./operations.ts";

/** Notion ends a query at 10,000 rows with `has_more: false`, and says so only here. */
export const stoppedEarly = (data: unknown): boolean =>
  valueAt(data, "has_more") !== true && textAt(data, "request_status.type") === "incomplete";

const inQuery: Pager = {
  params: ["start_cursor"],
  next({ data }) {
    // A property with one value comes as it is, from an operation that pages the others.
    if (valueAt(data, "object") === "property_item") return undefined;
    if (valueAt(data, "has_more") !== true) return { hasMore: stoppedEarly(data) };
    return { hasMore: true, token: textAt(data, "next_cursor") };
  },
};
const inBody: Pager = { ...inQuery, in: "body" };

const PAGERS: Record<string, Pager> = {
  [SEARCH]: inBody,
  [QUERY]: inBody,
  // The first page comes from the write that made the query, with Notion's own cursor.
  [VIEW_RESULTS]: { ...inQuery, allowsAnchor: () => true },
};

export function pager(route: Route, { query }: Contract): Pager | undefined {
  return PAGERS[keyOf(route)] ?? (query?.properties?.start_cursor && inQuery);
}
