import { cloudflare } from "@connecta/cloudflare";
import { Harness, type SeenRequest } from "@connecta/testkit";
import Cloudflare from "cloudflare";
import { afterAll, beforeAll, expect, test } from "vitest";

const TOKEN = "made-up-token-Zq81LmW0c7TtYb3KxR5nVd92Hs";
const [account_id, zone_id] = ["a1".repeat(16), "c3".repeat(16)];
const [A, Z] = ["/accounts/{account_id}", "/zones/{zone_id}"];
const KV = `${A}/storage/kv/namespaces/ns1`;
const HEADERS = /^(?:authorization|api-version|x-auth-.*|cf-.*)$/;

let harness: Harness;
let sdk: Cloudflare;

const open = (credential: string | { email: string; apiKey: string }) =>
  Harness.start((baseUrl) =>
    cloudflare("edge", { purpose: "Edge", baseUrl, credential, accountId: account_id, zoneId: zone_id }),
  );

// What is not given, the SDK takes from the environment.
const sdkFor = ({ vendor }: Harness, auth: object) =>
  new Cloudflare({
    baseURL: `${vendor.url}/client/v4`,
    apiVersion: "2026-10-02",
    maxRetries: 0,
    ...{ apiToken: null, apiKey: null, apiEmail: null, userServiceKey: null },
    ...auth,
  });

beforeAll(async () => {
  harness = await open(TOKEN);
  harness.vendor.handle(() => ({ json: { success: true, result: [] } }));
  sdk = sdkFor(harness, { apiToken: TOKEN });
});
afterAll(() => harness.close());

/** A request less what may differ: the order of keys and parts, and the multipart boundary. */
async function onTheWire({ method, url, path, headers, body, text }: SeenRequest) {
  const contentType = headers["content-type"] ?? "";
  let content: unknown = body.toString("base64");
  if (contentType === "application/json" && text !== "") content = JSON.parse(text);
  if (contentType.startsWith("multipart/")) {
    const form = await new Response(new Uint8Array(body), {
      headers: { "content-type": contentType },
    }).formData();
    const parts = [...form].map(async ([name, part]) => [
      name,
      typeof part === "string"
        ? part
        : [part.name, part.type, Buffer.from(await part.arrayBuffer()).toString("hex")],
    ]);
    content = (await Promise.all(parts)).sort();
  }
  return {
    method,
    path,
    query: url
      .slice(path.length + 1)
      .split("&")
      .sort(),
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => HEADERS.test(name))),
    media: body.length > 0 ? contentType.split(";")[0] : undefined,
    content,
  };
}

const read = (path: string, rest = {}) => ["cloudflare_api_read", { path, ...rest }] as const;
const write = (method: string, path: string, body?: unknown, rest = {}) =>
  ["cloudflare_api_write", { method, path, body, ...rest }] as const;
const upload = (method: string, path: string, body: unknown, rest = {}) =>
  ["cloudflare_api_upload", { method, path, body, ...rest }] as const;

const record = {
  type: "A",
  name: "www.example.com",
  content: "192.0.2.1",
  ttl: 300,
  proxied: false,
} as const;
const srv = {
  type: "SRV",
  name: "_sip._tcp.example.com",
  ttl: 1,
  data: { port: 5060, priority: 1, target: "sip.example.com", weight: 5 },
} as const;
const rule = { action: "block", expression: 'ip.src eq 192.0.2.9 and http.host eq "café.example"' } as const;
const ban = { mode: "block", configuration: { target: "ip", value: "192.0.2.9" } } as const;
const secret = { name: "KEY", type: "secret_text", text: "made-up-value" } as const;
const sql = { sql: "SELECT * FROM t WHERE a = ?", params: ["1"] };
const png = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0x0d, 0x0a]);
const vectors = [
  { id: "1", values: [0.5, 1] },
  { id: "2", values: [2, 3] },
];
const ndjson = vectors.map((row) => `${JSON.stringify(row)}\n`).join("");
const kv = { account_id, namespace_id: "ns1" };
const bucket = { account_id, bucket_name: "media" };
const KEY = "menus/été 2026+a:b@c?.json";

