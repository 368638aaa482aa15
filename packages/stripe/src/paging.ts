import {
  type Contract,
  type NextPage,
  type Pager,
  type Route,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";

const ORIGIN = "https://api.stripe.com";

const hasMore = (data: unknown): boolean => valueAt(data, "has_more") === true;

const listPager: Pager = {
  params: ["starting_after", "ending_before"],
  allowsAnchor: (value) => typeof value === "string",
  next({ data }, { query }) {
    const rows = valueAt(data, "data");
    const backward = query.ending_before !== undefined;
    const edge = Array.isArray(rows) ? rows.at(backward ? 0 : -1) : undefined;
    return {
      hasMore: hasMore(data),
      token: textAt(edge, "id"),
      param: backward ? "ending_before" : "starting_after",
    };
  },
};

const searchPager: Pager = {
  params: ["page"],
  next: ({ data }) => ({ hasMore: hasMore(data), token: textAt(data, "next_page") }),
};

/** Only the token is taken from Stripe's link, and only if the link asks for nothing that the call did not. */
function nextFromLink(link: string, { route, params, query }: VendorRequest): NextPage {
  const url = URL.parse(link, ORIGIN);
  const path = route.path.replace(/\{(\w+)\}/g, (_placeholder, name: string) =>
    encodeURIComponent(params[name] ?? ""),
  );
  if (url?.origin !== ORIGIN || url.pathname !== path || url.searchParams.getAll("page").length > 1)
    return { hasMore: true };
  for (const [name, value] of url.searchParams) {
    const given = valueAt(query, name.replace(/\[\]$/, "").replace(/\[([^\]]*)\]/g, ".$1"));
    if (name !== "page" && ![given ?? []].flat().map(String).includes(value)) return { hasMore: true };
  }
  return { hasMore: true, token: url.searchParams.get("page") || undefined };
}

const v2Pager: Pager = {
  params: ["page"],
  next({ data }, request) {
    const link = textAt(data, "next_page_url");
    return link === undefined ? { hasMore: false } : nextFromLink(link, request);
  },
};

export function pager({ paging }: Route, { query }: Contract): Pager | undefined {
  if (paging === "list") return query?.properties?.starting_after === undefined ? undefined : listPager;
  if (paging === "search") return searchPager;
  return paging === "v2" ? v2Pager : undefined;
}
