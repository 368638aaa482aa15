import { describe, expect, test } from "vitest";
import {
  ACCOUNT,
  connect,
  envelope,
  OTHER_ACCOUNT,
  OTHER_ZONE,
  READ,
  start,
  WRITE,
  ZONE,
} from "./connect.ts";

const A = "/accounts/{account_id}";
const zone = (id: string, account: string) => ({ id, name: `${id}.example`, account: { id: account } });
const WHOLE_ACCOUNT = { pin: true, zoneId: undefined };
const policy = (resource: string) => ({
  name: "t",
  policies: [{ effect: "allow", permission_groups: [{ id: "g" }], resources: { [resource]: "*" } }],
});

test.each([
  [{ pin: true }, /pin is true, so accountId or zoneId is required/],
  [{ pin: {} }, /must list accounts, zones or both/],
  [{ pin: { zones: [] } }, /at least one id/],
  [{ pin: { accounts: [ACCOUNT] }, accountId: OTHER_ACCOUNT }, /accountId is not in pin.accounts/],
  [{ zoneId: "example.com" }, /zoneId must be an id/],
])("the options %j are refused", (options, message) => {
  expect(() => connect(options)).toThrow(message);
});

describe("pinned to an account and a zone", () => {
  test.each([
    ["another account's path", READ, { path: `/accounts/${OTHER_ACCOUNT}/members` }],
    ["another zone's path", READ, { path: `/zones/${OTHER_ZONE}/dns_records` }],
    [
      "a second id in the path",
      WRITE,
      { method: "PUT", path: `${A}/addressing/address_maps/m/accounts/${OTHER_ACCOUNT}` },
    ],
    ["a zone in the query", READ, { path: "/certificates", query: { zone_id: OTHER_ZONE } }],
    ["an account in a dotted query", READ, { path: "/zones", query: { "account.id": OTHER_ACCOUNT } }],
    [
      "a zone in the body",
      WRITE,
      {
        method: "PUT",
        path: `${A}/workers/domains`,
        body: { hostname: "a.example", service: "s", zone_id: OTHER_ZONE },
      },
    ],
    [
      "a hostname with no zone",
      WRITE,
      { method: "PUT", path: `${A}/workers/domains`, body: { hostname: "a.example", service: "s" } },
    ],
    [
      "a zone in a list",
      WRITE,
      { method: "POST", path: `${A}/dns_settings/views`, body: { name: "v", zones: [ZONE, OTHER_ZONE] } },
    ],
    [
      "a zone in a body given as text",
      WRITE,
      { method: "POST", path: `${A}/rum/site_info`, body: `{"zone_tag":"${OTHER_ZONE}"}` },
    ],
    [
      "a token for every zone",
      WRITE,
      { method: "POST", path: `${A}/tokens`, body: policy("com.cloudflare.api.account.zone.*") },
    ],
    [
      "a new zone",
      WRITE,
      { method: "POST", path: "/zones", body: { name: "example.org", account: { id: ACCOUNT } } },
    ],
    ["deleting the account", WRITE, { method: "DELETE", path: A }],
    ["the user's tokens", READ, { path: "/user/tokens" }],
    ["an organization", READ, { path: "/organizations" }],
    ["a certificate by its id alone", WRITE, { method: "DELETE", path: "/certificates/c1" }],
    ["a named tool's argument", "list_zones", { accountId: OTHER_ACCOUNT }],
  ])("%s is refused, and nothing is sent", async (_name, tool, args) => {
    const error = await (await start({ pin: true })).failure(tool, args);
    expect(error).toMatchObject({ code: "invalid_args", sent: 0 });
    expect(error.message).toContain(`pinned to account ${ACCOUNT} and zone ${ZONE}`);
  });

  test("no operation reaches another account or zone by its path", { timeout: 60_000 }, async () => {
    const edge = await start({ pin: true });
    const { vendor, index } = edge.session;
    const scoped = index.operations.filter(({ route }) => /^\/(accounts|zones)\/\{/.test(route.path));
    expect(scoped.length).toBeGreaterThan(2400);
    for (const { key, route, effect } of scoped) {
      const params = { [/\{(\w+)\}/.exec(route.path)?.[1] as string]: OTHER_ZONE };
      const request = {
        operation: key,
        route,
        effect,
        params,
        query: {},
        headers: {},
        body: undefined,
        extras: {},
      };
      await expect(vendor.check?.(request, edge.session.lookup(edge.context())), key).rejects.toThrow(
        /pinned to/,
      );
    }
    expect(edge.vendor.requests).toEqual([]);
  });

  test("a mistyped id is answered with the pinned one", async () => {
    const error = await (await start({ pin: true })).failure(READ, { path: `/zones/${ZONE.slice(1)}` });
    expect(error.message).toContain(`Did you mean ${ZONE}?`);
  });

  test.each([
    [READ, { path: "/zones/{zone_id}/dns_records" }],
    [READ, { path: "/ips" }],
    [
      WRITE,
      { method: "POST", path: `${A}/queues/q/messages`, body: { body: { account_id: "a customer's" } } },
    ],
    ["verify_credential", {}],
  ])("%s %j costs one request", async (tool, args) => {
    const edge = await start({ pin: true });
    await edge.call(tool, args);
    expect(edge.vendor.requests).toHaveLength(1);
  });

  test("lists lose other rows and their counts before fields selects, and still continue", async () => {
    const edge = await start({ pin: true });
    const info = { page: 1, per_page: 5, count: 2, total_count: 7, total_pages: 2 };
    edge.vendor.queue(envelope([zone(OTHER_ZONE, ACCOUNT), zone(ZONE, ACCOUNT)], info));
    const { data, page } = await edge.call(READ, { path: "/zones", fields: ["result.name", "result_info"] });
    expect(data).toEqual({ result: [{ name: `${ZONE}.example` }], result_info: { page: 1, per_page: 5 } });
    expect(page).toEqual({ hasMore: true, nextCursor: expect.any(String), param: "page", in: "query" });

    edge.vendor.queue(envelope([{ id: OTHER_ACCOUNT }, { id: ACCOUNT }], { total_count: 2, total_pages: 1 }));
    expect(await edge.call("list_accounts")).toEqual({ items: [{ id: ACCOUNT }], page: { hasMore: false } });
  });

  test("list_zones reads the pinned zones by id", async () => {
    const edge = await start({ pin: true });
    edge.vendor.queue(envelope(zone(ZONE, ACCOUNT)));
    expect(await edge.call("list_zones")).toMatchObject({
      items: [{ id: ZONE }],
      page: { hasMore: false, total: 1 },
    });
    expect(edge.vendor.last.path).toBe(`/client/v4/zones/${ZONE}`);
  });

  test("the account's records of another zone are neither listed, read nor changed", async () => {
    const edge = await start({ pin: true });
    const [ours, theirs] = [
      { id: "d1", zone_id: ZONE },
      { id: "d2", zone_id: OTHER_ZONE },
    ];
    const path = `${A}/workers/domains/d2`;
    edge.vendor.queue(envelope([ours, theirs]), envelope(theirs), envelope(theirs));
    expect((await edge.call(READ, { path: `${A}/workers/domains` })).data.result).toEqual([ours]);
    expect((await edge.failure(READ, { path })).message).toMatch(/outside the pin/);
    expect((await edge.failure(WRITE, { method: "DELETE", path })).message).toMatch(/outside the pin/);
    expect(edge.vendor.requests.map(({ method }) => method)).toEqual(["GET", "GET", "GET"]);
  });

  test("the user's record says who we are and no more", async () => {
    const edge = await start({ pin: true });
    edge.vendor.queue(
      envelope({ id: "u", email: "ops@example.com", organizations: [{ id: OTHER_ACCOUNT }] }),
    );
    expect((await edge.call(READ, { path: "/user" })).data).toEqual({
      result: { id: "u", email: "ops@example.com" },
    });
  });
});

describe("pinned to a whole account", () => {
  const purge = { method: "POST", path: `/zones/${ZONE}/purge_cache`, body: { purge_everything: true } };

  test("a zone's owner is looked up once", async () => {
    const edge = await start(WHOLE_ACCOUNT);
    edge.vendor.queue(envelope(zone(ZONE, ACCOUNT)));
    await edge.call(WRITE, purge);
    await edge.call(WRITE, purge);
    expect(edge.vendor.requests.map(({ method }) => method)).toEqual(["GET", "POST", "POST"]);
  });

  test.each([
    ["another account's", envelope(zone(ZONE, OTHER_ACCOUNT)), "invalid_args"],
    ["of no stated account", envelope({ id: ZONE }), "invalid_args"],
    ["not found", { status: 404, json: {} }, "invalid_args"],
    ["not readable", { status: 403, json: {} }, "auth_required"],
  ])("a zone that is %s gets no write", async (_name, reply, code) => {
    const edge = await start(WHOLE_ACCOUNT);
    edge.vendor.queue(reply);
    expect(await edge.failure(WRITE, purge)).toMatchObject({ code, sent: 1 });
    expect(edge.vendor.last.method).toBe("GET");
  });

  test("the zone list is narrowed at Cloudflare, and filtered whatever it answers", async () => {
    const edge = await start(WHOLE_ACCOUNT);
    edge.vendor.queue(envelope([zone(ZONE, ACCOUNT), zone(OTHER_ZONE, OTHER_ACCOUNT)]));
    expect((await edge.call("list_zones")).items).toMatchObject([{ id: ZONE }]);
    expect(edge.vendor.last.query.get("account.id")).toBe(ACCOUNT);
  });

  test("a zone is created only in the account", async () => {
    const edge = await start(WHOLE_ACCOUNT);
    const create = (account: object) => ({
      method: "POST",
      path: "/zones",
      body: { name: "example.org", account },
    });
    for (const account of [{}, { id: OTHER_ACCOUNT }])
      expect(await edge.failure(WRITE, create(account))).toMatchObject({ sent: 0 });
    expect(await edge.call(WRITE, create({ id: ACCOUNT }))).toMatchObject({ status: 200 });
  });
});

test("pinned to listed zones, the account is closed but can verify its token", async () => {
  const edge = await start({ pin: { zones: [ZONE, OTHER_ZONE] }, credential: `cfat_${"x".repeat(48)}` });
  expect(await edge.failure(READ, { path: `${A}/members` })).toMatchObject({ code: "invalid_args", sent: 0 });
  expect(await edge.call(READ, { path: `/zones/${OTHER_ZONE}` })).toMatchObject({ status: 200 });
  expect(await edge.call("verify_credential")).toMatchObject({ kind: "account_token", pinned: true });
});
