import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { confineQuery } from "../src/tools/search-query.ts";
import { APP, installApp, start } from "./connect.ts";

const next = { link: '</next?page=2>; rel="next"' };
const many = (length: number) => ({
  scopes: Array.from({ length }, (_, index) => ({ owner: "acme", repo: `r${index}`, access: "read" })),
});

describe("list_scopes", () => {
  const TOOL = "list_scopes";

  test("without owner it pages the grants offline, 30 at a time", async () => {
    const harness = await start({ ...many(31), credential: undefined });
    const { items, page } = await harness.call(TOOL);
    expect([items.length, items[0]]).toEqual([
      30,
      { owner: "acme", repo: "r0", access: "read", workflows: false },
    ]);
    expect((await harness.call(TOOL, { cursor: page.nextCursor, limit: 30 })).items).toHaveLength(1);
    expect((await harness.failure(TOOL, { cursor: page.nextCursor, limit: 5 })).message).toContain(
      "limit: 30",
    );
    for (const old of [{ page: 2 }, { per_page: 5 }, { cursor: "2" }, { limit: 101 }, { owner: "bob" }])
      expect((await harness.failure(TOOL, old)).code).toBe("invalid_args");
    expect(harness.vendor.requests).toEqual([]);
  });

  test("an App's repositories are filtered, with their effective access and no total", async () => {
    const scopes = [
      { owner: "acme", access: "read" },
      { owner: "acme", repo: "site", access: "write", workflows: true },
    ];
    const harness = await start({ credential: APP, scopes });
    installApp(harness.vendor);
    const repositories = ["Acme/site", "Acme/api", "bob/x"].map((full_name, id) => ({ id, full_name }));
    harness.vendor.queue(
      { json: { total_count: 9, repositories }, headers: next },
      { json: { repositories: [] } },
    );
    const first = await harness.call(TOOL, { owner: "acme" });
    expect(first).toEqual({
      items: [
        { id: 0, full_name: "Acme/site", owner: "Acme", repo: "site", access: "write", workflows: true },
        { id: 1, full_name: "Acme/api", owner: "Acme", repo: "api", access: "read", workflows: false },
      ],
      page: { hasMore: true, nextCursor: expect.any(String) },
    });
    expect((await harness.call(TOOL, { owner: "acme", cursor: first.page.nextCursor })).page).toEqual({
      hasMore: false,
    });
    expect(harness.vendor.last.url).toBe("/installation/repositories?per_page=30&page=2");
  });

  test("a token lists a person's repositories from its own list", async () => {
    const harness = await start();
    harness.vendor.queue(
      { status: 404 },
      {
        json: [
          { id: 1, full_name: "acme/a" },
          { id: 2, full_name: "alice/widget" },
        ],
        headers: next,
      },
      { json: [] },
    );
    const args = { owner: "acme", fields: ["full_name", "id"] };
    const { items, page } = await harness.call(TOOL, args);
    expect(items).toEqual([{ id: 1, full_name: "acme/a" }]);
    await harness.call(TOOL, { ...args, cursor: page.nextCursor });
    expect(harness.vendor.requests.map(({ path }) => path)).toEqual([
      "/orgs/acme/repos",
      "/user/repos",
      "/user/repos",
    ]);
  });

  test("a token reads named repositories, and leaves out one that it cannot see", async () => {
    const harness = await start(many(2));
    harness.vendor.handle(({ path }) =>
      path.endsWith("r1") ? { json: { id: 1, full_name: "acme/r1" } } : { status: 404 },
    );
    expect(await harness.call(TOOL, { owner: "acme", fields: ["repo"] })).toEqual({
      items: [{ repo: "r1" }],
      page: { hasMore: false },
    });
  });
});