const CALLS: Record<string, [ours: readonly [string, object], theirs: () => PromiseLike<unknown>]> = {
  "verify a token": [["verify_credential", {}], () => sdk.user.tokens.verify()],
  "list accounts": [
    ["list_accounts", { name: "A & B", limit: 5 }],
    () => sdk.accounts.list({ name: "A & B", per_page: 5 }),
  ],
  "list zones of an account": [
    ["list_zones", { accountId: account_id, status: "active" }],
    () => sdk.zones.list({ account: { id: account_id }, status: "active", per_page: 20 }),
  ],
  "list zones with a repeated filter": [
    read("/zones", { query: { type: ["full", "partial"] } }),
    () => sdk.zones.list({ type: ["full", "partial"] }),
  ],
  "get a zone": [read(Z), () => sdk.zones.get({ zone_id })],
  "create a zone": [
    write("POST", "/zones", { account: { id: account_id }, name: "example.org" }),
    () => sdk.zones.create({ account: { id: account_id }, name: "example.org" }),
  ],
  "filter DNS records": [
    read(`${Z}/dns_records`, {
      query: { name: { contains: "é (1)*" }, "comment.present": "", proxied: true },
    }),
    () =>
      sdk.dns.records.list({
        zone_id,
        name: { contains: "é (1)*" },
        comment: { present: "" },
        proxied: true,
      }),
  ],
  "create a DNS record": [
    write("POST", `${Z}/dns_records`, record),
    () => sdk.dns.records.create({ zone_id, ...record }),
  ],
  "replace a DNS record": [
    write("PUT", `${Z}/dns_records/r1`, srv),
    () => sdk.dns.records.update("r1", { zone_id, ...srv }),
  ],
  "edit a DNS record": [
    write("PATCH", `${Z}/dns_records/r1`, record),
    () => sdk.dns.records.edit("r1", { zone_id, ...record }),
  ],
  "delete a DNS record": [
    write("DELETE", `${Z}/dns_records/r1`),
    () => sdk.dns.records.delete("r1", { zone_id }),
  ],
  "batch DNS changes": [
    write("POST", `${Z}/dns_records/batch`, { posts: [record], deletes: [{ id: "r2" }] }),
    () => sdk.dns.records.batch({ zone_id, posts: [record], deletes: [{ id: "r2" }] }),
  ],
  "export a zone file": [read(`${Z}/dns_records/export`), () => sdk.dns.records.export({ zone_id })],
  "import a zone file": [
    upload("POST", `${Z}/dns_records/import`, { file: "www 300 IN A 192.0.2.1", proxied: "true" }),
    () => sdk.dns.records.import({ zone_id, file: "www 300 IN A 192.0.2.1", proxied: "true" }),
  ],
  "purge by tag": [
    write("POST", `${Z}/purge_cache`, { tags: ["a", "b"] }),
    () => sdk.cache.purge({ zone_id, tags: ["a", "b"] }),
  ],
  "change a setting": [
    write("PATCH", `${Z}/settings/ssl`, { value: "strict" }),
    () => sdk.zones.settings.edit("ssl", { zone_id, value: "strict" }),
  ],
  "add a WAF rule": [
    write("POST", `${Z}/rulesets/rs1/rules`, rule),
    () => sdk.rulesets.rules.create("rs1", { zone_id, ...rule }),
  ],
  "ban an address in an account": [
    write("POST", `${A}/firewall/access_rules/rules`, ban),
    () => sdk.firewall.accessRules.create({ account_id, ...ban }),
  ],
  "list KV keys": [
    read(`${KV}/keys`, { query: { prefix: "a/b", limit: 10 } }),
    () => sdk.kv.namespaces.keys.list("ns1", { account_id, prefix: "a/b", limit: 10 }),
  ],
  "read a KV key with a slash": [
    read(`${KV}/values/${encodeURIComponent(KEY)}`),
    () => sdk.kv.namespaces.values.get(KEY, kv),
  ],
  "write a KV value": [
    upload("PUT", `${KV}/values/a%2Fb`, { value: "héllo" }, { query: { expiration_ttl: 60 } }),
    () => sdk.kv.namespaces.values.update("a/b", { ...kv, value: "héllo", expiration_ttl: 60 }),
  ],
  "read KV values in bulk": [
    read(`${KV}/bulk/get`, { method: "POST", body: { keys: ["a"] } }),
    () => sdk.kv.namespaces.bulkGet("ns1", { account_id, keys: ["a"] }),
  ],
  "write KV values in bulk": [
    write("PUT", `${KV}/bulk`, [{ key: "a", value: "1" }]),
    () => sdk.kv.namespaces.bulkUpdate("ns1", { account_id, body: [{ key: "a", value: "1" }] }),
  ],
  "upload an R2 object": [
    upload(
      "PUT",
      `${A}/r2/buckets/media/objects/img%2Fa.png`,
      { base64: png.toString("base64") },
      { headers: { "cf-r2-jurisdiction": "eu" } },
    ),
    () => sdk.r2.buckets.objects.upload("img/a.png", png, { ...bucket, "cf-r2-jurisdiction": "eu" }),
  ],
  "delete an R2 object": [
    write("DELETE", `${A}/r2/buckets/media/objects/img%2Fa.png`),
    () => sdk.r2.buckets.objects.delete("img/a.png", bucket),
  ],
  "upload an image": [
    upload("POST", `${A}/images/v1`, {
      file: { base64: png.toString("base64"), filename: "a.png", contentType: "image/png" },
      requireSignedURLs: true,
    }),
    () =>
      sdk.images.v1.create({
        account_id,
        file: new File([png], "a.png", { type: "image/png" }),
        requireSignedURLs: true,
      }),
  ],
  "insert vectors as NDJSON": [
    upload("POST", `${A}/vectorize/v2/indexes/docs/insert`, vectors),
    () => sdk.vectorize.indexes.insert("docs", { account_id, body: new File([ndjson], "v.ndjson") }),
  ],
  "query logs with SQL": [
    read(`${Z}/logs/explorer/query/sql`, { method: "POST", body: "SELECT 1" }),
    () => sdk.logs.logExplorer.query.sql(Buffer.from("SELECT 1") as never, { zone_id }),
  ],
  "query D1": [
    write("POST", `${A}/d1/database/db1/query`, sql),
    () => sdk.d1.database.query("db1", { account_id, ...sql }),
  ],
  "read a Worker's code": [
    read(`${A}/workers/scripts/api/content/v2`),
    () => sdk.workers.scripts.content.get("api", { account_id }),
  ],
  "set a Worker's secret": [
    write("PUT", `${A}/workers/scripts/api/secrets`, secret),
    () => sdk.workers.scripts.secrets.update("api", { account_id, ...secret }),
  ],
  "delete a Worker by force": [
    write("DELETE", `${A}/workers/scripts/api`, undefined, { query: { force: true } }),
    () => sdk.workers.scripts.delete("api", { account_id, force: true }),
  ],
  "read the audit log with exclusions": [
    read(`${A}/logs/audit`, {
      query: { since: "2026-01-01", before: "2026-02-01", action_type: { not: ["view", "create"] } },
    }),
    () =>
      sdk.accounts.logs.audit.list({
        account_id,
        since: "2026-01-01",
        before: "2026-02-01",
        action_type: { not: ["view", "create"] },
      }),
  ],
  "get a Logpush job by number": [read(`${Z}/logpush/jobs/42`), () => sdk.logpush.jobs.get(42, { zone_id })],
  "list speed tests of a URL": [
    read(`${Z}/speed_api/pages/example.com%2Fshop/tests`),
    () => sdk.speed.pages.tests.list("example.com/shop", { zone_id }),
  ],
};

test.each(Object.entries(CALLS))(
  "%s: the same request as the official SDK's",
  async (_name, [[tool, args], theirs]) => {
    harness.vendor.reset();
    await theirs();
    await harness.call(tool, args);
    const [expected, actual, ...more] = await Promise.all(harness.vendor.requests.map(onTheWire));
    expect(more).toEqual([]);
    expect(actual).toEqual(expected);
    expect(actual?.headers.authorization).toBe(`Bearer ${TOKEN}`);
  },
);

test("the Global API Key travels in the same headers as the SDK's", async ({ onTestFinished }) => {
  const keyed = await open({ email: "ops@example.com", apiKey: "made-up-global-key" });
  onTestFinished(() => keyed.close());
  await sdkFor(keyed, { apiEmail: "ops@example.com", apiKey: "made-up-global-key" }).user.get();
  await keyed.call("verify_credential");
  const [expected, actual] = await Promise.all(keyed.vendor.requests.map(onTheWire));
  expect(actual).toEqual(expected);
  expect(actual?.headers).toMatchObject({ "x-auth-key": "made-up-global-key" });
});
