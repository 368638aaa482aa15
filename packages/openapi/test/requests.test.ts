import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { openapi } from "../src/index.ts";
import { readDescription } from "../src/node.ts";
import { connect, query, verify } from "./connect.ts";
import { described, json, object, string } from "./support.ts";

const { description: CRM } = await readDescription(fileURLToPath(new URL("crm.yaml", import.meta.url)));
const crm = () => connect(CRM, { credential: "crm-secret-token" });
const list = { type: "array", items: string };
const point = object({ x: { type: "integer" }, y: { type: "integer" } });
const getting = (path, ...parameters) => described({ [path]: { get: { parameters } } });
const formOf = ({ body, headers }) =>
  new Response(body, { headers: { "content-type": headers["content-type"] } }).formData();

test("the four hatches start with the connector's id, and the description passed in is left as it was", async () => {
  const before = structuredClone(CRM);
  const { harness } = await crm();
  expect(harness.connection.tools.map(({ name }) => name)).toEqual(
    ["search", "details", "read", "write"].map((kind) => `crm_api_${kind}`),
  );
  expect(harness.connector.withholding).toBe("guessed");
  expect(CRM).toEqual(before);
});

test.each([
  [{}, list, ["a b", "c"], "v=a%20b&v=c"],
  [{ explode: false }, list, ["a", "b"], "v=a%2Cb"],
  [{ style: "spaceDelimited" }, list, ["a", "b"], "v=a%20b"],
  [{ style: "pipeDelimited" }, list, ["a", "b"], "v=a%7Cb"],
  [{}, point, { x: 1, y: 2 }, "x=1&y=2"],
  [{ explode: false }, point, { x: 1, y: 2 }, "v=x%2C1%2Cy%2C2"],
  [{ style: "deepObject", explode: true }, point, { x: 1, y: 2 }, "v[x]=1&v[y]=2"],
  [{ content: json(point).content }, undefined, { x: 1 }, "v=%7B%22x%22%3A1%7D"],
])("the query style %j", async (style, schema, v, wire) => {
  const { read, vendor } = await connect(getting("/a", query("v", schema, style)));
  await read("/a", { query: { v } });
  expect(vendor.last.url).toBe(`/v1/a?${wire}`);
});

test("a value cannot pass for two items, or for another parameter", async () => {
  const { refusal } = await connect(
    getting(
      "/a",
      query("ids", list, { explode: false }),
      query("filter", { type: "object" }),
      query("limit", { type: "integer", maximum: 5 }),
    ),
  );
  expect(await refusal("/a", { query: { ids: ["a,b"] } })).toMatchObject({ code: "invalid_args", sent: 0 });
  expect(await refusal("/a", { query: { filter: { limit: 500 } } })).toMatchObject({
    message: expect.stringContaining("limit is a parameter of its own"),
    sent: 0,
  });
});

test.each([
  ["simple", list, "1,2", "1,2"],
  ["simple", string, "a%3Bb%20c", "a%3Bb%20c"],
  ["label", string, "5", ".5"],
  ["matrix", list, "1,2", ";id=1,2"],
])("the path style %s of %j", async (style, schema, given, wire) => {
  const { read, vendor } = await connect(getting("/städte/{id}", { name: "id", in: "path", style, schema }));
  await read(`/städte/${given}`);
  expect(vendor.last.url).toBe(`/v1/st%C3%A4dte/${wire}`);
});

test("declared headers are sent, but none that would frame the request or change its method", async () => {
  const header = (name, schema = string) => ({ name, in: "header", schema });
  const { read, refusal, vendor } = await connect(
    getting(
      "/a",
      header("X-Tags", list),
      header("Host"),
      header("X-HTTP-Method-Override"),
      query("_method", string),
    ),
  );
  await read("/a", { headers: { "x-tags": ["a", "b"] } });
  expect(vendor.last.headers["x-tags"]).toBe("a,b");
  for (const rest of [
    { headers: { Host: "x" } },
    { headers: { "X-HTTP-Method-Override": "DELETE" } },
    { query: { _method: "DELETE" } },
  ]) {
    expect(await refusal("/a", rest)).toMatchObject({ code: "invalid_args", sent: 0 });
  }
});

