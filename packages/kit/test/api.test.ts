import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { api, ConnectaError, listTool, readTool, writeTool } from "../src/index.ts";
import { recordWrites, useHarness, useVendor } from "./support.ts";

const credential = "crm-51c0ffee77";
const parts = { description: "Does it.", input: z.object({}), output: z.looseObject({}) };
const reader = (run, more?) => readTool({ ...parts, name: "get_it", run, ...more });
const writer = (run, more?) => writeTool({ ...parts, name: "set_it", run, ...more });
const local = (tools, more?) => useHarness(() => api("crm", { purpose: "CRM", credential, tools, ...more }));
const remote = (tools, more?) =>
  useHarness((baseUrl) =>
    api("crm", { purpose: "CRM", baseUrl: `${baseUrl}/v2/`, credential, tools, ...more }),
  );

test("the README's example reads and writes", async () => {
  const text = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(text("../README.md")).toContain(text("./readme-example.ts"));
  const vendor = await useVendor();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("STOCK_URL", vendor.url).stubEnv("STOCK_TOKEN", credential);
  const { stock } = await import("./readme-example.ts");
  const harness = await useHarness(() => stock);
  vendor.queue({ json: { name: "Bolt", location: { shelf: "B2" } } }, { json: { id: "o1" } });
  expect(await harness.call("get_product", { sku: "M8 x?", fields: ["shelf"] })).toEqual({ shelf: "B2" });
  expect(await harness.call("create_order", { sku: "M8", count: "5" })).toEqual({ id: "o1" });
  expect(vendor.requests).toMatchObject([
    { url: "/products/M8%20x%3F", headers: { authorization: `Bearer ${credential}` } },
    { url: "/orders", text: '{"sku":"M8","count":5}' },
  ]);
});

describe("construction", () => {
  const make = (tools, more?) => () => api("crm", { purpose: "CRM", tools, ...more });
  const tree = z.object({ children: z.lazy(() => z.array(tree)) });

  test.each(
    Object.entries({
      "a date": z.date(),
      "a map": z.map(z.string(), z.string()),
      "a custom check": z.custom(() => true),
      "a tuple": z.tuple([z.object({})]),
      "a recursive type": tree,
      "a named type": z.object({}).meta({ id: "Named" }),
    }),
  )("throws on an input with %s", (_name, value) => {
    expect(make([reader(() => ({}), { input: z.object({ value }) })])).toThrow(/get_it cannot be enforced/);
  });

  test("throws on bad names and options, naming every option at once", () => {
    const tool = reader(() => ({}));
    expect(make([tool, tool])).toThrow(/two tools named get_it/);
    expect(make([{ ...tool, name: "getIt" }])).toThrow(/snake_case/);
    expect(make([tool], { purpose: " ", baseUrl: "http://crm.example", readonly: true })).toThrow(
      /purpose must.*baseUrl must.*Did you mean "readOnly"/s,
    );
  });

  test("readOnly leaves the writes out", async () => {
    const { tools } = await make([reader(() => ({})), writer(() => ({}))], { readOnly: true })().open();
    expect(tools.map(({ name }) => name)).toEqual(["get_it"]);
  });
});

