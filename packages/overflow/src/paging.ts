import { type Contract, type Pager, type Route, textAt, valueAt } from "@connecta/kit";

const VENDOR_DEFAULT_LIMIT = 25;

const numbered: Pager = {
  params: ["page"],
  cursorInParam: true,
  next({ data }, { query }) {
    const [page, limit] = [Number(query.page ?? 1), Number(query.limit ?? VENDOR_DEFAULT_LIMIT)];
    const [rows, stated] = [valueAt(data, "data"), valueAt(data, "totalCount")];
    const count = Array.isArray(rows) ? rows.length : 0;
    const total = Number.isSafeInteger(stated) && Number(stated) >= 0 ? Number(stated) : undefined;
    // Without a count, only a short page shows the end.
    const hasMore = total === undefined ? count >= limit : count > 0 && page * limit < total;
    return { hasMore, token: page + 1, total };
  },
};

const byCursor: Pager = {
  params: ["cursor"],
  cursorInParam: true,
  next({ data }) {
    const token = textAt(data, "pageInfo.nextCursor");
    const stated = valueAt(data, "pageInfo.hasNextPage");
    return { hasMore: typeof stated === "boolean" ? stated : token !== undefined, token };
  },
};

export function pager(_route: Route, { query }: Contract): Pager | undefined {
  if (query?.properties?.cursor) return byCursor;
  return query?.properties?.page ? numbered : undefined;
}