test("operations that share a path are told apart, and their constants are filled in", async () => {
  const action = (name) => ({ get: { parameters: [query("Action", { enum: [name] }, { required: true })] } });
  const { read, refusal, vendor } = await connect(
    described({
      "/#Action=ListQueues": action("ListQueues"),
      "/#Action=DeleteQueue": action("DeleteQueue"),
      "/?Version=2&Action=PurgeQueue": { get: {} },
      "/?action=removeTag": { get: {} },
      "/find?kind=user&q={q}": { get: {} },
    }),
  );
  await read("/~Action=ListQueues");
  await read("/find", { query: { q: "zoe" } });
  expect(vendor.requests.map(({ url }) => url)).toEqual([
    "/v1/?Action=ListQueues",
    "/v1/find?q=zoe&kind=user",
  ]);
  expect(await refusal("/~Action=ListQueues", { query: { Action: "DeleteQueue" } })).toMatchObject({
    sent: 0,
  });
  for (const path of ["/~Action=DeleteQueue", "/~Version=2-Action=PurgeQueue", "/~action=removeTag"])
    expect(await refusal(path)).toMatchObject({ code: "write_route_required" });
});

describe("bodies", () => {
  const posting = (content) => described({ "/a": { post: { requestBody: { content } } } });
  const schema = object({ tags: list, ids: list, at: point, near: point });
  const encoding = { ids: { explode: false }, near: { style: "deepObject" } };

  test.each(["application/x-www-form-urlencoded", "multipart/form-data"])(
    "%s follows each field's encoding",
    async (media) => {
      const { write, vendor } = await connect(posting({ [media]: { schema, encoding } }));
      await write("/a", { tags: ["a", "b"], ids: ["1", "2"], at: { x: 1 }, near: { y: 2 } });
      expect([...(await formOf(vendor.last))]).toEqual([
        ["tags", "a"],
        ["tags", "b"],
        ["ids", "1,2"],
        ["at", '{"x":1}'],
        ["near[y]", "2"],
      ]);
    },
  );

  test.each(["*/*", "application/json; charset=utf-8", "application/*+json"])(
    "an object declared as %s goes as JSON",
    async (media) => {
      const { write, vendor } = await connect(posting({ [media]: { schema: point } }));
      await write("/a", { x: 1 });
      expect([vendor.last.headers["content-type"], vendor.last.text]).toEqual([
        "application/json",
        '{"x":1}',
      ]);
    },
  );

  test("a small PDF is a file part with its name, type and bytes", async () => {
    const { write, vendor } = await crm();
    const bytes = Buffer.from("%PDF-1.7\r\n\x00\xff", "latin1");
    await write("/documents", {
      file: { filename: "März.pdf", contentType: "application/pdf", base64: bytes.toString("base64") },
    });
    const file = (await formOf(vendor.last)).get("file");
    expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual([
      "März.pdf",
      "application/pdf",
      bytes,
    ]);
  });

  test("text, null and long integers arrive as they were given, and JSON in a string is repaired", async () => {
    const { write, read, vendor } = await crm();
    await write("/customers", '{"name":"Promise<string>","notes":null,"balance":"7960607143101464576"}');
    expect(vendor.last.text).toBe('{"name":"Promise<string>","notes":null,"balance":7960607143101464576}');
    vendor.queue({ headers: { "content-type": "application/json" }, body: '{"balance":9007199254740993}' });
    expect((await read("/customers/1")).data).toEqual({ balance: "9007199254740993" });
  });
});

test("limit and starting_after both reach the wire, and an unknown parameter is an error", async () => {
  const { read, refusal, vendor } = await crm();
  await read("/customers", { query: { limit: "100", starting_after: "c_9" }, cursor: null });
  expect(vendor.last.url).toBe("/v1/customers?limit=100&starting_after=c_9");
  expect(await refusal("/customers", { query: { limt: 5 } })).toMatchObject({
    message: expect.stringContaining('"limit"'),
    sent: 0,
  });
});

