import {
  type Contract,
  type NextPage,
  type Pager,
  type Route,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";

/** It declares paging, and answers with one object. */
export const TOTALS_SEARCH = "/search/schedules_totals/results";

function sizeParamOf({ path }: Route, { query }: Contract): string | undefined {
  const declared = query?.properties ?? {};
  return path !== TOTALS_SEARCH && "page" in declared
    ? ["per_page", "perPage"].find((name) => name in declared)
    : undefined;
}

function countIn(value: unknown): number | undefined {
  return /^\d{1,15}$/.test(String(value)) ? Number(value) : undefined;
}

function nextPage(
  headers: Record<string, string | undefined>,
  data: unknown,
  page: number,
  size: number,
): NextPage {
  const total = countIn(headers["x-total"]) ?? countIn(valueAt(data, "total"));
  const stated = headers["x-next-page"];
  if (stated) {
    const token = countIn(stated) ?? 0;
    // A page that does not lie ahead would be a loop.
    return { hasMore: true, token: token > page ? token : undefined, total };
  }
  if (stated === "") return { hasMore: false, total };
  const pages =
    countIn(headers["x-total-pages"]) ?? (total === undefined ? undefined : Math.ceil(total / size));
  const rows = Array.isArray(data) ? data : valueAt(data, "items");
  // With nothing to go by, a full page may not be the last.
  const hasMore = pages === undefined ? Array.isArray(rows) && rows.length >= size : page < pages;
  return { hasMore, token: page + 1, total };
}

export function pager(route: Route, contract: Contract): Pager | undefined {
  const sizeParam = sizeParamOf(route, contract);
  if (sizeParam === undefined) return undefined;
  return {
    params: ["page"],
    allowsAnchor: (value) => value === 1,
    next: ({ headers, data }, { query }) =>
      nextPage(headers, data, Number(query.page ?? 1), Number(query[sizeParam])),
  };
}

/** The size is always sent, so that a cursor is bound to it. */
export function fillPageSize(request: VendorRequest, contract: Contract, size: number): void {
  const sizeParam = sizeParamOf(request.route, contract);
  if (request.effect === "read" && sizeParam !== undefined) request.query[sizeParam] ??= size;
}
