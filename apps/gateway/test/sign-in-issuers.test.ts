import { decodeProtectedHeader, SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, test } from "vitest";
import { listPeople, restorePerson, revokeAccess } from "../src/operator/people.ts";
import { ruleFor } from "../src/sign-in/claims.ts";
import { DAY, deskOf, identityProvider, MINUTE, team, visitor } from "./sign-in-support.ts";

const RULES = [
  { claims: { groups: ["accounting", "treasury"] }, pool: "finance" },
  { claims: { email: "*@example.com" }, pool: "support" },
];
const ANA = { sub: "u1", email: "ana@example.com", email_verified: true };

test.each([
  [{ ...ANA, groups: ["staff", "treasury"] }, "finance"],
  [{ groups: "accounting" }, "finance"],
  [ANA, "support"],
  [{ ...ANA, email_verified: false }, undefined],
  [{ email: ANA.email }, undefined],
  [{ ...ANA, email: "ana@example.com.other.example" }, undefined],
  [{ ...ANA, email: "ana@example.com\n" }, undefined],
  [{ groups: [["accounting"], { accounting: true }, "accounting2"] }, undefined],
  [{ realm: { roles: ["admin"] }, "https://example.com/level": 2 }, "nested"],
  [{ realm: { roles: ["admin"] }, "https://example.com/level": "2" }, undefined],
])("the claims %j give the pool %s", (claims, pool) => {
  const nested = { claims: { "realm.roles": "admin", "https://example.com/level": 2 }, pool: "nested" };
  expect(ruleFor([...RULES, nested], claims)?.pool).toBe(pool);
});