test.each([{ status: 503 }, { fault: "drop" }])(
  "a write that meets %j is sent once and is unknown",
  async (reply) => {
    const { harness, vendor } = await crm();
    vendor.queue(reply);
    const failure = await harness.failure("crm_api_write", {
      method: "POST",
      path: "/customers",
      body: { name: "Zoë" },
    });
    expect(failure).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
  },
);

test("a refusal carries the API's own message", async () => {
  const { refusal, vendor } = await crm();
  vendor.queue({ status: 422, json: { errors: [{ detail: "No such country" }] } });
  expect(await refusal("/customers")).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining("No such country"),
  });
});

test("a pattern is enforced, unless it could stall the gateway", async () => {
  const { read, refusal } = await connect(
    getting(
      "/a",
      query("safe", { ...string, pattern: "^[a-z(]+$" }),
      query("slow", { ...string, pattern: "^(a+)+$" }),
    ),
  );
  expect(await refusal("/a", { query: { safe: "1" } })).toMatchObject({ sent: 0 });
  expect(await read("/a", { query: { slow: `${"a".repeat(20)}!` } })).toMatchObject({ status: 200 });
});

describe("classification", () => {
  const spec = described({
    "/search": { post: { operationId: "search" } },
    "/reset": { get: {} },
    "/admin/users": { get: {}, delete: {} },
    "/things": { get: {}, head: {}, put: {} },
  });

  test("GET and HEAD read and the rest write, but for what it says; the stricter entry holds", async () => {
    const classification = { reads: ["search", "GET *"], writes: ["get /reset"], refused: ["* /admin/*"] };
    const { harness, refusal } = await connect(spec, { classification });
    expect(Object.fromEntries(harness.connection.operations.map(({ key, effect }) => [key, effect]))).toEqual(
      {
        "POST /search": "read",
        "GET /reset": "write",
        "GET /things": "read",
        "HEAD /things": "read",
        "PUT /things": "write",
      },
    );
    expect(await refusal("/admin/users")).toMatchObject({
      message: expect.stringContaining("refused"),
      sent: 0,
    });
  });

  test("an entry that names nothing stops the connector", async () => {
    const options = { classification: { writes: ["GET /rest"] } };
    expect((await verify(spec, options)).problems).toEqual([
      expect.stringMatching(/^classification.writes.0 .*"GET \/reset"/),
    ]);
    await expect(openapi("crm", { purpose: "Ours", spec, ...options }).open()).rejects.toThrow(
      "names no operation",
    );
  });
});

test("each flawed operation is skipped with a warning, and the rest are served", async () => {
  const flawed = {
    "/ref": { get: { parameters: [{ $ref: "#/nothing" }] } },
    "/place": { get: { parameters: [{ name: "limit", in: "Query" }] } },
    "/list": { get: { parameters: 5 } },
    "/cookie": { get: { parameters: [{ name: "session", in: "cookie", required: true }] } },
    "/a/../b": { get: {} },
    "/line\nbreak": { get: {} },
    "/fine/{other}": { get: {} },
    "/null": null,
  };
  const spec = described({ "/fine/{id}": { get: {} }, ...flawed });
  const { problems, notices } = await verify(spec, { baseUrl: "https://crm.example" });
  expect([problems, notices]).toEqual([
    [],
    Object.keys(flawed).map(() => expect.stringMatching(/^Skipped [^\n]+$/)),
  ]);
  expect((await connect(spec)).harness.connection.operations).toMatchObject([{ key: "GET /fine/{id}" }]);
});

