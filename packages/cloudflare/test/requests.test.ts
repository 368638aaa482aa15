import { expect, test } from "vitest";
import { ACCOUNT, envelope, READ, start, UPLOAD, WRITE, ZONE } from "./connect.ts";

const [A, Z] = ["/accounts/{account_id}", "/zones/{zone_id}"];
const KV = `${A}/storage/kv/namespaces/n`;
const record = { type: "A", name: "www", content: "192.0.2.1" };

test("there are nine tools, and only the write and upload hatches are destructive", async () => {
  const { tools } = (await start()).connection;
  const named = ["graphql_query", "list_accounts", "list_zones", "verify_credential"];
  const hatches = ["details", "read", "search", "upload", "write"].map((kind) => `cloudflare_api_${kind}`);
  expect(tools.map(({ name }) => name).sort()).toEqual([...hatches, ...named]);
  expect(tools.filter(({ destructive }) => destructive).map(({ name }) => name)).toEqual([WRITE, UPLOAD]);
});

test("placeholders take the configured ids, and say where to find one when there is none", async () => {
  const edge = await start();
  await edge.call(READ, { path: A });
  await edge.call(READ, { path: Z });
  expect(edge.vendor.requests.map(({ path }) => path)).toEqual([
    `/client/v4/accounts/${ACCOUNT}`,
    `/client/v4/zones/${ZONE}`,
  ]);
  const error = await (await start({ zoneId: undefined })).failure(READ, { path: Z });
  expect(error).toMatchObject({ sent: 0, message: expect.stringContaining("list_zones") });
});

test.each<[string, object, string]>([
  [READ, { path: `${Z}/dns_record` }, `nearest is GET ${Z}/dns_records`],
  [READ, { path: `/client/v4/zones/${ZONE}/dns_records` }, `nearest is GET ${Z}/dns_records`],
  [READ, { path: "/zones/example.com/dns_records" }, "list_zones"],
  [READ, { path: `${Z}/dns_records`, query: { perPage: 5 } }, '"per_page"'],
  [READ, { path: `${Z}/dns_records`, query: { "name.contain": "a" } }, '"contains"'],
  [READ, { path: `${Z}/dns_records`, query: { name: { exact: "a" }, "name.exact": "b" } }, "twice"],
  [READ, { path: `${Z}/dns_records`, query: { "__proto__.x": "a" } }, "__proto__"],
  [READ, { path: `${Z}/dns_records`, fields: ["id"] }, '"result.id"'],
  [READ, { path: `${Z}/dns_records`, select: ["result.id"] }, "select"],
  [READ, { path: `${Z}/dns_records`, query: { per_page: 0 } }, "per_page"],
  [READ, { path: "/zones", query: { per_page: 51 } }, "50"],
  [READ, { path: `${KV}/keys`, query: { limit: 9 } }, "10"],
  [READ, { path: `${KV}/values/a%2F..%2Fb` }, '".."'],
  [READ, { path: `${A}/workers/scripts/a%2Fb` }, "slash"],
  [READ, { path: `${A}/r2/buckets/b/objects/k`, headers: { authorization: "x" } }, "authorization"],
  [READ, { path: `${A}/r2/buckets/b/objects/k`, headers: { "cf-r2-jurisdiction": "mars" } }, "eu"],
  [WRITE, { method: "POST", path: `${Z}/dns_records`, body: { ...record, ttl: 86_401 } }, "ttl"],
  [WRITE, { method: "PATCH", path: `${Z}/dns_records/r`, body: { proxid: true } }, '"proxied"'],
  [UPLOAD, { method: "POST", path: `${Z}/purge_cache`, body: {} }, WRITE],
  [
    UPLOAD,
    { method: "PUT", path: `${A}/workers/scripts/s`, body: { metadata: {}, files: [{ text: "" }] } },
    "filename",
  ],
  [
    UPLOAD,
    {
      method: "PUT",
      path: `${A}/workers/scripts/s`,
      body: { metadata: {}, files: [{ text: "", filename: "metadata" }] },
    },
    "filename",
  ],
])("%s %j is refused unsent, naming %s", async (tool, args, hint) => {
  const error = await (await start()).failure(tool, args);
  expect(error).toMatchObject({ code: "invalid_args", sent: 0, message: expect.stringContaining(hint) });
});

test.each([
  [`${Z}/logpush/jobs/ID`, 1],
  [`${A}/logpush/jobs/ID`, 1],
  [`${A}/logpush/transformers/ID/versions`, 1],
  [`${A}/resource-library/categories/ID`, 1],
  [`${A}/resource-library/applications/ID`, 0],
])("%s takes an id from %i up", async (path, least) => {
  const edge = await start();
  const error = await edge.failure(READ, { path: path.replace("ID", String(least - 1)) });
  expect(error).toMatchObject({ sent: 0, message: expect.stringContaining(`at least ${least}`) });
  await edge.call(READ, { path: path.replace("ID", String(least)) });
  expect(edge.vendor.requests).toHaveLength(1);
});

