import {
  type Contract,
  type NextPage,
  type Pager,
  propertiesOf,
  type Route,
  type Schemas,
  valueAt,
} from "@connecta/kit";

/** Where a reply says what comes next, by the query parameter that takes it. The first that is declared is used. */
const TOKEN_PATHS: Record<string, string[]> = {
  cursor: ["pagination.next", "pagination.cursor", "nextCursor", "cursor"],
  next: ["pagination.next"],
  offset: ["pagination.Id"],
  // Deployments and aliases declare `from` too, as a filter; only projects continue with it.
  until: ["pagination.next"],
  from: ["pagination.next"],
};
const PAGING_ROOTS = ["pagination", "nextCursor", "cursor"];
const LINK = /^(?:[a-z][a-z\d+.-]*:\/\/|\/\/|\/[^?]*\?|\/v\d+\/|\?)/i;

function nextAt(data: unknown, paths: string[]): NextPage {
  const token = paths.map((path) => valueAt(data, path)).find((value) => value != null && value !== "");
  const hasNext = valueAt(data, "pagination.hasNext");
  if (token === undefined || hasNext === false) return { hasMore: hasNext === true };
  // A link is never followed or taken apart: the rows are kept, and the page says that more exist.
  const usable = typeof token === "number" || (typeof token === "string" && !LINK.test(token));
  return { hasMore: true, token: usable ? token : undefined };
}

function isTimestamp(value: unknown, param: string): boolean {
  return (
    param === "until" && (typeof value === "number" || (typeof value === "string" && /^\d+$/.test(value)))
  );
}

const numberedPager: Pager = {
  params: ["page"],
  cursorInParam: true,
  next({ data }) {
    const page = Number(valueAt(data, "pagination.page"));
    return { hasMore: page < Number(valueAt(data, "pagination.numPages")), token: page + 1 };
  },
};

export function pager(_route: Route, { query, reply }: Contract, schemas: Schemas): Pager | undefined {
  const roots = propertiesOf(reply?.["application/json"] ?? {}, schemas);
  if (!PAGING_ROOTS.some((root) => roots.has(root))) return undefined;
  const declared = query?.properties ?? {};
  if ("page" in declared) return numberedPager;
  const [param, paths] = Object.entries(TOKEN_PATHS).find(([name]) => name in declared) ?? [];
  if (param === undefined || paths === undefined) return undefined;
  return {
    params: [param],
    cursorInParam: true,
    allowsAnchor: isTimestamp,
    next: ({ data }) => nextAt(data, paths),
  };
}