describe("with a baseUrl", () => {
  const requesting = (request) => async (_args, context) => (await context.request(request)).data;

  test("requests stay under it, and replies are withheld from", async () => {
    const options = { credentialHeader: "X-Key", withhold: ["pin"] };
    const crm = await remote(
      [reader(requesting({ method: "GET", path: "/me", query: { a: "b c" } }))],
      options,
    );
    crm.vendor.queue({ json: { pin: "1", key: credential, name: "Ada" } });
    expect(await crm.call("get_it")).toEqual({ pin: "[redacted]", key: "[redacted]", name: "Ada" });
    expect(crm.vendor.last).toMatchObject({ url: "/v2/me?a=b%20c", headers: { "x-key": credential } });
  });

  test.each([
    { method: "POST", path: "/me" },
    { method: "GET", path: "/me", effect: "write" },
    { method: "GET", path: "/../me" },
    { method: "GET", path: "/me?a=1" },
    { method: "GET", path: "/{id}", params: { id: ".." } },
    { method: "GET", path: "/{id}", params: { id: "a/b" } },
  ])("a read tool cannot request %j", async (request) => {
    const crm = await remote([reader(requesting(request))]);
    expect((await crm.failure("get_it")).sent).toBe(0);
  });

  test("each write goes through the host, once", async () => {
    const crm = await remote([writer(requesting({ method: "PUT", path: "/me", body: { a: 1 } }))]);
    const { writes, host } = recordWrites();
    crm.vendor.queue({ status: 503 });
    expect(await crm.failure("set_it", {}, host)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
    expect(writes).toMatchObject([{ tool: "set_it", method: "PUT", path: "/me", body: { a: 1 } }]);
  });
});

describe("without a baseUrl", () => {
  test("the whole handler is the write, and runs only if the host sends it", async () => {
    const run = vi.fn(async (args) => args);
    const input = z.object({ name: z.string(), pin: z.int().meta({ writeOnly: true }) });
    const crm = await local([writer(run, { input })]);
    const args = { name: "Ada", pin: 73914 };
    await crm.failure("set_it", args, { grants: () => false });
    await crm.call("set_it", args, { write: async () => ({ status: 200, data: {} }) });
    expect(run).not.toHaveBeenCalled();
    const { writes, host } = recordWrites();
    expect(await crm.call("set_it", args, host)).toEqual({ name: "Ada", pin: "[redacted]" });
    expect(writes[0].display()).toEqual({ body: { name: "Ada", pin: "[redacted]" } });
  });

  test("a handler's own error is scrubbed, and leaves a write unknown", async () => {
    const run = () => Promise.reject(new TypeError(`bad ${credential}`));
    const crm = await local([reader(run), writer(run)]);
    const message = expect.stringContaining("failed: bad [redacted].");
    expect(await crm.failure("get_it")).toMatchObject({ code: "connector_call_failed", message });
    expect(await crm.failure("set_it")).toMatchObject({ code: "write_outcome_unknown", message });
  });

  test("a result keeps its big integers, and the handler's own object is not changed", async () => {
    const record = { id: 9007199254740993n, key: credential };
    const crm = await local([reader(async () => record)]);
    expect(await crm.call("get_it")).toEqual({ id: "9007199254740993", key: "[redacted]" });
    expect(record.key).toBe(credential);
  });

  test("arguments meet zod's own rules, and unknown ones are refused at any depth", async () => {
    const input = z.object({
      code: z
        .string()
        .regex(/^[a-z]+$/i)
        .refine((code) => code !== "no", "is taken"),
      inner: z.object({ a: z.int() }).optional(),
    });
    const crm = await local([reader(async (args) => args, { input })]);
    expect(await crm.call("get_it", { code: "Yes" })).toEqual({ code: "Yes" });
    expect((await crm.failure("get_it", { code: "1" })).code).toBe("invalid_args");
    expect((await crm.failure("get_it", { code: "no" })).message).toBe("code: is taken.");
    expect((await crm.failure("get_it", { code: "a", inner: { a: 1, b: 2 } })).message).toMatch(
      /inner.b is not known/,
    );
  });

  test("a list pages, narrows and reports its cuts", async () => {
    const tool = listTool({
      ...parts,
      name: "list_it",
      item: z.object({ id: z.int(), note: z.string() }),
      limit: { default: 2, max: 5, whose: "ours" },
      run: async ({ limit }, { localPage, clip }) =>
        localPage(
          [1, 2, 3].map((id) => ({ id, note: clip("a😀", 2, "items[].note") })),
          limit,
        ),
    });
    const crm = await local([tool]);
    const first = await crm.call("list_it", { fields: ["note"] });
    expect(first).toMatchObject({ items: [{ note: "a" }, { note: "a" }], truncated: ["items[].note"] });
    const next = { fields: ["note"], cursor: first.page.nextCursor };
    expect(await crm.call("list_it", next)).toMatchObject({
      items: [{ note: "a" }],
      page: { hasMore: false, total: 3 },
    });
    expect((await crm.failure("list_it", { ...next, limit: 3 })).message).toMatch(/Pass limit: 2/);
  });
});

test("an error from a second copy of kit keeps its code", async () => {
  vi.resetModules();
  const copy = await import("../src/errors.ts");
  const error = new copy.ConnectaError("rate_limited", "Wait.", { retryAfterMs: 5 });
  expect(error).not.toBeInstanceOf(ConnectaError);
  expect(ConnectaError.is({ code: "rate_limited", name: "ConnectaError" })).toBe(false);
  const crm = await local([writer(() => Promise.reject(error))]);
  expect(await crm.failure("set_it")).toMatchObject({
    code: "rate_limited",
    retryable: true,
    retryAfterMs: 5,
  });
});
