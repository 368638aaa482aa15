import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listPeople, revokeAccess } from "../src/operator/people.ts";
import { CALLBACK, DAY, deskOf, MINUTE, team, visitor } from "./sign-in-support.ts";
import { agentAt, deploy, tokenOf } from "./support.ts";

const [OK, REFUSED] = [
  [200, 200],
  [401, 401],
];
const INVALID_GRANT = { status: 400, error: "invalid_grant" };

async function signedIn(options) {
  const site = await team(options);
  const [browser, app] = [await site.invited(), await site.newApp()];
  return { ...site, browser, chat: app, tokens: await app.signIn(browser) };
}

describe("discovery", () => {
  test("a 401 leads to the metadata, which is made from publicUrl and not from the request", async () => {
    const { base, ping, replicas } = await team();
    const pointer = `resource_metadata="${base}/.well-known/oauth-protected-resource/mcp"`;
    expect((await ping()).headers.get("www-authenticate")).toBe(`Bearer realm="connecta", ${pointer}`);
    expect((await ping("wrong")).headers.get("www-authenticate")).toBe(
      `Bearer realm="connecta", error="invalid_token", ${pointer}`,
    );
    const get = (path) =>
      fetch(new URL(path, replicas[0].url), { headers: { "x-forwarded-host": "other.example" } });
    expect(await (await get("/.well-known/oauth-protected-resource/mcp")).json()).toMatchObject({
      resource: `${base}/mcp`,
      authorization_servers: [base],
    });
    const metadata = await get("/.well-known/oauth-authorization-server");
    expect(metadata.headers.get("access-control-allow-origin")).toBe("*");
    expect(await metadata.json()).toMatchObject({
      issuer: base,
      token_endpoint: `${base}/sign-in/token`,
      code_challenge_methods_supported: ["S256"],
      client_id_metadata_document_supported: true,
    });
  });

  test("nothing is served until the operator turns sign-in on", async () => {
    const { url } = await deploy({ publicUrl: "https://gateway.example" });
    for (const path of [
      "/.well-known/oauth-protected-resource",
      "/.well-known/oauth-authorization-server",
      "/sign-in/authorize",
    ])
      expect((await fetch(new URL(path, url))).status).toBe(404);
    expect((await fetch(new URL("/sign-in/register", url), { method: "POST", body: "{}" })).status).toBe(404);
  });
});