describe("prose", () => {
  const spec = described({
    "/q1": {
      get: {
        summary: "List overdue invoices",
        parameters: [query("d", string, { description: "In <b>days</b>." })],
      },
    },
    "/q2": { get: { description: "Shows parcels. Each has its [courier](https://x.example)." } },
    "/q3": {
      get: {
        summary: `Be\u202E\u{E0041}ware<!-- unseen -->\n${"word ".repeat(9999)}`,
        description: "x".repeat(1e6),
      },
    },
  });

  test.each([
    ["overdue invoices", "/q1"],
    ["courier", "/q2"],
  ])("finds %j", async (words, path) => {
    const { harness } = await connect(spec);
    const [hit] = await harness.connection.search(words, harness.context());
    expect(hit.describe().args.path).toBe(path);
  });

  test("is shown plain and bounded", async () => {
    const { harness } = await connect(spec);
    const details = (path) => harness.call("crm_api_details", { path });
    expect(await details("/q1")).toMatchObject({
      summary: "List overdue invoices.",
      parameters: { "query.d?": "string // In days." },
    });
    expect(await details("/q2")).toMatchObject({
      summary: "Shows parcels.",
      description: "Shows parcels. Each has its courier.",
    });
    const long = await details("/q3");
    expect(long.summary).toMatch(/^Beware word /);
    expect(JSON.stringify(long).length).toBeLessThan(900);
  });
});

test("Swagger 2: base path, collection formats, bodies, forms, files and keys", async () => {
  const array = (name, place, collectionFormat?) => ({ name, in: place, ...list, collectionFormat });
  const { read, write, harness, vendor } = await connect(
    {
      swagger: "2.0",
      host: "crm.example",
      basePath: "/api",
      securityDefinitions: { key: { type: "apiKey", in: "header", name: "X-Key" } },
      parameters: { csv: array("c", "query") },
      definitions: {
        Pet: object({ name: { ...string, "x-nullable": true }, mother: { $ref: "#/definitions/Pet" } }, [
          "name",
        ]),
      },
      paths: {
        "/pets": {
          get: {
            parameters: [
              { $ref: "#/parameters/csv" },
              array("t", "query", "tsv"),
              array("m", "query", "multi"),
            ],
          },
          post: {
            parameters: [{ name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } }],
          },
        },
        "/form": { post: { parameters: [array("p", "formData", "pipes")] } },
        "/photo": { post: { parameters: [{ name: "file", in: "formData", type: "file" }] } },
      },
    },
    { credential: "the-secret-key" },
  );
  await read("/pets", { query: { c: ["1", "2"], t: ["1", "2"], m: ["1", "2"] } });
  expect(vendor.last).toMatchObject({
    url: "/api/pets?c=1%2C2&t=1%092&m=1&m=2",
    headers: { "x-key": "the-secret-key" },
  });
  await write("/pets", { name: "Rex", mother: { name: null } });
  expect(vendor.last.text).toBe('{"name":"Rex","mother":{"name":null}}');
  expect(
    await harness.failure("crm_api_write", {
      method: "POST",
      path: "/pets",
      body: { name: "Rex", mother: {} },
    }),
  ).toMatchObject({ sent: 0 });
  await write("/form", { p: ["a", "b"] });
  expect(vendor.last.text).toBe("p=a%7Cb");
  await write("/photo", { file: { filename: "a.png", base64: "AAEC" } });
  expect((await formOf(vendor.last)).get("file")).toMatchObject({ name: "a.png", size: 3 });
});

test("Google Discovery: its root URL, prose and token, less one flawed method", async () => {
  const spec = (url) => ({
    discoveryVersion: "v1",
    name: "notes",
    rootUrl: `${url}/`,
    servicePath: "notes/v1/",
    auth: { oauth2: { scopes: { notes: {} } } },
    methods: {
      get: {
        id: "notes.get",
        httpMethod: "GET",
        path: "n/{id}",
        description: "Gets a memo.",
        scopes: ["notes"],
      },
      broken: { id: "notes.broken" },
    },
  });
  const { read, harness, vendor } = await connect(spec, {
    baseUrl: undefined,
    credential: "an-access-token",
  });
  await read("/notes/v1/n/7");
  expect(vendor.last).toMatchObject({
    url: "/notes/v1/n/7",
    headers: { authorization: "Bearer an-access-token" },
  });
  expect(await harness.call("crm_api_details", { path: "/notes/v1/n/{id}" })).toMatchObject({
    summary: "Gets a memo.",
  });
  expect((await harness.connector.verify()).notices).toContainEqual(
    expect.stringContaining("Skipped notes.broken"),
  );
});
