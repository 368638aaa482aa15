import { expect, test } from "vitest";
import { start } from "./connect.ts";

const rows = (count, first = 1) => Array.from({ length: count }, (_, index) => ({ id: first + index }));

/** Sixty records, with the headers that CCB documents. */
function servePages({ vendor }) {
  vendor.handle(({ query }) => {
    const [page, size] = [Number(query.get("page") ?? 1), Number(query.get("per_page"))];
    const headers = { "x-total": "60", "x-next-page": page * size < 60 ? String(page + 1) : "" };
    return { headers, json: rows(60).slice((page - 1) * size, page * size) };
  });
}

test.each([
  ["list_individuals", { name: "a" }],
  ["search_records", { domain: "groups", body: { filters: {} } }],
  ["ccb_api_read", { path: "/groups" }],
  ["ccb_api_read", { method: "POST", path: "/search/groups/results", body: { filters: {} } }],
])("%s %j walks every page once", async (tool, args) => {
  const church = await start();
  servePages(church);
  const seen = [];
  let page = { hasMore: true };
  while (page.hasMore) {
    const result = await church.call(tool, { ...args, cursor: page.nextCursor });
    seen.push(...(result.items ?? result.data));
    page = result.page;
    expect(page.total).toBe(60);
  }
  expect(seen).toEqual(rows(60));
  expect(page.nextCursor).toBeUndefined();
  expect(church.vendor.requests).toHaveLength(3);
});

test("a page's size is one of four, and defaultPerPage is the default everywhere", async () => {
  const church = await start({ defaultPerPage: 75 });
  await church.call("list_groups");
  await church.call("search_records", { domain: "songs" });
  await church.call("ccb_api_read", { path: "/forms" });
  await church.call("ccb_api_read", { path: "/templates" });
  await church.call("list_groups", { limit: 100 });
  expect(church.vendor.requests.map(({ query }) => String(query))).toEqual([
    "per_page=75",
    "per_page=75",
    "per_page=75",
    "perPage=75",
    "per_page=100",
  ]);
  for (const [tool, args, name] of [
    ["list_groups", { limit: 30 }, "limit"],
    ["list_groups", { perPage: 25 }, "perPage"],
    ["list_groups", { page: 2 }, "page"],
    ["list_groups", { raw: true }, "raw"],
    ["ccb_api_read", { path: "/steps", query: { per_page: 30 } }, "per_page"],
  ])
    expect(await church.failure(tool, args)).toMatchObject({
      code: "invalid_args",
      message: expect.stringContaining(name),
      sent: 0,
    });
});

test("a cursor serves only the call that gave it, and a number is none", async () => {
  const church = await start();
  servePages(church);
  const first = { path: "/groups", query: { name: "a", per_page: 25 } };
  const cursor = (await church.call("ccb_api_read", first)).page.nextCursor;
  const search = { domain: "groups", body: { filters: { a: 1 } } };
  const searchCursor = (await church.call("search_records", search)).page.nextCursor;
  for (const [tool, args] of [
    ["ccb_api_read", { ...first, cursor, path: "/individuals" }],
    ["ccb_api_read", { ...first, cursor, query: { name: "b", per_page: 25 } }],
    ["ccb_api_read", { ...first, cursor, query: { name: "a", per_page: 50 } }],
    ["ccb_api_read", { ...first, cursor, query: { ...first.query, page: 2 } }],
    ["ccb_api_read", { ...first, cursor, fields: ["id"] }],
    ["ccb_api_read", { ...first, cursor: "2" }],
    ["ccb_api_read", { ...first, query: { page: 2 } }],
    ["search_records", { ...search, cursor: searchCursor, body: { filters: { a: 2 } } }],
    ["search_records", { ...search, cursor: searchCursor, limit: 50 }],
  ])
    expect(await church.failure(tool, args)).toMatchObject({ code: "invalid_args", sent: 0 });
});

test.each([
  ["a count of pages", "/groups", { headers: { "x-total-pages": "2" }, json: rows(3) }, true, true],
  [
    "a last page that is full",
    "/groups",
    { headers: { "x-total-pages": "1" }, json: rows(25) },
    false,
    false,
  ],
  ["a full page and no headers", "/groups", { json: rows(25) }, true, true],
  ["a short page and no headers", "/groups", { json: rows(24) }, false, false],
  [
    "a next page that is this one",
    "/groups",
    { headers: { "x-next-page": "1" }, json: rows(25) },
    true,
    false,
  ],
  [
    "a next page that is no number",
    "/groups",
    { headers: { "x-next-page": "/groups?page=2" }, json: rows(25) },
    true,
    false,
  ],
  ["a total in the body", "/individuals/merge_history", { json: { items: rows(25), total: 26 } }, true, true],
  ["a total that this page reaches", "/steps", { json: { items: rows(25), total: 25 } }, false, false],
])("%s", async (_name, path, reply, hasMore, hasCursor) => {
  const church = await start();
  church.vendor.queue(reply);
  const { page } = await church.call("ccb_api_read", { path });
  expect([page.hasMore, "nextCursor" in page, page.total]).toEqual([hasMore, hasCursor, reply.json.total]);
});
