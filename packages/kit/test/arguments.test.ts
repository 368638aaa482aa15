import { describe, expect, test } from "vitest";
import { create, READ, start, WRITE } from "./acme.ts";
import { raw } from "./support.ts";

async function refusal(tool, args, host?) {
  const error = await (await start()).failure(tool, args, host);
  expect(error).toMatchObject({ code: "invalid_args", sent: 0 });
  return error.message;
}

async function sent(tool, args) {
  const shop = await start();
  await shop.call(tool, args);
  return shop.vendor.last;
}

describe("paths", () => {
  test("a literal wins over a template, whatever its method or encoding", async () => {
    expect((await sent(READ, { path: "/widgets/%63ount", fields: ["count"] })).url).toBe("/widgets/count");
    expect(await refusal(WRITE, { method: "DELETE", path: "/widgets/count" })).toMatch(/not an operation/);
  });

  test.each([
    ["/widgets/a b", "/widgets/a%20b"],
    ["/widgets/a%3fb%23", "/widgets/a%3Fb%23"],
    ["/widgets/ë", "/widgets/%C3%AB"],
    ["/widgets/007", "/widgets/007"],
    ["/orders/0", "/orders/0"],
    ["/orders/-12", "/orders/-12"],
    ["/rates/1.50", "/rates/1.50"],
  ])("%s is sent as %s", async (path, url) => {
    expect((await sent(READ, { path })).url).toBe(url);
  });

  test.each([
    ...["0x10", "1e3", "+1", "%201", "01", "-0", "1.0", "٣", "9007199254740992"].map((id) => `/orders/${id}`),
    ...[".5", "1.", "01.5", "1e3", "NaN"].map((value) => `/rates/${value}`),
    ...["", "..", "%2e", "a%2Fb", "a%252Fb", "a\\b", "a%00", "%zz", "{id}", "w1/", "w1?a=1"].map(
      (id) => `/widgets/${id}`,
    ),
    "widgets",
    "//widgets",
  ])("%s is refused", async (path) => {
    await refusal(READ, { path });
  });

  test.each([
    ["/widget/w1", "GET /widgets/{id} (acme_api_read)"],
    ["/widgets/w1/manaul", "GET /widgets/{id}/manual"],
    ["/widgets/w1/photo", "POST /widgets/{id}/photo (acme_api_write)"],
  ])("%s points to %s", async (path, nearest) => {
    expect(await refusal(READ, { path })).toContain(`The nearest is ${nearest}`);
  });

  test("an operation that the caller may not see is never named", async () => {
    const sees = (_tool, operation) => !operation?.key.includes("manual");
    expect(await refusal(READ, { path: "/widgets/w1/manual" }, { sees })).not.toContain("{id}/manual");
  });

  test("the verdict, not the method, chooses the hatch", async () => {
    const shop = await start();
    expect(await shop.failure(READ, { path: "/restock" })).toMatchObject({
      code: "write_route_required",
      sent: 0,
    });
    expect(await refusal(WRITE, { method: "POST", path: "/widgets/query" })).toMatch(/is a read/);
    expect(await refusal(READ, { path: "/keys" })).toBe("GET /keys is refused. It returns keys.");
  });

  test("an index without writes has no write hatch", async () => {
    const shop = await start({ only: { "GET /ping": {} } });
    expect(shop.connection.tools.map(({ name }) => name)).toEqual([
      "acme_api_search",
      "acme_api_details",
      READ,
    ]);
  });
});

describe("what has one reading is repaired", () => {
  test.each([
    [{ query: { limit: "10", active: "true" } }, "?limit=10&active=true"],
    [{ query: '{"limit":10}' }, "?limit=10"],
    [{ query: { tags: "a", "made[gte]": "5" } }, "?tags=a&made[gte]=5"],
    [{ query: { tags: '["a","b"]' } }, "?tags=a&tags=b"],
    [{ query: { limit: null }, cursor: null, fields: null, body: {} }, ""],
  ])("%j", async (args, query) => {
    expect((await sent(READ, { path: "/widgets", ...args })).url).toBe(`/widgets${query}`);
  });

  test("arguments and a body given as JSON text", async () => {
    const args = JSON.stringify({ ...create(), body: '{"name":7,"size":"5","note":null}' });
    expect((await sent(WRITE, args)).text).toBe('{"name":"7","size":5,"note":null}');
  });

  test("text is never changed", async () => {
    const name = ' Promise<string> & {"a":1}\r\n\u0000😀 ';
    expect(JSON.parse((await sent(WRITE, create({ name }))).text)).toEqual({ name });
  });
});

test.each([
  [{ limt: 5 }, 'query.limt is not known. Did you mean "limit"?'],
  [{ limit: "ten" }, "query.limit must be an integer."],
  [{ limit: "1.5" }, "query.limit must be an integer."],
  [{ limit: 101 }, "query.limit must be at most 100."],
  [{ tags: "a,b" }, "query.tags must be an array."],
  [{ active: "yes" }, "query.active must be a boolean."],
  [JSON.parse('{"__proto__":{"a":1}}'), "__proto__ is not known."],
])("the query %j is refused by field", async (query, message) => {
  expect(await refusal(READ, { path: "/widgets", query })).toContain(message);
});

test("every problem of a body is named at once, and null there is never dropped", async () => {
  const message = await refusal(WRITE, { ...create(), body: { size: null, colour: 1 } });
  expect(message).toMatch(/body.size must be an integer.*body.colour is not known.*body.name is required/);
});

describe("integers past 2^53", () => {
  test("are refused as numbers, whose digits are already lost", async () => {
    for (const args of [
      create({ size: 2 ** 63 }),
      { ...create(), body: '{"name":"a","size":7960607143101464576}' },
    ])
      expect(await refusal(WRITE, args)).toMatch(/send its digits as a string/);
  });

  test("reach the wire from a string", async () => {
    const size = "7960607143101464577";
    expect((await sent(WRITE, create({ size }))).text).toBe(`{"name":"a","size":${size}}`);
    expect((await sent(READ, { path: "/widgets", query: { made: { gte: size } } })).url).toContain(size);
  });

  test("come back as strings, and other numbers as they were", async () => {
    const shop = await start();
    shop.vendor.queue(
      raw('{"id": 9007199254740993,"a":[-9007199254740993,9007199254740991,1e30,0.12345678901234568]}'),
    );
    expect((await shop.call(READ, { path: "/widgets/w1" })).data).toEqual({
      id: "9007199254740993",
      a: ["-9007199254740993", 9007199254740991, 1e30, 0.12345678901234568],
    });
  });
});
