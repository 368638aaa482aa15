import { cloudflare } from "@connecta/cloudflare";
import { startCloudflare } from "@connecta/demo";
import { useHarness } from "@connecta/testkit";
import Cloudflare from "cloudflare";
import { expect, onTestFinished, test } from "vitest";

const [READ, WRITE] = ["cloudflare_api_read", "cloudflare_api_write"];
const RECORDS = "/zones/{zone_id}/dns_records";

async function start(overrides = {}) {
  const standIn = await startCloudflare();
  onTestFinished(() => standIn.close());
  const { url: baseUrl, credential, accountId, zoneId } = standIn;
  const options = { purpose: "Our domains", baseUrl, credential, accountId, zoneId, ...overrides };
  return { standIn, edge: await useHarness(() => cloudflare("edge", options)) };
}

test("the provider finds the roaster's token, account and zones", async () => {
  const { edge, standIn } = await start();
  expect(await edge.call("verify_credential")).toMatchObject({ kind: "user_token", status: "active" });
  expect((await edge.call("list_accounts")).items).toMatchObject([{ name: "Larkspur Lane Coffee Roasters" }]);
  expect((await edge.call("list_zones")).page).toEqual({ hasMore: false, total: 2 });
  expect((await edge.call("list_zones", { name: "larkspur.example.com" })).items).toMatchObject([
    { id: standIn.zoneId },
  ]);
});

test("a record is created, changed, replaced and deleted", async () => {
  const { edge } = await start();
  const body = { type: "A", name: "beans", content: "192.0.2.77", ttl: 300, comment: "New" };
  const created = (await edge.call(WRITE, { method: "POST", path: RECORDS, body })).data.result;
  const path = `${RECORDS}/${created.id}`;
  await edge.call(WRITE, { method: "PATCH", path, body: { content: "192.0.2.78" } });
  const found = await edge.call(READ, {
    path: RECORDS,
    query: { "name.exact": "beans.larkspur.example.com" },
  });
  expect(found.data.result).toMatchObject([
    { id: created.id, content: "192.0.2.78", ttl: 300, comment: "New" },
  ]);

  const replaced = await edge.call(WRITE, { method: "PUT", path, body: { ...body, comment: undefined } });
  expect(replaced.data.result).toMatchObject({ content: "192.0.2.77", comment: null });
  await edge.call(WRITE, { method: "DELETE", path });
  expect(await edge.failure(READ, { path })).toMatchObject({ code: "not_found" });
});

test.each([
  [{ type: "A", name: "www", content: "192.0.2.1" }, /CNAME cannot share.*81053/],
  [{ type: "A", name: "@", content: "192.0.2.10" }, /exists already/],
  [{ type: "A", name: "new", content: "not-an-address" }, /IPv4/],
  [{ type: "TXT", name: "new", content: "x", proxied: true }, /cannot be proxied/],
])("the record %j is refused", async (record, message) => {
  const { edge } = await start();
  const error = await edge.failure(WRITE, { method: "POST", path: RECORDS, body: { ttl: 1, ...record } });
  expect(error).toMatchObject({ code: "invalid_args", message: expect.stringMatching(message) });
});

test("the provider and the official SDK page through the same records", async () => {
  const { edge, standIn } = await start();
  const ours = [];
  let cursor: string | undefined;
  do {
    const { data, page } = await edge.call(READ, { path: RECORDS, query: { per_page: 4 }, cursor });
    ours.push(...data.result);
    cursor = page.nextCursor;
  } while (cursor);
  const sdk = new Cloudflare({
    baseURL: `${standIn.url}/client/v4`,
    apiToken: standIn.credential,
    maxRetries: 0,
  });
  const theirs = [];
  for await (const record of sdk.dns.records.list({ zone_id: standIn.zoneId, per_page: 4 }))
    theirs.push(record);
  expect(ours).toHaveLength(11);
  expect(ours).toEqual(theirs);
});

test("a pinned connector purges its zone's cache and sees no other zone", async () => {
  const { edge, standIn } = await start({ pin: true });
  const purge = { method: "POST", path: "/zones/{zone_id}/purge_cache" };
  const { data } = await edge.call(WRITE, {
    ...purge,
    body: { files: ["https://larkspur.example.com/menu"] },
  });
  expect(data.result).toEqual({ id: standIn.zoneId });
  expect(await edge.failure(WRITE, { ...purge, body: {} })).toMatchObject({ code: "invalid_args" });
  expect((await edge.call(READ, { path: "/zones" })).data.result).toMatchObject([{ id: standIn.zoneId }]);
});

test("what the stand-in lacks, it says that it lacks", async () => {
  const { edge } = await start();
  for (const args of [
    { path: "/accounts/{account_id}/workers/scripts" },
    { path: RECORDS, query: { order: "ttl" } },
  ])
    expect((await edge.failure(READ, args)).message).toMatch(/stand-in for Cloudflare lacks/);
});

test("another token is not accepted", async () => {
  const { edge } = await start({ credential: "another-token" });
  expect(await edge.failure("list_zones")).toMatchObject({ code: "auth_required" });
});