describe("tokens", () => {
  test("an invited person is a caller of their own, in their pool, on every replica", async () => {
    const site = await team();
    const tokens = await (await site.newApp()).signIn(await site.invited("finance", "support"));
    expect(tokens).toMatchObject({
      token_type: "Bearer",
      expires_in: 900,
      refresh_token: expect.any(String),
    });
    expect(tokens.id_token).toBeUndefined();
    expect(await site.statuses(tokens.access_token)).toEqual(OK);
    expect(await site.whoIs(tokens.access_token)).toEqual(["person:finance", "support"]);
    expect(await site.whoIs(tokenOf("finance"))).toEqual(["finance", "finance"]);
    const agent = await agentAt(site.url, tokens.access_token);
    expect((await agent.get("/v1/balance")).data.status).toBe(200);
    expect((await agent.refund()).error).toBeDefined();
    expect(site.vendor.requests).toHaveLength(1);
  });

  test("an access token expires on time, even one just checked, and nothing else passes for one", async () => {
    const { tokens, statuses, pass, chat, browser } = await signedIn();
    for (const other of [tokens.refresh_token, await chat.code(browser)])
      expect(await statuses(other)).toEqual(REFUSED);
    expect(await chat.refresh(tokens.access_token)).toMatchObject(INVALID_GRANT);
    pass(14 * MINUTE);
    expect(await statuses(tokens.access_token)).toEqual(OK);
    pass(MINUTE);
    expect(await statuses(tokens.access_token)).toEqual(REFUSED);
    expect(await statuses((await chat.refresh(tokens.refresh_token)).access_token)).toEqual(OK);
  });

  test("refreshing does not outlast the consent, and the client stays registered", async () => {
    const { tokens, pass, chat, browser } = await signedIn();
    pass(29 * DAY);
    const later = await chat.refresh(tokens.refresh_token);
    expect(later.status).toBe(200);
    pass(DAY);
    expect(await chat.refresh(later.refresh_token)).toMatchObject(INVALID_GRANT);
    expect((await chat.signIn(browser)).status).toBe(200);
  });

  test("a token is for one audience", async () => {
    const { tokens, chat, browser, replica, ping, base } = await signedIn();
    const resource = "https://other.example/mcp";
    expect((await browser.open(chat.link({ resource }))).text).toContain("invalid_target");
    expect(await chat.refresh(tokens.refresh_token, { resource })).toMatchObject({ error: "invalid_target" });
    expect(await chat.redeem(await chat.code(browser), { resource })).toMatchObject({
      error: "invalid_target",
    });
    for (const spelling of [undefined, base, `${base.toUpperCase()}/mcp/`]) {
      const issued = await chat.redeem(await chat.code(browser, { resource: spelling }), {
        resource: spelling,
      });
      expect((await ping(issued.access_token)).status).toBe(200);
    }
    const elsewhere = await replica({ publicUrl: "https://other.example" });
    expect((await ping(tokens.access_token, elsewhere.url)).status).toBe(401);
  });

  test("a token has nothing once sign-in is turned off or its pool is removed", async () => {
    const { tokens, replica, ping } = await signedIn();
    for (const change of [
      { auth: { signIn: undefined } },
      { pools: { finance: { tools: ["*"] } } },
      { pools: undefined },
    ])
      expect((await ping(tokens.access_token, (await replica(change)).url)).status).toBe(401);
  });

  test("a refresh token that comes back ends its whole family, and no other", async () => {
    const { tokens, chat, browser, statuses, logged, pass } = await signedIn();
    const other = await chat.signIn(browser);
    const next = await chat.refresh(tokens.refresh_token);
    expect(next.refresh_token).not.toBe(tokens.refresh_token);
    pass(5000);
    expect(await chat.refresh(tokens.refresh_token)).toMatchObject(INVALID_GRANT);
    expect(await chat.refresh(next.refresh_token)).toMatchObject(INVALID_GRANT);
    expect(await statuses(next.access_token)).toEqual(REFUSED);
    expect(await statuses(other.access_token)).toEqual(OK);
    expect(logged()).toContain("A refresh token of person:ana was used twice");
  });

  test("one refresh request sent many times at once is one refresh, and a straggler gets the newest pair", async () => {
    const { tokens, chat, statuses } = await signedIn();
    const pairOf = ({ access_token, refresh_token }) => ({ access_token, refresh_token });
    const answers = (
      await Promise.all(Array.from({ length: 6 }, () => chat.refresh(tokens.refresh_token)))
    ).map(pairOf);
    expect(answers).toEqual(Array(6).fill(answers[0]));
    const next = await chat.refresh(answers[0].refresh_token);
    expect(pairOf(await chat.refresh(tokens.refresh_token))).toEqual(pairOf(next));
    expect(await statuses(next.access_token)).toEqual(OK);
    await chat.revoke(next.access_token);
    expect(await chat.refresh(tokens.refresh_token)).toMatchObject(INVALID_GRANT);
  });

  test("a refresh's answer is not repeated to a request without the client's secret", async () => {
    const site = await team();
    const { client_id, client_secret } = await site.register({
      token_endpoint_auth_method: "client_secret_post",
    });
    const app = site.app(client_id);
    const { refresh_token } = await app.redeem(await app.code(await site.invited()), { client_secret });
    expect((await app.refresh(refresh_token, { client_secret })).status).toBe(200);
    for (const wrong of [undefined, "wrong", "wrong"])
      expect((await app.refresh(refresh_token, { client_secret: wrong })).error).toBe("invalid_client");
  });

  test("with no grace, a code or a refresh token sent to both replicas at once leaves no token alive", async () => {
    const { tokens, chat, browser, statuses } = await signedIn({ signIn: { refreshGraceSeconds: 0 } });
    const code = await chat.code(browser);
    for (const use of [() => chat.refresh(tokens.refresh_token), () => chat.redeem(code)]) {
      const issued = (await Promise.all(Array.from({ length: 6 }, use))).filter(
        ({ error }) => error !== "invalid_grant",
      );
      expect(issued.length).toBeLessThanOrEqual(1);
      for (const { access_token } of issued) expect(await statuses(access_token)).toEqual(REFUSED);
    }
  });

  test("a code needs its verifier, its client and its address, lasts a minute, and works once", async () => {
    const { chat, browser, statuses, newApp, pass } = await signedIn();
    const code = await chat.code(browser);
    const wrong = [
      { code_verifier: "x".repeat(43) },
      { code_verifier: undefined },
      { client_id: (await newApp()).client_id },
      { redirect_uri: `${CALLBACK}/2` },
    ];
    for (const change of wrong) expect(await chat.redeem(code, change)).toMatchObject(INVALID_GRANT);
    const tokens = await chat.redeem(code);
    expect(tokens.status).toBe(200);
    expect(await chat.redeem(code)).toMatchObject(INVALID_GRANT);
    expect(await statuses(tokens.access_token)).toEqual(REFUSED);
    const old = await chat.code(browser);
    pass(MINUTE);
    expect(await chat.redeem(old)).toMatchObject(INVALID_GRANT);
  });

  test.each([
    ["the client, by its access token", ({ chat, tokens }) => chat.revoke(tokens.access_token)],
    ["the client, by its refresh token", ({ chat, tokens }) => chat.revoke(tokens.refresh_token)],
    ["the operator, by the person", ({ gateway }) => revokeAccess(deskOf(gateway), "ana")],
    [
      "the operator, by the client",
      async ({ gateway }) =>
        revokeAccess(deskOf(gateway), (await listPeople(gateway)).people[0].clients[0].id),
    ],
  ])("revocation by %s holds on every replica within a second", async (_by, revoke) => {
    const site = await signedIn();
    const { tokens, statuses } = site;
    await (await site.newApp()).revoke(tokens.access_token);
    expect(await statuses(tokens.access_token)).toEqual(OK);
    await revoke(site);
    site.pass(1000);
    expect(await statuses(tokens.access_token)).toEqual(REFUSED);
    expect(await site.chat.refresh(tokens.refresh_token)).toMatchObject(INVALID_GRANT);
  });

  test("no secret of a sign-in is in a byte of the store or a line of the log", async () => {
    const site = await team();
    const [{ url: link }, browser] = [await site.invite("ana"), visitor()];
    await browser.open(link, {});
    const { client_id, client_secret } = await site.register({
      token_endpoint_auth_method: "client_secret_post",
    });
    const app = site.app(client_id);
    const code = await app.code(browser);
    expect(await app.redeem(code, { client_secret: "wrong" })).toMatchObject({
      status: 401,
      error: "invalid_client",
    });
    const first = await app.redeem(code, { client_secret });
    const second = await app.refresh(first.refresh_token, { client_secret });
    const cookies = [...browser.cookies.values()].map(({ pair }) => pair.split("=")[1]).filter(Boolean);
    const kept =
      readdirSync(site.directory)
        .map((file) => readFileSync(join(site.directory, file), "latin1"))
        .join() + site.logged();
    expect(kept).toContain("person:ana");
    const tokens = [first, second].flatMap(({ access_token, refresh_token }) => [
      access_token,
      refresh_token,
    ]);
    for (const secret of [link.split("/").at(-1), client_secret, code, ...tokens, ...cookies]) {
      expect(secret.length).toBeGreaterThan(20);
      expect(kept.includes(secret)).toBe(false);
    }
  });
});

