import { describe, expect, test } from "vitest";
import { READ, start } from "./acme.ts";

const SEARCH = "acme_api_search";
const DETAILS = "acme_api_details";
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const names = (count, prefix) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

async function pagesOf(shop, tool, args) {
  const pages = [];
  do pages.push(await shop.call(tool, { ...args, cursor: pages.at(-1)?.page.nextCursor }));
  while (pages.at(-1).page.hasMore);
  return pages;
}

describe("search", () => {
  const required = names(200, "引数".repeat(10));
  const wide = {
    type: "object",
    properties: Object.fromEntries(required.map((name) => [name, {}])),
    required,
  };
  const keys = names(20, "POST /gears/kind");
  const gears = () =>
    start({
      more: Object.fromEntries(keys.map((key) => [key, { query: wide, body: { "application/json": wide } }])),
      vendor: { vocabulary: { notes: Object.fromEntries(keys.map((key) => [key, "歯車".repeat(500)])) } },
    });

  test("gives 6 hits by default and 8 at most, and pages through all of them offline", async () => {
    const shop = await gears();
    const pages = await pagesOf(shop, SEARCH, { query: "gears" });
    expect(pages.map(({ items }) => items.length)).toEqual([6, 6, 6, 2]);
    expect(pages.flatMap(({ items }) => items.map(({ path }) => `POST ${path}`)).sort()).toEqual(
      keys.toSorted(),
    );
    expect((await shop.failure(SEARCH, { query: "gears", limit: 9 })).message).toMatch(/at most 8/);
    expect((await shop.failure(SEARCH, { query: "keys", cursor: pages[0].page.nextCursor })).code).toBe(
      "invalid_args",
    );
    expect(shop.vendor.requests).toEqual([]);
  });

  test("keeps a page within 16 KiB in any script, and reports its cuts", async () => {
    const pages = await pagesOf(await gears(), SEARCH, { query: "gears", limit: 8 });
    expect(new Set(pages.flatMap(({ items }) => items.map(({ path }) => path))).size).toBe(20);
    expect(Math.max(...pages.map(bytesOf))).toBeLessThanOrEqual(16 * 1024);
    expect(pages[0].truncated).toContain("items[].summary");
  });

  test("names no tool for a refused operation, and hides what the caller may not see", async () => {
    const shop = await start();
    const [hit] = (await shop.call(SEARCH, { query: "keys" })).items;
    expect([hit.path, hit.refused, hit.tool]).toEqual(["/keys", "It returns keys.", undefined]);
    const { items } = await shop.call(
      SEARCH,
      { query: "widgets", limit: 8 },
      { sees: (tool) => tool === READ },
    );
    expect(new Set(items.map(({ tool }) => tool))).toEqual(new Set([READ]));
  });
});

describe("details", () => {
  test("show types, bounds, what is required and the reply's fields, for a template or real ids", async () => {
    const shop = await start();
    expect(await shop.call(DETAILS, { method: "POST", path: "/widgets" })).toMatchObject({
      tool: "acme_api_write",
      parameters: { "body.name": "string", "body.note?": "string|null", "body.pin?": "integer(private)" },
      reply: { "application/json": expect.stringContaining("owner{kind,name,code}") },
    });
    expect((await shop.call(DETAILS, { path: "/widgets", parameter: "limit" })).parameters).toEqual({
      "query.limit?": "integer(..100)",
    });
    expect(await shop.call(DETAILS, { path: "/orders/7" })).toEqual(
      await shop.call(DETAILS, { path: "/orders/{number}" }),
    );
  });

  test("of a large contract come in pages and chunks that lose nothing, required parameters first", async () => {
    const values = names(9000, '😀"');
    const optional = names(3000, "option");
    const properties = {
      ...Object.fromEntries(optional.map((name) => [name, { type: "boolean" }])),
      colour: { type: "string", enum: values },
      last: { type: "string" },
    };
    const body = { "application/json": { type: "object", properties, required: ["last"] } };
    const shop = await start({ more: { "POST /huge": { body } } });
    const pages = await pagesOf(shop, DETAILS, { method: "POST", path: "/huge" });
    expect(Math.max(...pages.map(bytesOf))).toBeLessThanOrEqual(32 * 1024);
    const entries = pages.flatMap(({ parameters }) => Object.entries(parameters));
    const chunks = entries.filter(([name]) => name.startsWith("body.colour? (part ")).map(([, type]) => type);
    expect(chunks.every((chunk) => chunk.isWellFormed())).toBe(true);
    expect(
      chunks
        .join("")
        .split("|")
        .map((value) => JSON.parse(value)),
    ).toEqual(values);
    expect(entries.slice(0, -chunks.length).map(([name]) => name)).toEqual([
      "body.last",
      ...optional.map((name) => `body.${name}?`),
    ]);
  });
});
