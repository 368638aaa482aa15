import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ccb } from "@connecta/ccb";
import { stripe } from "@connecta/stripe";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createConnecta } from "../src/index.ts";
import { gatewayOf } from "../src/node/connecta.ts";
import { runMetaTool } from "../src/tools/meta-tools.ts";
import { APP, expired, oauthVendor, whoIs } from "./oauth-server.ts";
import { billingOptions, deploy, scratch } from "./support.ts";

const NEEDS_LINK = { code: "auth_required", message: expect.stringContaining("authorize_connector") };
const authorize = (agent, connector = "church") => agent.use("authorize_connector", { connector });
const addNote = (agent) =>
  agent.write("church.ccb_api_write", {
    method: "POST",
    path: "/individuals/42/notes",
    body: { note: "Called" },
  });

async function start(options = {}, settings = {}) {
  const server = await oauthVendor();
  const directory = scratch();
  const another = (more = {}) =>
    deploy({
      vendor: server.vendor,
      directory,
      connectors: (vendor) => [
        ccb("church", { ...server.options, ...options, ...more }),
        stripe("billing", billingOptions(vendor)),
      ],
      ...settings,
    });
  return { ...(await another()), server, another };
}

describe("connecting", () => {
  test("a link connects the account for every caller, and no token is readable anywhere", async () => {
    const { server, agent, as, directory, logged, vendor } = await start({ subdomain: "grace" });
    expect(await whoIs(agent)).toMatchObject(NEEDS_LINK);
    expect(vendor.requests).toEqual([]);

    const { url } = (await authorize(agent)).data;
    expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
      code_challenge_method: "S256",
      subdomain: "grace",
    });
    expect(url).not.toContain(APP.clientSecret);
    const page = await fetch(await server.consent(url));
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining("<h1>Connected</h1>")]);
    expect([await whoIs(agent), await whoIs(await as("bob"))]).toEqual(["Ruth", "Ruth"]);
    expect(server.tokenRequests).toMatchObject([
      { accept: "application/vnd.ccbchurch.v2+json", subdomain: "grace" },
    ]);

    const [{ access_token, refresh_token }] = server.issued;
    vendor.queue({ json: { name: `${access_token} ${refresh_token}` } });
    expect(await whoIs(agent)).toBe("[redacted] [redacted]");
    vendor.queue({ json: { logs: [{ line: `Bearer ${access_token}`, [refresh_token]: 1 }], id: "a" } });
    expect((await agent.get("/v1/balance")).data.data).toEqual({
      logs: [{ line: "Bearer [redacted]", "[redacted]": 1 }],
      id: "a",
    });
    const kept = readdirSync(directory).map((name) => readFileSync(join(directory, name), "latin1"));
    for (const secret of [
      access_token,
      refresh_token,
      server.tokenRequests[0].code_verifier,
      new URL(url).searchParams.get("state"),
    ])
      expect([...kept, ...logged].join()).not.toContain(secret);
  });

  test("a warm call does not read the store for its token", async () => {
    const { server, agent, gateway } = await start();
    await server.connect(agent);
    gateway.credentials.stop();
    await whoIs(agent);
    const reads = [vi.spyOn(gateway.store, "getAccount"), vi.spyOn(gateway.store, "vaultVersion")];
    expect(await whoIs(agent)).toBe("Ruth");
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });

  test("a state works once, even when two gateways get it together", async () => {
    const { server, agent, another } = await start();
    const callback = await server.consent((await authorize(agent)).data.url);
    const elsewhere = new URL(callback.pathname + callback.search, (await another()).url);
    const pages = await Promise.all([fetch(callback), fetch(elsewhere), fetch(callback)]);
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    expect(server.tokenRequests).toHaveLength(1);
    expect(await whoIs(agent)).toBe("Ruth");
  });

  test("a wrong state, connector or method redeems nothing and leaves the link open", async () => {
    const { server, agent } = await start();
    const { href } = await server.consent((await authorize(agent)).data.url);
    const statuses = [
      await fetch(href.replace("state=", "state=x")),
      await fetch(href.replace("state=", "other=")),
      await fetch(href.replace("/church", "/billing")),
      await fetch(href, { method: "HEAD" }),
    ].map(({ status }) => status);
    expect([statuses, server.tokenRequests]).toEqual([[400, 400, 400, 405], []]);
    expect((await fetch(href)).status).toBe(200);
  });

  test("a link expires", async () => {
    const { server, agent, directory } = await start();
    const callback = await server.consent((await authorize(agent)).data.url);
    const db = new DatabaseSync(join(directory, "store.db"));
    db.exec("UPDATE links SET expires_at = expires_at - 600000");
    db.close();
    expect(await (await fetch(callback)).text()).toContain("has expired");
    expect(server.tokenRequests).toEqual([]);
  });

  test("a code does not work with another link's state", async () => {
    const { server, agent } = await start();
    const callback = await server.consent((await authorize(agent)).data.url);
    callback.searchParams.set("state", new URL((await authorize(agent)).data.url).searchParams.get("state"));
    expect(await (await fetch(callback)).text()).toContain("invalid_grant");
    expect(await whoIs(agent)).toMatchObject(NEEDS_LINK);
  });

  test("a refusal is shown as text", async () => {
    const { agent } = await start();
    const link = new URL((await authorize(agent)).data.url).searchParams;
    const query = new URLSearchParams({
      state: link.get("state"),
      error: "access_denied",
      error_description: '<b>"No"</b> & no',
    });
    const page = await fetch(`${link.get("redirect_uri")}?${query}`);
    expect(page.status).toBe(400);
    expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(await page.text()).toContain("access_denied (&#60;b&#62;&#34;No&#34;&#60;/b&#62; &#38; no)");
  });

  test("a token endpoint's redirect is not followed, and its echo of a secret is not shown", async () => {
    const { server, agent, vendor } = await start();
    server.spoil(
      () => ({ status: 307, headers: { location: `${vendor.url}/elsewhere` } }),
      () => ({
        status: 401,
        json: { error: "invalid_client", error_description: `Not ${APP.clientSecret}` },
      }),
    );
    expect(await (await server.connect(agent)).text()).toContain("HTTP 307");
    expect(await (await server.connect(agent)).text()).toContain("Not [redacted]");
    expect([server.tokenRequests.length, vendor.requests]).toEqual([2, []]);
  });

  test("behind a proxy, the redirect URI is under publicUrl", async () => {
    const { server, agent, url } = await start({}, { publicUrl: "https://gateway.example/base/" });
    const callback = await server.consent((await authorize(agent)).data.url);
    expect(callback.origin + callback.pathname).toBe("https://gateway.example/base/oauth/callback/church");
    expect((await fetch(new URL(`/oauth/callback/church${callback.search}`, url))).status).toBe(200);
  });

  test("a connector without OAuth, without an app, or outside the pool has no link", async () => {
    const pools = { staff: { tools: ["*"], readOnly: true }, finance: { tools: ["billing.*"] } };
    const { agent, as } = await start({ credential: undefined }, { pools });
    expect((await authorize(agent, "billing")).error).toMatchObject({
      code: "invalid_args",
      message: expect.stringContaining("does not use OAuth"),
    });
    expect((await authorize(agent)).error).toMatchObject({
      code: "auth_required",
      message: expect.stringContaining("no credential"),
    });
    expect((await authorize(await as("finance"))).error.code).toBe("unknown_address");
  });

  test("without a sender of its own, a deployment gives no link", async () => {
    const connectors = [ccb("church", (await oauthVendor()).options)];
    const connecta = createConnecta({
      connectors,
      store: join(scratch(), "store.db"),
      publicUrl: "https://gateway.example",
    });
    onTestFinished(() => connecta.close());
    const gateway = await gatewayOf(connecta);
    const { error } = await runMetaTool(gateway, gateway.callers.local("me"), "authorize_connector", {
      connector: "church",
    });
    expect(error.message).toContain("listen()");
  });
});