describe("the browser's part", () => {
  test("a faulty request is never redirected, and gets no code", async () => {
    const { chat, browser } = await signedIn();
    const faults = [
      [{ code_challenge: undefined, code_challenge_method: undefined }, "PKCE"],
      [{ code_challenge_method: "plain" }, "code_challenge_method"],
      [{ code_challenge_method: undefined }, "code_challenge_method"],
      [{ response_type: "token" }, "unsupported_response_type"],
      [{ client_id: "nobody" }, "invalid_client"],
      ...[
        `${CALLBACK}/`,
        `${CALLBACK}?x=1`,
        "https://chat.example:8443/callback",
        "https://chat.example.net/callback",
      ].map((uri) => [{ redirect_uri: uri }, "invalid_redirect_uri"]),
    ];
    for (const [change, words] of faults) {
      const { status, text } = await browser.open(chat.link(change));
      expect([status, text.split("<main>")[1]]).toEqual([400, expect.stringContaining(words)]);
      if (change.redirect_uri) expect(text).not.toContain("href");
    }
  });

  test("consent is asked every time, whatever the client asks for, and a denial is told to it", async () => {
    const { chat, browser, base } = await signedIn();
    const page = await browser.open(chat.link({ prompt: "none", scope: "openid offline_access admin" }));
    expect(page.text).toContain("Let <bdi>Chat</bdi> act for you?");
    const { left } = await browser.open(page.url, { action: "deny" });
    expect(Object.fromEntries(left.searchParams)).toEqual({
      error: "access_denied",
      error_description: expect.any(String),
      state: "s1",
      iss: base,
    });
  });

  test("only the browser that asked can consent, from our own page, once signed in", async () => {
    const { chat, browser, invited, gateway } = await signedIn();
    const allow = { action: "allow" };
    const { url } = await browser.open(chat.link());
    for (const origin of ["https://chat.example", "null", ""])
      expect((await browser.open(url, allow, { origin })).status).toBe(403);
    const bo = await invited("bo");
    expect((await bo.open(url, allow)).status).toBe(400);
    const planted = [...bo.cookies.values()]
      .map(({ pair }) => pair)
      .concat(`connecta_request=${url.pathname.split("/").at(-1)}`);
    expect((await bo.open(url, allow, { cookie: planted.join("; ") })).status).toBe(400);

    const stranger = visitor();
    const asked = await stranger.open(chat.link());
    expect((await stranger.open(asked.url, allow)).text).toContain("<h1>Sign in</h1>");
    expect((await stranger.open(asked.url.href.replace("consent", "authorize"))).text).toContain(
      "<h1>Sign in</h1>",
    );
    const cookies = new Map(browser.cookies);
    await browser.open(url, { action: "sign-out" });
    for (const entry of cookies) browser.cookies.set(...entry);
    expect((await browser.open(url, allow)).text).toContain("<h1>Sign in</h1>");
    expect(await gateway.store.listGrants()).toHaveLength(1);
  });

  test("an invitation survives being looked at, works once, and can be pasted", async () => {
    const { invite, newApp, pass } = await team();
    const [{ url }, old, browser] = [await invite("ana"), await invite("bo"), visitor()];
    expect((await visitor().open(url)).text).toContain("<strong>ana</strong>");
    expect((await visitor().open(url, {}, { origin: "https://chat.example" })).status).toBe(403);
    const page = await browser.open((await newApp()).link());
    expect((await browser.open(page.url, { action: "accept", invitation: "wrong" })).status).toBe(400);
    expect((await browser.open(page.url, { action: "accept", invitation: ` ${url}\n` })).text).toContain(
      "act for you?",
    );
    expect((await visitor().open(url, {})).status).toBe(410);
    pass(7 * DAY);
    expect((await visitor().open(old.url, {})).status).toBe(410);
  });

  test("a revoked person's browser is signed out, and stays so when the name is invited again", async () => {
    const { gateway, browser, chat, invited } = await signedIn();
    const code = await chat.code(browser);
    await revokeAccess(deskOf(gateway), "person:ana");
    await invited("ana");
    expect((await browser.open(chat.link())).text).toContain("<h1>Sign in</h1>");
    expect(await chat.redeem(code)).toMatchObject(INVALID_GRANT);
  });

  test("behind https, cookies are secure and pages cannot be framed", async () => {
    const site = await team({ publicUrl: "https://gateway.example" });
    const link = (await site.invite("ana")).url.replace("https://gateway.example", site.base);
    const { headers } = await visitor().open(link, {}, { origin: "https://gateway.example" });
    expect(headers.get("set-cookie")).toMatch(/^__Host-connecta_person=.*HttpOnly; SameSite=Lax; Secure$/);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
    const asked = await fetch((await site.newApp()).link({ resource: undefined }), { redirect: "manual" });
    expect(asked.headers.getSetCookie()).toEqual(Array(4).fill(expect.stringMatching(/secure; httponly/)));
  });
});

describe("rate limits", () => {
  const from = (address) => ({ "x-forwarded-for": address });

  test("registration is counted across replicas, by the address that a trusted proxy gives", async () => {
    const { register, pass } = await team({ trustedProxies: ["127.0.0.1"] });
    for (let count = 0; count < 30; count++) expect((await register({}, from("192.0.2.1"))).status).toBe(201);
    const refused = await register({}, from("192.0.2.2, 192.0.2.1"));
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await register({}, from("192.0.2.2"))).status).toBe(201);
    pass(10 * MINUTE);
    expect((await register({}, from("192.0.2.1"))).status).toBe(201);
  });

  test("guessing invitations is limited, whatever address the guesser claims", async () => {
    const { base } = await team();
    const guesses = Array.from({ length: 125 }, (_, n) =>
      visitor().open(`${base}/sign-in/invitation/${n}`, {}, from(`192.0.2.${n}`)),
    );
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(5);
  });
});