describe("search_scoped", () => {
  const TOOL = "search_scoped";
  const args = { kind: "issues", query: "crash" };
  const hit = (repository: string) => ({
    title: "t",
    number: 1,
    repository_url: `https://api.github.com/repos/${repository}`,
  });

  test("one cursor walks the partitions, a request a call, and remembers a short page", async () => {
    const harness = await start();
    harness.vendor.queue(
      { json: { total_count: 2, incomplete_results: true, items: [hit("alice/widget")] } },
      { json: { total_count: 2, items: [hit("alice/private")] } },
      { json: { total_count: 1, items: [hit("acme/site")] } },
    );
    const results = [];
    do
      results.push(
        await harness.call(TOOL, {
          ...args,
          limit: 1,
          fields: ["scope", "repository", "item.title"],
          cursor: results.at(-1)?.page.nextCursor,
        }),
      );
    while (results.at(-1).page.hasMore);
    expect(results.map(({ items }) => items)).toEqual([
      [{ scope: "alice/widget", repository: "alice/widget", item: { title: "t" } }],
      [],
      [{ scope: "acme", repository: "acme/site", item: { title: "t" } }],
    ]);
    expect(results.at(-1)).toMatchObject({ incomplete_results: true });
    expect(results.at(-1).page).toEqual({ hasMore: false });
    expect(harness.vendor.requests.map(({ query }) => `${query.get("q")} ${query.get("page")}`)).toEqual([
      "repo:alice/widget is:issue crash 1",
      "repo:alice/widget is:issue crash 2",
      "user:acme is:issue crash 1",
    ]);
    expect(
      await harness.failure(TOOL, { ...args, query: "other", limit: 1, cursor: results[0].page.nextCursor }),
    ).toMatchObject({ sent: 0 });
  });

  test("a partition ends after ten pages, and says that it is incomplete", async () => {
    const harness = await start(many(1));
    harness.vendor.handle(() => ({ json: { total_count: 999, items: [hit("acme/r0")] }, headers: next }));
    let result = await harness.call(TOOL, args);
    expect(result.incomplete_results).toBe(false);
    while (result.page.hasMore)
      result = await harness.call(TOOL, { ...args, cursor: result.page.nextCursor });
    expect([harness.vendor.requests.length, result.incomplete_results]).toEqual([10, true]);
  });

  test("more than twenty partitions must be narrowed", async () => {
    expect(await (await start(many(21))).failure(TOOL, args)).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  });

  test.each([
    ...[
      "repo:bob/x",
      "a ORG:bob",
      "-user:acme",
      '"a" (repo:bob/x)',
      "a OR b",
      "NOT a",
      'a "b',
      'a\\" b',
      "a\nb",
      "project:bob/1",
    ].map((query) => ({ query })),
    { owner: "bob" },
    { owner: "alice", repo: "private" },
    { repo: "widget" },
    { sort: "stars" },
    { pages: { acme: 2 } },
  ])("%j is refused with nothing sent", async (change) => {
    expect(await (await start()).failure(TOOL, { ...args, ...change })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  });

  test.each([
    [
      'is:open -label:"help wanted" created:>=2026-01-01',
      'is:open -label:"help wanted" created:>=2026-01-01',
    ],
    ["Promise<string> f(x) std::vector or", '"Promise<string>" "f(x)" "std::vector" "or"'],
    ['TypeError: "a OR b" https://example.com', '"TypeError:" "a OR b" "https://example.com"'],
  ])("%s is sent as %s", (given, sent) => {
    expect(confineQuery(given)).toBe(sent);
  });

  test("no query that is accepted leaves an operator or a scope outside quotes", () => {
    const parts = fc.constantFrom(
      ...'repo: user: label: is: OR or NOT ( ) " " - : \\ a b/c'.split(" "),
      " ",
      " ",
      " ",
      "\u00a0",
    );
    let accepted = 0;
    fc.assert(
      fc.property(fc.array(parts, { maxLength: 8 }), (given) => {
        let query: string;
        try {
          query = confineQuery(given.join(""));
        } catch (error) {
          return void expect(error).toMatchObject({ code: "invalid_args" });
        }
        accepted++;
        expect(query.replace(/"[^"\\]*"/g, "x")).not.toMatch(
          /["()\\]|(?:^| )-?(?:repo:|user:|(?:or|not)(?: |$))/i,
        );
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(accepted).toBeGreaterThan(500);
  });
});
