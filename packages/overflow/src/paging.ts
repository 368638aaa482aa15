import { type Contract, countAt, flagAt, listAt, type Pager, type Route, textAt } from "@connecta/kit";

const VENDOR_DEFAULT_LIMIT = 25;

const numbered: Pager = {
  params: ["page"],
  cursorInParam: true,
  next({ data }, { query }) {
    const [page, limit] = [Number(query.page ?? 1), Number(query.limit ?? VENDOR_DEFAULT_LIMIT)];
    const [count, total] = [listAt(data, "data").length, countAt(data, "totalCount")];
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
    return { hasMore: flagAt(data, "pageInfo.hasNextPage") ?? token !== undefined, token };
  },
};

export function pager(_route: Route, { query }: Contract): Pager | undefined {
  if (query?.properties?.cursor) return byCursor;
  return query?.properties?.page ? numbered : undefined;
}