describe("the company's provider", () => {
  async function company() {
    const provider = await identityProvider();
    const oidc = {
      issuer: provider.issuer,
      clientId: "connecta",
      clientSecret: "Hq7Lw2Zr9XcV4bNm",
      title: "Acme",
      rules: RULES,
      operators: [{ claims: { roles: "gateway-admin" } }],
    };
    const site = await team({ signIn: { oidc } });
    const chat = await site.newApp();
    /** Goes to the provider and back, and returns the page that follows. */
    async function arrive(account, browser = visitor()) {
      provider.account = account;
      const { url } = await browser.open(chat.link());
      return { browser, ...(await browser.open(`${url}?with=company`)) };
    }
    const signIn = async (account) => chat.signIn((await arrive(account)).browser);
    return { ...site, provider, oidc, chat, arrive, signIn };
  }

  test("claims give the pool, and a person is their subject, not their address", async () => {
    const { signIn, whoIs, provider, pass } = await company();
    const first = await signIn(ANA);
    const [name, pool] = await whoIs(first.access_token);
    expect([name, pool]).toEqual([expect.stringMatching(/^sso:ana@example\.com:\w{8}$/), "support"]);
    expect((await whoIs((await signIn({ ...ANA, sub: "u2" })).access_token))[0]).not.toBe(name);
    provider.userinfo = { groups: ["treasury"] };
    expect(await whoIs((await signIn({ ...ANA, email: "ana.b@example.com" })).access_token)).toEqual([
      name,
      "finance",
    ]);
    pass(1000);
    expect(await whoIs(first.access_token)).toEqual([name, "finance"]);
  });

  test("a person whom no rule matches any more loses what they had", async () => {
    const { signIn, arrive, statuses, logged } = await company();
    const tokens = await signIn(ANA);
    expect(await arrive({ ...ANA, email: "ana@other.example" })).toMatchObject({
      status: 403,
      text: expect.stringContaining("ana@other.example"),
    });
    expect(await statuses(tokens.access_token)).toEqual([401, 401]);
    expect(logged()).toContain("no rule matches");
  });

  test("a revoked person cannot sign in again until restored", async () => {
    const { signIn, arrive, gateway } = await company();
    await signIn(ANA);
    const [{ name }] = (await listPeople(gateway)).people;
    await revokeAccess(deskOf(gateway), name);
    expect((await arrive(ANA)).status).toBe(403);
    await restorePerson(deskOf(gateway), name);
    expect((await signIn(ANA)).status).toBe(200);
  });

  test("the provider is asked again for each consent, and access ends with a change of provider", async () => {
    const { arrive, chat, pass, replica, ping, oidc } = await company();
    const { browser } = await arrive(ANA);
    const tokens = await chat.signIn(browser);
    const moved = await replica({ auth: { signIn: { oidc: { ...oidc, issuer: `${oidc.issuer}/other` } } } });
    expect((await ping(tokens.access_token, moved.url)).status).toBe(401);
    pass(10 * MINUTE);
    expect((await browser.open(chat.link())).text).toContain("Continue with Acme");
    pass(7 * DAY);
    expect((await chat.refresh(tokens.refresh_token)).error).toBe("invalid_grant");
  });

  test("an ID token that is not this sign-in's signs no one in", async () => {
    const { arrive, provider, gateway, logged, oidc } = await company();
    for (const fault of [
      { aud: "another-app" },
      { nonce: "another" },
      { iss: "https://other.example" },
      { exp: 1 },
    ])
      expect((await arrive({ ...ANA, ...fault })).status).toBe(502);
    provider.server.service.once("beforeResponse", ({ body }) => {
      body.id_token = body.id_token.replace(/[^.]+$/, body.access_token.split(".")[2]);
    });
    expect((await arrive(ANA)).status).toBe(502);
    expect(await gateway.store.listPeople()).toEqual([]);
    expect(logged()).toContain("signature");
    expect(logged()).not.toContain(oidc.clientSecret);
  });

  test("only an operator's claims lead into the console, and they give no client anything", async () => {
    const { base, provider, gateway, arrive } = await company();
    const toConsole = (account) => {
      provider.account = account;
      return Object.assign(visitor(), { stopAt: /\/console.*#/ }).open(`${base}/sign-in/console`);
    };
    expect((await toConsole(ANA)).status).toBe(403);
    const admin = { sub: "u9", preferred_username: "ana", roles: ["gateway-admin"] };
    expect((await toConsole(admin)).left.href).toMatch(new RegExp(`^${base}/console/?#.*[\\w-]{43}$`));
    expect(await gateway.store.listOperatorActions(9)).toMatchObject([{ subject: "u9" }]);
    expect((await arrive(admin)).status).toBe(403);
  });

  test("the provider's answer counts once, in the browser that asked", async () => {
    const { arrive } = await company();
    const { browser, left } = await arrive(ANA, Object.assign(visitor(), { stopAt: /sign-in\/callback\?/ }));
    expect((await visitor().open(left)).status).toBe(400);
    expect((await browser.open(left)).text).toContain("act for you?");
    expect((await browser.open(left)).status).toBe(400);
  });
});

describe("outside issuers", () => {
  const WORKLOAD = { aud: "https://vercel.com/acme", sub: "owner:acme:project:shop:environment:production" };
  const entryFor = ({ issuer }, changes) => ({
    issuer,
    audience: WORKLOAD.aud,
    rules: [{ claims: { sub: "owner:acme:project:*:environment:production" }, pool: "finance" }],
    ...changes,
  });

  test("a workload's token is a caller named for its issuer and subject", async () => {
    const [one, two] = [await identityProvider(), await identityProvider()];
    const { whoIs, statuses, ping } = await team({
      signIn: false,
      issuers: [entryFor(one), entryFor(two, { jwksUrl: `${two.issuer}/jwks` })],
    });
    expect(await statuses(await one.mint(WORKLOAD))).toEqual([200, 200]);
    for (const { mint, issuer } of [one, two])
      expect(await whoIs(await mint(WORKLOAD))).toEqual([`${issuer}#${WORKLOAD.sub}`, "finance"]);
    const named = async (project) =>
      (await whoIs(await one.mint({ ...WORKLOAD, sub: WORKLOAD.sub.replace("shop", project) })))[0];
    expect([await named("a\u001b b"), await named("a%1B%20b")]).toEqual([
      expect.stringContaining(":a%1B%20b:"),
      expect.stringContaining(":a%251B%2520b:"),
    ]);
    expect((await ping()).headers.get("www-authenticate")).toBe('Bearer realm="connecta"');
  });

  test("a token that is expired, for another audience, unmatched or forged is refused", async () => {
    const [provider, stranger] = [await identityProvider(), await identityProvider()];
    const { statuses, logged } = await team({ issuers: [entryFor(provider)] });
    const now = Math.floor(Date.now() / 1000);
    const claims = { ...WORKLOAD, iss: provider.issuer, exp: now + 600 };
    const good = await provider.mint(WORKLOAD);
    const faults = [
      { exp: now - 10 },
      { exp: undefined },
      { nbf: now + 600 },
      { aud: "https://vercel.com/other" },
      { aud: undefined },
      { sub: WORKLOAD.sub.replace("production", "preview") },
    ];
    const publicKey = new TextEncoder().encode(JSON.stringify(provider.server.issuer.keys.toJSON()[0]));
    const tokens = await Promise.all([
      ...faults.map((fault) => provider.mint({ ...WORKLOAD, ...fault })),
      stranger.mint(WORKLOAD),
      stranger.mint(claims),
      new SignJWT(claims)
        .setProtectedHeader({ ...decodeProtectedHeader(good), alg: "HS256" })
        .sign(publicKey),
      `${new UnsecuredJWT(claims).encode()}x`,
      good.replace(/[^.]+$/, (await stranger.mint(claims)).split(".")[2]),
      "a.b.c",
    ]);
    for (const token of tokens) expect(await statuses(token)).toEqual([401, 401]);
    expect(await statuses(good)).toEqual([200, 200]);
    expect(logged().match(/A JWT was refused: \\"exp/g)).toHaveLength(2);
  });

  test("a new key is picked up, without letting unknown keys hammer the issuer", async () => {
    const provider = await identityProvider();
    const { whoIs, pass } = await team({ issuers: [entryFor(provider)] });
    expect(await whoIs(await provider.mint(WORKLOAD))).toBeDefined();
    const { kid } = await provider.server.issuer.keys.generate("ES256");
    const token = await provider.mint(WORKLOAD, { kid });
    expect(await whoIs(token)).toBeUndefined();
    pass(10_001);
    expect(await whoIs(token)).toBeDefined();
  });

  test("an issuer that is down is ridden out for an hour, and is then our fault and not the token's", async () => {
    const provider = await identityProvider();
    const { statuses, pass } = await team({ issuers: [entryFor(provider)] });
    const token = await provider.mint(WORKLOAD, { expiresIn: 7200 });
    expect(await statuses(token)).toEqual([200, 200]);
    await provider.server.stop();
    pass(30 * MINUTE);
    expect(await statuses(token)).toEqual([200, 200]);
    pass(31 * MINUTE);
    expect(await statuses(token)).toEqual([503, 503]);
  });

  test("an advertised issuer is where clients are sent, for this gateway's own audience", async () => {
    const provider = await identityProvider();
    const { base, url, statuses } = await team({
      signIn: false,
      issuers: [entryFor(provider, { advertise: true, audience: undefined })],
    });
    const metadata = await (await fetch(`${base}/.well-known/oauth-protected-resource/mcp`)).json();
    expect(metadata.authorization_servers).toEqual([provider.issuer]);
    expect(await statuses(await provider.mint({ ...WORKLOAD, aud: url }))).toEqual([200, 200]);
    expect(await statuses(await provider.mint(WORKLOAD))).toEqual([401, 401]);
  });
});
