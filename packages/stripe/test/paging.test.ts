import { describe, expect, test } from "vitest";
import { READ, REDACTED, refusal, start } from "./connect.ts";

const path = "/v1/customers";
const IDS = Array.from({ length: 25 }, (_, index) => `cus_${index}`);

async function withCustomers() {
  const billing = await start();
  billing.vendor.handle(({ query }) => {
    const limit = Number(query.get("limit") ?? 10);
    const before = query.get("ending_before");
    const rest = before
      ? IDS.slice(0, IDS.indexOf(before))
      : IDS.slice(IDS.indexOf(query.get("starting_after")) + 1);
    const data = (before ? rest.slice(-limit) : rest.slice(0, limit)).map((id) => ({
      id,
      email: `${id}@example.com`,
    }));
    return { json: { object: "list", data, has_more: rest.length > limit } };
  });
  return billing;
}

async function walk(billing, args, anchor = {}) {
  const pages = [await billing.call(READ, { ...args, query: { ...args.query, ...anchor } })];
  while (pages.at(-1).page.hasMore)
    pages.push(await billing.call(READ, { ...args, cursor: pages.at(-1).page.nextCursor }));
  return pages;
}

const idsOf = (pages) => pages.flatMap(({ data }) => data.data.map(({ id }) => id));

describe("a v1 list", () => {
  test("pages forward to its end, even when fields leaves the ids out", async () => {
    const pages = await walk(await withCustomers(), { path, fields: ["data.email"] });
    expect(pages.flatMap(({ data }) => data.data)).toEqual(IDS.map((id) => ({ email: `${id}@example.com` })));
    const page = { param: "starting_after", in: "query" };
    expect(pages[0].page).toEqual({ ...page, hasMore: true, nextCursor: expect.any(String) });
    expect(pages[2].page).toEqual({ ...page, hasMore: false });
  });

  test("starts after a record's id, and sends the limit with it", async () => {
    const billing = await withCustomers();
    expect(idsOf(await walk(billing, { path, query: { limit: 4 } }, { starting_after: "cus_14" }))).toEqual(
      IDS.slice(15),
    );
    expect(billing.vendor.requests[0].url).toBe(`${path}?limit=4&starting_after=cus_14`);
  });

  test("pages backward from a record's id", async () => {
    const pages = await walk(await withCustomers(), { path }, { ending_before: "cus_24" });
    expect(idsOf(pages.toReversed())).toEqual(IDS.slice(0, 24));
    expect(pages.map(({ page }) => page.param)).toEqual(Array(3).fill("ending_before"));
  });

  test("refuses mixed positions, raw tokens and bad anchors", async () => {
    const billing = await withCustomers();
    const cursor = (await billing.call(READ, { path })).page.nextCursor;
    for (const [args, advice] of [
      [{ cursor, query: { starting_after: "cus_1" } }, "Use only one of"],
      [{ cursor, query: { ending_before: "cus_1" } }, "Use only one of"],
      [{ query: { starting_after: "cus_1", ending_before: "cus_5" } }, "Use only one of"],
      [{ query: { starting_after: cursor } }, "Pass it as the top-level cursor"],
      [{ query: { ending_before: cursor } }, "Pass it as the top-level cursor"],
      [{ cursor: "cus_9" }, "must be a page.nextCursor"],
      [{ query: { starting_after: REDACTED } }, "withheld value"],
      [{ query: { starting_after: { id: "cus_1" } } }, "starting_after"],
      [{ query: { limit: 101 } }, "at most 100"],
      [{ query: { startingAfter: "cus_1" } }, 'Did you mean "starting_after"?'],
    ])
      expect(await refusal(billing, READ, { path, ...args })).toContain(advice);
  });

  test("binds a cursor to its path, filters, fields and account", async () => {
    const billing = await withCustomers();
    const cursor = (await billing.call(READ, { path })).page.nextCursor;
    for (const change of [
      { path: "/v1/charges" },
      { query: { email: "a" } },
      { fields: ["data"] },
      { stripeAccount: "acct_2" },
    ])
      expect(await refusal(billing, READ, { path, cursor, ...change })).toMatch(/another call/);
    expect(await refusal(await start({ stripeAccount: "acct_2" }), READ, { path, cursor })).toMatch(
      /another call/,
    );
  });
});

test("a v1 search continues with next_page, and takes no raw page", async () => {
  const billing = await start();
  const args = { path: `${path}/search`, query: { query: "name~'ada'" } };
  billing.vendor.queue(
    { json: { data: [], has_more: true, next_page: "WzE3+/==" } },
    { json: { data: [], has_more: false } },
  );
  const pages = await walk(billing, args);
  expect(pages[1].page).toEqual({ hasMore: false, param: "page", in: "query" });
  expect(Object.fromEntries(billing.vendor.last.query)).toEqual({ ...args.query, page: "WzE3+/==" });
  expect(await refusal(billing, READ, { ...args, query: { ...args.query, page: "WzE3" } })).toMatch(
    /top-level cursor/,
  );
});

describe("a v2 list", () => {
  const events = "/v2/core/events";
  const args = {
    path: events,
    query: { limit: 2, types: ["a.b", "c.d"], created: { gte: "2026-01-01T00:00:00Z" } },
  };

  test.each([
    `${events}?page=t%2B1`,
    `https://api.stripe.com${events}?page=t%2B1&limit=2`,
    `${events}?types[0]=a.b&types[1]=c.d&created%5Bgte%5D=2026-01-01T00%3A00%3A00Z&page=t%2B1`,
    `${events}?types=a.b&types=c.d&page=t%2B1`,
  ])("takes only the token from %s", async (link) => {
    const billing = await start();
    billing.vendor.queue(
      { json: { data: [], next_page_url: link } },
      { json: { data: [], next_page_url: null } },
    );
    expect((await walk(billing, args))[1].page).toEqual({ hasMore: false, param: "page", in: "query" });
    const [first, second] = billing.vendor.requests;
    expect(second.url).toBe(`${first.url}&page=t%2B1`);
  });

  test.each([
    `${events}?page=t&object_id=mtr_1`,
    `${events}?page=t&limit=20`,
    `${events}?page=t&page=u`,
    `${events}?limit=2`,
    "/v2/core/accounts?page=t",
    `https://elsewhere.example${events}?page=t`,
  ])("returns its data, and says that it cannot continue, after %s", async (link) => {
    const billing = await start();
    billing.vendor.queue({ json: { data: [{ id: "evt_1" }], next_page_url: link } });
    const { data, page } = await billing.call(READ, args);
    expect([data.data, page]).toEqual([[{ id: "evt_1" }], { hasMore: true, param: "page", in: "query" }]);
  });

  test("takes no raw page", async () => {
    expect(await refusal(await start(), READ, { path: events, query: { page: "t" } })).toMatch(
      /top-level cursor/,
    );
  });
});
