import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { pageOf } from "../src/results/pieces.ts";
import { previewOf } from "../src/results/preview.ts";
import { deploy, fakeVendor } from "./support.ts";

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** Joins pieces as the tool's description tells a caller to. */
function join(pieces) {
  const root = {};
  for (const { path, offset, value } of pieces) {
    const steps = ["value", ...path];
    const parent = steps.slice(0, -1).reduce((node, key) => node[key], root);
    const key = steps.at(-1);
    const held = Object.hasOwn(parent, key) ? parent[key] : undefined;
    if (offset !== undefined) expect(offset).toBe(held?.length ?? 0);
    const joined =
      held === undefined ? value : offset === undefined ? { ...held, ...value } : held.concat(value);
    Object.defineProperty(parent, key, {
      value: structuredClone(joined),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
  return root.value;
}

async function readAll(agent, id, fields) {
  const pieces = [];
  let cursor = "";
  do {
    const reply = await agent.use("get_result", { id, fields, cursor });
    expect(bytesOf(reply)).toBeLessThanOrEqual(32 * 1024);
    pieces.push(...reply.data.items);
    cursor = reply.data.page.nextCursor;
  } while (cursor);
  return join(pieces);
}

const LIST = {
  has_more: true,
  data: Array.from({ length: 100 }, (_, n) => ({ id: `cus_${n}`, description: "é😀".repeat(150) })),
};

test("a large result is a preview that says its size and shape, with its cursor intact", async () => {
  const { agent, vendor } = await deploy();
  vendor.queue({ json: LIST });
  const reply = await agent.get("/v1/customers");
  expect(bytesOf(reply)).toBeLessThan(4096);
  expect(reply.data.data.data[0].id).toBe("cus_0");
  expect(reply.more).toMatchObject({
    shape: expect.stringContaining("data[100]{id,description(450 characters)}"),
    next: expect.stringContaining("get_result"),
  });

  const whole = await readAll(agent, reply.more.id);
  expect(whole.data).toEqual(LIST);
  expect(reply.more.bytes).toBe(bytesOf(whole));
  await agent.get("/v1/customers", { cursor: reply.data.page.nextCursor });
  expect(vendor.last.query.get("starting_after")).toBe("cus_99");
});

test("get_result narrows by fields, and says the shape when they match nothing", async () => {
  const { agent, vendor } = await deploy();
  vendor.queue({ json: LIST });
  const { id } = (await agent.get("/v1/customers")).more;
  expect((await agent.use("get_result", { id, fields: ["data.data.id"] })).data.data.data).toEqual(
    LIST.data.map((row) => ({ id: row.id })),
  );
  expect((await agent.use("get_result", { id, fields: ["data.id"] })).error).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining("data[100]"),
  });
});

test("one long text, with an integer past 2^53 beside it, comes back whole", async () => {
  const { agent, vendor } = await deploy();
  const diff = '+ "line"\n'.repeat(8200);
  vendor.queue({
    headers: { "content-type": "application/json" },
    body: `{"id":9007199254740993,"rows":[{"detail":${JSON.stringify(diff)}}]}`,
  });
  const { more } = await agent.get("/v1/account");
  expect((await readAll(agent, more.id)).data).toEqual({ id: "9007199254740993", rows: [{ detail: diff }] });
});

test("a result is its caller's alone, and survives a restart", async () => {
  const vendor = await fakeVendor();
  const before = await deploy({ vendor });
  vendor.queue({ json: LIST });
  const { more, data } = await before.agent.get("/v1/customers");
  await before.close();
  const { agent, as } = await deploy({ vendor, directory: before.directory });
  expect((await (await as("bob")).use("get_result", { id: more.id })).error.code).toBe("not_found");
  expect((await agent.use("get_result", { id: more.id })).data.page.hasMore).toBe(true);
  expect((await agent.get("/v1/customers", { cursor: data.page.nextCursor })).data.status).toBe(200);
});

test("the oldest results make way under the total cap", async () => {
  const { agent, vendor } = await deploy({ limits: { resultsTotalBytes: 200_000 } });
  vendor.handle(() => ({ json: LIST }));
  const ids = [];
  for (const _read of [1, 2, 3]) ids.push((await agent.get("/v1/customers")).more.id);
  const codes = await Promise.all(ids.map(async (id) => (await agent.use("get_result", { id })).error?.code));
  expect(codes).toEqual(["not_found", undefined, undefined]);
});

test("a large write's receipt arrives even if its result cannot be kept", async () => {
  const { agent, vendor, gateway } = await deploy();
  vi.spyOn(gateway.store, "keepResult").mockRejectedValue(new Error("the disk is full"));
  vendor.queue({ json: { id: "re_1", ...LIST } });
  expect(await agent.refund()).toMatchObject({
    data: { data: { id: "re_1" } },
    write: { id: expect.any(String) },
    more: { next: expect.stringContaining("could not be kept") },
  });
});

test("any value is paged without loss, and previewed in little room", () => {
  const text = fc.string({ unit: "binary", size: "large" });
  const value = fc.letrec((tie) => ({
    any: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie("any")),
      fc.dictionary(fc.string({ maxLength: 8 }), tie("any")),
    ),
  })).any;
  const property = fc.property(value, fc.integer({ min: 600, max: 3000 }), (generated, pageBytes) => {
    const original = JSON.parse(JSON.stringify(generated));
    const pieces = [];
    for (let start = 0; start !== undefined; ) {
      const { items, next } = pageOf(original, start, pageBytes);
      expect(bytesOf(items)).toBeLessThanOrEqual(pageBytes + 2);
      pieces.push(...JSON.parse(JSON.stringify(items)));
      start = next;
    }
    expect(JSON.stringify(join(pieces))).toBe(JSON.stringify(original));
    expect(bytesOf(previewOf(original))).toBeLessThanOrEqual(2560);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
