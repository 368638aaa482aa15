import { type Contract, countAt, isObject, type Pager, type Route, textAt, valueAt } from "@connecta/kit";

/** The cursor styles, by the SDK's page class: the parameter, and where the reply has its next value. */
const TOKENS: Record<string, [param: string, path: string]> = {
  CursorPagination: ["cursor", "result_info.cursor"],
  CursorLimitPagination: ["cursor", "result_info.cursor"],
  CursorPaginationAfter: ["cursor", "result_info.cursors.after"],
  PageTokenPagination: ["page_token", "result_info.next_page_token"],
  ContainersInstancesV1Pagination: ["page_token", "result_info.next_page_token"],
};
const POSITIONS = ["page", "cursor", "page_token", "offset"];

/** Sizes that Cloudflare documents. Elsewhere a page size need only be a positive whole number. */
const SIZES: Record<string, [minimum: number, maximum: number]> = {
  "/accounts": [5, 50],
  "/memberships": [5, 50],
  "/zones": [5, 50],
  "/accounts/{account_id}/storage/kv/namespaces/{namespace_id}/keys": [10, 1000],
};

const isNumbered = ({ paging }: Route): boolean => paging?.startsWith("V4PagePagination") === true;

/** Rows are the result, or a list inside it: `items`, `instances`, `images`. */
function rowCount(data: unknown): number {
  const result = valueAt(data, "result");
  const rows = isObject(result) ? (result.items ?? Object.values(result).find(Array.isArray)) : result;
  return Array.isArray(rows) ? rows.length : 0;
}

function numberedPager(withTotal: boolean): Pager {
  return {
    params: ["page"],
    cursorInParam: true,
    next({ data }, { query }) {
      const page = Number(query.page ?? 1);
      const rows = rowCount(data);
      const [pages, total, size] = ["total_pages", "total_count", "per_page"].map((name) =>
        countAt(data, `result_info.${name}`),
      );
      // With no totals, only a short or empty page shows the end. The size is Cloudflare's, which may cap ours.
      let hasMore = rows >= (size ?? 1);
      if (pages) hasMore = page < pages;
      else if (total && size) hasMore = page * size < total;
      return { hasMore: hasMore && rows > 0, token: page + 1, total: withTotal ? total : undefined };
    },
  };
}

function tokenPager(param: string, path: string): Pager {
  return {
    params: [param],
    cursorInParam: true,
    next({ data }, { query }) {
      const token = textAt(data, path);
      if (!token) return { hasMore: false };
      // Following the token that was just sent would never end.
      return token === query[param] ? { hasMore: rowCount(data) > 0 } : { hasMore: true, token };
    },
  };
}

/** An operation that declares two ways to page, or none that we know, keeps Cloudflare's own parameters. */
export function pager(route: Route, { query }: Contract, withTotal: boolean): Pager | undefined {
  const [param, ...others] = POSITIONS.filter((name) => query?.properties?.[name] !== undefined);
  if (param === undefined || others.length > 0) return undefined;
  if (isNumbered(route)) return param === "page" ? numberedPager(withTotal) : undefined;
  const style = TOKENS[route.paging ?? ""];
  return style?.[0] === param ? tokenPager(...style) : undefined;
}

export function addPagingBounds({ query }: Contract, route: Route): void {
  const properties = query?.properties;
  if (properties === undefined || route.paging === undefined) return;
  if (properties.page?.type === "number" && isNumbered(route))
    properties.page = { type: "integer", minimum: 1 };
  const [minimum, maximum] = SIZES[route.path] ?? [1];
  for (const name of ["per_page", "limit"]) {
    const size = properties[name];
    if (size?.type === "number") properties[name] = { minimum, maximum, ...size, type: "integer" };
  }
}
