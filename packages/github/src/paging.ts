import { type Contract, countAt, type Pager, type Route } from "@connecta/kit";

/** The page that the Link header calls next. Only its number is taken: the URL is never followed. */
export function nextLink(link: string | undefined): { page?: number } | undefined {
  const next = link?.split(/,\s*(?=<)/).find((part) => /;\s*rel="?next\b/.test(part));
  if (next === undefined) return undefined;
  const page = /[?&]page=(\d{1,9})[&>]/.exec(next)?.[1];
  return { page: page === undefined ? undefined : Number(page) };
}

export function pager(route: Route, contract: Contract): Pager | undefined {
  if (contract.query?.properties?.page === undefined) return undefined;
  // Runs are counted only up to a cap, and a combined status counts its own page.
  const counts = !/\/(?:runs|status)$/.test(route.path);
  return {
    params: ["page"],
    next({ headers, data }, { query }) {
      const next = nextLink(headers.link);

      return {
        hasMore: next !== undefined,
        token: (next?.page ?? 0) > Number(query.page ?? 1) ? next?.page : undefined,
        total: counts ? countAt(data, "total_count") : undefined,
      };
    },
  };
}
