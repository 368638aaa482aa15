import { keyOf, type Pager, type Route, textAt, valueAt } from "@connecta/kit";

/** Tithe.ly documents this for charges. We keep to it for every list. */
export const MAX_LIMIT = 100;
const VENDOR_DEFAULT_LIMIT = 10;

/** Each paged list, with the key of its rows' ids. */
export const ID_KEYS = {
  "GET /accounts-list": "account_id",
  "GET /accounts-list-all": "account_id",
  "GET /charges-list": "charge_id",
  "GET /organizations-list": "organization_id",
  "GET /recurring-list": "recurring_id",
} as const;

export type PagedList = keyof typeof ID_KEYS;

/** A hatch sends the caller's own limit, so a full page is its only sign of more. */
export function pager(route: Route): Pager | undefined {
  const idKey: string | undefined = ID_KEYS[keyOf(route) as PagedList];
  if (idKey === undefined) return undefined;
  return {
    params: ["starting_after", "ending_before"],
    cursorInParam: true,
    allowsAnchor: () => true,
    next({ data }, { query }) {
      const rows = [valueAt(data, "data") ?? []].flat();
      const backward = query.ending_before !== undefined;
      return {
        hasMore: rows.length >= Number(query.limit ?? VENDOR_DEFAULT_LIMIT),
        token: textAt(rows.at(backward ? 0 : -1), idKey),
        param: backward ? "ending_before" : "starting_after",
      };
    },
  };
}