test("a number in a path is a safe integer in plain digits", async () => {
  const edge = await start();
  for (const id of ["0x10", "1e3", "+1", "%201", "01", "1.5", "9007199254740993"])
    expect(await edge.failure(READ, { path: `${Z}/logpush/jobs/${id}` })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test.each([
  [READ, "GET", `${A}/magic/connectors/c/telemetry/events/1700000000.2`],
  [WRITE, "POST", `${A}/ai/run/@cf/meta/llama-3.1-8b-instruct`, { prompt: "Hi" }],
])("%s sends %s %s as it is written", async (tool, method, path, body?) => {
  const edge = await start();
  await edge.call(tool, { method, path, body });
  expect(edge.vendor.last.path).toBe(`/client/v4${path.replace("{account_id}", ACCOUNT)}`);
});

test.each([
  ["GET", `${A}/browser-rendering/devtools/browser/s/json/close/t`],
  ["GET", `${A}/browser-rendering/devtools/browser/s/json/activate/t`],
  ["POST", `${A}/d1/database/d/query`],
  ["POST", `${A}/d1/database/d/raw`],
])("%s %s is a write", async (method, path) => {
  expect(await (await start()).failure(READ, { method, path })).toMatchObject({
    code: "write_route_required",
    sent: 0,
  });
});

test("a GET that acts is sent once", async () => {
  const edge = await start();
  edge.vendor.queue({ status: 503, json: {} });
  const error = await edge.failure(WRITE, {
    method: "GET",
    path: `${A}/browser-rendering/devtools/browser/s/json/close/t`,
  });
  expect(error).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
});

test("a Worker goes up as one JSON metadata part and a part named for each module", async () => {
  const edge = await start();
  const metadata = { main_module: "w.js", bindings: [], compatibility_flags: ["nodejs_compat"] };
  const file = { filename: "w.js", contentType: "application/javascript+module", text: "export default {}" };
  edge.vendor.queue(envelope({ id: "api" }));
  const { data } = await edge.call(UPLOAD, {
    method: "PUT",
    path: `${A}/workers/scripts/api`,
    body: { files: [file], metadata },
  });
  expect(data.result.id).toBe("api");
  const { body, headers } = edge.vendor.last;
  const form = await new Response(new Uint8Array(body), {
    headers: { "content-type": String(headers["content-type"]) },
  }).formData();
  expect([...form.keys()]).toEqual(["metadata", "w.js"]);
  expect(JSON.parse(form.get("metadata") as string)).toEqual(metadata);
  const module = form.get("w.js") as File;
  expect({ filename: module.name, contentType: module.type, text: await module.text() }).toEqual(file);
});

test("an R2 object keeps its own media type", async () => {
  const edge = await start();
  await edge.call(UPLOAD, {
    method: "PUT",
    path: `${A}/r2/buckets/b/objects/a%2Fb.csv`,
    body: { text: "a,b", contentType: "text/csv" },
  });
  expect(edge.vendor.last).toMatchObject({ text: "a,b", headers: { "content-type": "text/csv" } });
});

test.each([
  ["clear the cache", `POST ${Z}/purge_cache`],
  ["list dns records", `GET ${Z}/dns_records`],
  ["add a cname", `POST ${Z}/dns_records`],
  ["deploy a worker", `PUT ${A}/workers/scripts/{script_name}`],
  ["turn on under attack mode", `PATCH ${Z}/settings/{setting_id}`],
  ["list tunnels", `GET ${A}/cfd_tunnel`],
  ["list r2 buckets", `GET ${A}/r2/buckets`],
])("searching for %j finds %s in the first three", async (query, key) => {
  const { items } = await (await start()).call("cloudflare_api_search", { query, limit: 3 });
  expect(items.map(({ method, path }: { method: string; path: string }) => `${method} ${path}`)).toContain(
    key,
  );
});

test("search gives six hits, at most eight, a cursor, and no tool for a refused operation", async () => {
  const edge = await start();
  const found = await edge.call("cloudflare_api_search", { query: "workers" });
  expect([found.items.length, typeof found.page.nextCursor]).toEqual([6, "string"]);
  expect(await edge.failure("cloudflare_api_search", { query: "workers", limit: 9 })).toMatchObject({
    code: "invalid_args",
  });
  const details = await edge.call("cloudflare_api_details", {
    method: "PUT",
    path: "/user/tokens/{token_id}/value",
  });
  expect(details).not.toHaveProperty("tool");
  expect(details.refused).toContain("dashboard");
});