describe("whose account", () => {
  test("a working account is swapped neither by a new link nor by an earlier one", async () => {
    const { server, agent, as } = await start();
    const earlier = (await authorize(await as("bob"))).data.url;
    await server.connect(agent);
    expect((await authorize(agent)).data).toEqual({
      connected: true,
      next: expect.stringContaining("credential connect church"),
    });
    expect(await (await fetch(await server.consent(earlier, "Sam"))).text()).toContain("already connected");
    expect([await whoIs(agent), server.tokenRequests.length]).toEqual(["Ruth", 1]);
  });

  test("of two links that are redeemed together, the later is turned away", async () => {
    const { server, agent } = await start();
    const [first, second] = [(await authorize(agent)).data.url, (await authorize(agent)).data.url];
    server.spoil(async (forward) => {
      await fetch(await server.consent(second, "Ruth"));
      return forward();
    });
    expect((await fetch(await server.consent(first, "Sam"))).status).toBe(400);
    expect(await whoIs(agent)).toBe("Ruth");
  });

  test("with operatorOnly, an agent gets no link at all", async () => {
    const { agent } = await start({ oauth: { operatorOnly: true } });
    expect((await authorize(agent)).error.message).toContain("connecta credential connect church");
  });

  test("tokens, cursors and writes stay with the caller that owns them", async () => {
    const { server, agent: alice, as, vendor } = await start({ oauth: { owner: "caller" } });
    const bob = await as("bob");
    await server.connect(alice, "Ruth");
    expect([await whoIs(alice), await whoIs(bob)]).toMatchObject(["Ruth", NEEDS_LINK]);
    await server.connect(bob, "Sam");
    expect(await Promise.all([alice, bob, alice, bob].map(whoIs))).toEqual(["Ruth", "Sam", "Ruth", "Sam"]);

    const cursor = (await alice.read("church.list_groups", {})).data.page.nextCursor;
    expect((await bob.read("church.list_groups", { cursor })).error.code).toBe("invalid_args");
    expect((await alice.read("church.list_groups", { cursor })).data.items).toHaveLength(1);

    const writes = [await addNote(alice), await addNote(bob), await addNote(bob)];
    expect(writes.map(({ data, write }) => [data.data.name, write.replayed])).toEqual([
      ["Ruth", undefined],
      ["Sam", undefined],
      ["Sam", true],
    ]);
    expect(vendor.requests.filter(({ method }) => method === "POST")).toHaveLength(2);
  });

  test("a new token with a revoked one's name does not inherit its account", async () => {
    const { server, gateway, as } = await start({ oauth: { owner: "caller" } });
    await server.connect(await as("bob"));
    await gateway.store.addToken("hash", { name: "bob" });
    await gateway.store.revokeToken("bob");
    expect(await gateway.store.listAccounts()).toEqual([]);
  });

  test.each([{ scopes: ["read:individuals"] }, { mode: "live" }, { oauth: { owner: "caller" } }])(
    "tokens do not carry over to a configuration with %j",
    async (change) => {
      const { server, agent, another } = await start();
      await server.connect(agent);
      const changed = (await another(change)).agent;
      expect(await whoIs(changed)).toMatchObject(NEEDS_LINK);
      expect((await server.connect(changed)).status).toBe(200);
    },
  );
});

