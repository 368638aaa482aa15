import { expect, test } from "vitest";
import { envelope, READ, start } from "./connect.ts";

const A = "/accounts/{account_id}";
const RECORDS = "/zones/{zone_id}/dns_records";
const rows = (length: number) => Array.from({ length }, (_row, index) => ({ id: `r${index}` }));

test.each([
  [RECORDS, rows(2), { total_pages: 2 }, "page", "2"],
  [`${A}/workers/scripts/s/versions`, { items: rows(2) }, { per_page: 2 }, "page", "2"],
  [`${A}/r2/buckets/b/objects`, rows(2), { cursor: "a+b/=" }, "cursor", "a+b/="],
  [`${A}/storage/kv/namespaces/n/keys`, rows(0), { cursor: "k" }, "cursor", "k"],
  [`${A}/rules/lists/l/items`, rows(2), { cursors: { after: "n" } }, "cursor", "n"],
  [`${A}/containers/applications`, rows(2), { next_page_token: "t" }, "page_token", "t"],
  [
    `${A}/containers/applications/a/instances`,
    { instances: rows(2) },
    { next_page_token: "t" },
    "page_token",
    "t",
  ],
])(
  "%s continues by a signed cursor, at the top or in its parameter",
  async (path, result, info, param, sent) => {
    const edge = await start();
    edge.vendor.queue(envelope(result, info));
    const { page } = await edge.call(READ, { path });
    expect(page).toMatchObject({ hasMore: true, param, in: "query" });
    for (const position of [{ cursor: page.nextCursor }, { query: { [param]: page.nextCursor } }]) {
      edge.vendor.queue(envelope([], {}));
      expect((await edge.call(READ, { path, ...position })).page).toEqual({
        hasMore: false,
        param,
        in: "query",
      });
      expect(edge.vendor.last.query.get(param)).toBe(sent);
    }
    expect(await edge.failure(READ, { path, query: { [param]: sent } })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  },
);

test.each([
  [5, { per_page: 5, total_pages: 1, total_count: 5 }, false],
  [5, { per_page: 5, total_count: 6 }, true],
  [5, { per_page: 5 }, true],
  [4, { per_page: 5 }, false],
  [4, undefined, true],
  [0, { total_pages: 9 }, false],
])("%i rows with %j: hasMore is %s", async (length, info, hasMore) => {
  const edge = await start();
  edge.vendor.queue(envelope(rows(length), info));
  expect((await edge.call(READ, { path: RECORDS })).page.hasMore).toBe(hasMore);
});

test("a cursor holds only with the same path, filters, size, fields and R2 headers", async () => {
  const edge = await start();
  const query = { prefix: "a", per_page: 2 };
  const first = {
    path: `${A}/r2/buckets/b/objects`,
    query,
    fields: ["result.key"],
    headers: { "cf-r2-jurisdiction": "eu" },
  };
  edge.vendor.queue(envelope(rows(2), { cursor: "n" }));
  const cursor = (await edge.call(READ, first)).page.nextCursor;
  for (const change of [
    { path: `${A}/r2/buckets/c/objects` },
    { query: { ...query, prefix: "b" } },
    { query: { ...query, per_page: 3 } },
    { fields: ["result.size"] },
    { headers: {} },
  ])
    expect(await edge.failure(READ, { ...first, ...change, cursor })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test("operations with two ways to page, or an undeclared one, keep Cloudflare's parameters", async () => {
  const edge = await start();
  const { index } = edge.session;
  const mixed = index.operations.filter((operation) => {
    const { page, cursor } = index.contractOf(operation).query?.properties ?? {};
    return page && cursor;
  });
  const client = await edge.session.client();
  expect(mixed.length).toBeGreaterThanOrEqual(6);
  expect(mixed.filter((operation) => client.handlingOf(operation).pager)).toEqual([]);
  expect(await edge.call(READ, { path: "/radar/datasets", query: { offset: 20 } })).not.toHaveProperty(
    "page",
  );
  expect(edge.vendor.last.query.get("offset")).toBe("20");
});

test.each(["list_accounts", "list_zones"])("%s takes limit and cursor, and returns items", async (tool) => {
  const edge = await start();
  edge.vendor.queue(
    envelope(rows(20), { total_pages: 2, total_count: 21 }),
    envelope(rows(1), { total_pages: 2, total_count: 21 }),
  );
  const { page } = await edge.call(tool, { fields: ["id"] });
  const last = await edge.call(tool, { fields: ["id"], cursor: page.nextCursor });
  expect(last).toEqual({ items: [{ id: "r0" }], page: { hasMore: false, total: 21 } });
  expect(edge.vendor.requests.map(({ query }) => String(query))).toEqual([
    "per_page=20",
    "per_page=20&page=2",
  ]);
  for (const args of [{ limit: 4 }, { limit: 51 }, { perPage: 20 }, { page: 2 }])
    expect(await edge.failure(tool, args)).toMatchObject({ code: "invalid_args", sent: 0 });
});
