import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openCursor, sealCursor } from "../src/paging/cursor.ts";
import { READ, start, TOKEN } from "./acme.ts";

const call = { path: "/widgets", query: { limit: 2, active: true }, fields: ["rows.id"] };
const signer = (key) => (text) => createHmac("sha256", key).update(text).digest("base64url");

async function firstPage(next = "w2") {
  const shop = await start();
  shop.vendor.queue({ json: { rows: [], next } });
  return (await shop.call(READ, call)).page;
}

test.each(["w2", "a b/c+d=&é", "ends."])(
  "the token %j continues on a new connector with the same key",
  async (token) => {
    const page = await firstPage(token);
    expect(page).toMatchObject({ hasMore: true, param: "after", in: "query" });
    const shop = await start();
    const last = await shop.call(READ, {
      ...call,
      query: { active: "true", limit: "2" },
      cursor: page.nextCursor,
    });
    expect(Object.fromEntries(shop.vendor.last.query)).toEqual({ limit: "2", active: "true", after: token });
    expect(last.page).toEqual({ hasMore: false, param: "after", in: "query" });
  },
);

test("a cursor adds 20 characters to a plain token", async () => {
  expect((await firstPage()).nextCursor).toMatch(/^[\w.-]{20}w2$/);
});

test.each([
  ["connection", { id: "other" }],
  ["account", { target: "eu" }],
  ["index", { digest: "d2" }],
  ["filter", {}, { query: { limit: 2, active: false } }],
  ["selection", {}, { fields: ["rows.name"] }],
  ["operation", {}, { path: "/widgets/count", query: {}, fields: [] }],
  ["key", {}, {}, { sign: signer("another") }],
])("a cursor is refused with another %s", async (_name, options, args = {}, host = {}) => {
  const { nextCursor: cursor } = await firstPage();
  const error = await (await start(options)).failure(READ, { ...call, cursor, ...args }, host);
  expect(error).toMatchObject({ code: "invalid_args", sent: 0, message: expect.stringContaining("cursor") });
});

test("a raw token is refused, as the cursor or as the parameter", async () => {
  const shop = await start();
  for (const args of [{ cursor: "w2" }, { query: { after: "w2" } }])
    expect((await shop.failure(READ, { path: "/widgets", ...args })).message).toMatch(/page\.nextCursor/);
  expect(shop.vendor.requests).toEqual([]);
});

test("a token that holds the credential gives no cursor", async () => {
  expect(await firstPage(`page-${TOKEN}`)).toEqual({ hasMore: true, param: "after", in: "query" });
});

test("any state survives, and any one changed character is noticed", () => {
  const sign = signer("key");
  const property = fc.property(fc.jsonValue(), fc.nat(), fc.constantFrom(..."aZ0_-.~"), (state, at, char) => {
    const cursor = sealCursor(state, "call", sign);
    expect(JSON.stringify(openCursor(cursor, "call", sign))).toBe(JSON.stringify(state));
    const index = at % cursor.length;
    fc.pre(cursor[index] !== char);
    const changed = cursor.slice(0, index) + char + cursor.slice(index + 1);
    expect(() => openCursor(changed, "call", sign)).toThrow(/cursor/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