describe("refreshing", () => {
  async function due(options = {}) {
    const started = await start(options);
    started.server.spoil(expired);
    await started.server.connect(started.agent);
    return started;
  }

  test("the server revokes the grant when a spent refresh token comes back", async () => {
    const { server, agent, vendor } = await due();
    await whoIs(agent);
    await fetch(`${vendor.url}/oauth/token`, {
      method: "POST",
      body: new URLSearchParams(server.refreshes()[0]),
    });
    expect(server.revoked).toHaveLength(1);
    expect(await whoIs(agent)).toMatchObject(NEEDS_LINK);
    expect((await server.connect(agent, "Sam")).status).toBe(200);
    expect(await whoIs(agent)).toBe("Sam");
  });

  test("many calls at two gateways on one store make one refresh", async () => {
    const { server, agent, another } = await due();
    const second = await another();
    const readsThere = vi.spyOn(second.gateway.store, "getAccount");
    // The refresh is held open until the other gateway has come to wait for it.
    server.spoil(async (forward) => {
      await vi.waitFor(() => expect(readsThere).toHaveBeenCalled(), { interval: 5, timeout: 4000 });
      return forward();
    });
    const names = await Promise.all(
      Array.from({ length: 20 }, (_, index) => whoIs(index % 2 ? agent : second.agent)),
    );
    expect(names).toEqual(Array(20).fill("Ruth"));
    expect([server.refreshes().length, server.revoked]).toEqual([1, []]);
  });

  test("gateways that take turns never send a token twice", async () => {
    const { server, agent, another } = await due();
    const other = (await another()).agent;
    server.spoil(expired, expired, expired);
    for (const next of [agent, other, agent, other, agent]) expect(await whoIs(next)).toBe("Ruth");
    expect(server.refreshes().map(({ refresh_token }) => refresh_token)).toEqual(
      server.issued.slice(0, 4).map(({ refresh_token }) => refresh_token),
    );
  });

  test("the new token is stored before it is used, whatever becomes of the call", async () => {
    const { server, agent, gateway, vendor, another } = await due();
    let stateAtUse: unknown;
    vendor.handle(async ({ method }) => {
      if (method !== "POST") return undefined;
      stateAtUse = (await gateway.store.listAccounts())[0].state;
      return { fault: "drop" };
    });
    vi.spyOn(gateway.store, "endRefresh").mockRejectedValueOnce(new Error("busy"));
    expect((await addNote(agent)).error.code).toBe("write_outcome_unknown");
    expect([stateAtUse, await whoIs((await another()).agent), server.refreshes().length]).toEqual([
      "connected",
      "Ruth",
      1,
    ]);
  });

  test.each([
    ["a dropped connection", { fault: "drop" }],
    ["a reply that breaks off", { json: { access_token: "abcdefgh" }, fault: "cut" }],
    ["silence", { fault: "hang" }],
    ["a 503", { status: 503, json: { error: "invalid_client" } }],
    ["a page of HTML", { headers: { "content-type": "text/html" }, body: "<p>OK</p>" }],
    ["an empty success", { status: 204 }],
  ])("after %s the token is never sent again, and a new link mends it", async (_name, reply) => {
    const { server, agent, another, vendor } = await due({
      timeoutMs: reply.fault === "hang" ? 500 : undefined,
    });
    server.spoil(async (forward) => (await forward()) && reply);
    const other = (await another()).agent;
    expect([(await addNote(agent)).error, await whoIs(agent), await whoIs(other)]).toMatchObject(
      Array(3).fill(NEEDS_LINK),
    );
    expect([server.refreshes().length, server.revoked, vendor.requests]).toEqual([1, [], []]);
    await server.connect(agent);
    expect(await whoIs(other)).toBe("Ruth");
  });

  test("a refresh that never left is made later", async () => {
    const { server, agent, gateway } = await due();
    const gone = await oauthVendor();
    const closedOrigin = gone.vendor.url;
    await gone.vendor.close();
    const send = gateway.sender.send.bind(gateway.sender);
    vi.spyOn(gateway.sender, "send").mockImplementationOnce((request) =>
      send({ ...request, origin: closedOrigin }),
    );
    expect(await whoIs(agent)).toMatchObject({ code: "unavailable", retryable: true });
    expect([await whoIs(agent), server.refreshes().length]).toEqual(["Ruth", 1]);
  });

  test("a wrong client secret or a rate limit does not cost the account", async () => {
    const { server, agent, another } = await due();
    const mistyped = await another({ credential: { ...APP, clientSecret: "not-the-secret" } });
    expect((await whoIs(mistyped.agent)).message).toContain("check this connector's credential");
    server.spoil(() => ({ status: 429 }));
    expect([await whoIs(agent), await whoIs(agent)]).toMatchObject([{ code: "rate_limited" }, "Ruth"]);
  });

  test("a refresh token that is not rotated is kept, and a faulty ID token is ignored", async () => {
    const { server, agent } = await due();
    const { access_token, refresh_token } = server.issued[0];
    server.spoil(() => ({ json: { access_token, token_type: "Bearer", expires_in: 0, id_token: "x" } }));
    expect([await whoIs(agent), await whoIs(agent)]).toEqual(["Ruth", "Ruth"]);
    expect(server.refreshes()).toMatchObject([{ refresh_token }, { refresh_token }]);
  });

  test("an access token that ends early is renewed within a read, and between two calls of a write", async () => {
    const { server, agent, another, vendor } = await start();
    await server.connect(agent);
    const other = (await another()).agent;
    await Promise.all([whoIs(agent), whoIs(other)]);
    await server.endAccess();
    expect(await whoIs(agent)).toBe("Ruth");
    vendor.reset();
    expect([(await addNote(other)).error, vendor.requests.length]).toMatchObject([NEEDS_LINK, 1]);
    expect((await addNote(other)).data.status).toBe(200);
    expect(server.refreshes()).toHaveLength(1);
  });

  test("a 401 that no token mends does not make a refresh for each call", async () => {
    const { server, agent, vendor } = await start();
    await server.connect(agent);
    vendor.handle(() => ({ status: 401 }));
    for (let call = 0; call < 4; call++) expect(await whoIs(agent)).toMatchObject(NEEDS_LINK);
    expect(server.refreshes()).toHaveLength(1);
  });

  test("a refresh cannot bring back an account that was disconnected meanwhile", async () => {
    const { server, agent, gateway } = await due();
    server.spoil(async (forward) => (await gateway.store.disconnectAccounts("church")) && forward());
    expect([await whoIs(agent), await gateway.store.listAccounts()]).toMatchObject([NEEDS_LINK, []]);
  });

  test("closing waits for a refresh that its caller has given up on", async () => {
    const server = await oauthVendor();
    const settings = {
      vendor: server.vendor,
      directory: scratch(),
      connectors: () => [ccb("church", server.options)],
    };
    const [lasting, hasty] = [
      await deploy(settings),
      await deploy({ ...settings, limits: { answerMs: 40 } }),
    ];
    const held = Promise.withResolvers();
    server.spoil(expired, (forward) => held.promise.then(() => forward()));
    await server.connect(lasting.agent);
    expect(await whoIs(hasty.agent)).toMatchObject({ code: "unavailable" });
    const closed = hasty.gateway.close();
    held.resolve();
    await closed;
    expect([await whoIs(lasting.agent), server.refreshes().length]).toEqual(["Ruth", 1]);
  });
});
