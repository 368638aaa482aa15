import { createHash } from "node:crypto";
import { googleDocs } from "@connecta/google-docs";
import { issueTokens, serviceAccountKey } from "@connecta/testkit/google";
import { describe, expect, test } from "vitest";
import { deploy, fakeVendor } from "../../../apps/gateway/test/support.ts";

const client = { clientId: "docs.apps.example", clientSecret: "a-client-secret-for-tests" };
const USERS = { alice: "alice@example.com", bob: "bob@example.com" };
const args = { documentId: "d", maxChars: 20 };
const read = (agent, more = {}) => agent.read("docs.get_document", { ...args, ...more });
const authorize = (agent) => agent.use("authorize_connector", { connector: "docs" });

/** A gateway on a Docs API where the document's text is the address of the user whose token asks for it. */
async function start(vendor, userOf, options) {
  const writes = [];
  vendor.handle(({ method, path, headers }) => {
    const user = userOf(headers.authorization?.slice("Bearer ".length));
    if (user === undefined) return { status: 401, json: {} };
    if (method === "POST") writes.push([user, path]);
    const line = { paragraph: { elements: [{ textRun: { content: `${user}\n` } }] } };
    const tabs = [{ documentTab: { body: { content: [line, line] } } }];
    return { json: { documentId: "d", revisionId: "r1", title: headers.authorization, tabs } };
  });
  const connectors = () => [googleDocs("docs", { purpose: "Documents", baseUrl: vendor.url, ...options })];
  const deployment = await deploy({ vendor, connectors });
  return { ...deployment, writes, alice: deployment.agent, bob: await deployment.as("bob") };
}

/** Google's side of the code flow. Its first access token for each user lasts `lifetime` seconds. */
async function withOAuth(lifetime = 3599) {
  const vendor = await fakeVendor();
  const [codes, access, refresh, grants] = [new Map(), new Map(), new Map(), []];
  vendor.intercept(({ path, text }) => {
    if (path !== "/token") return undefined;
    const form = Object.fromEntries(new URLSearchParams(text));
    const code = codes.get(form.code);
    codes.delete(form.code);
    const challenge = createHash("sha256")
      .update(form.code_verifier ?? "")
      .digest("base64url");
    const proved = code?.code_challenge === challenge && code.redirect_uri === form.redirect_uri;
    const user = proved ? code.user : refresh.get(form.refresh_token);
    if (user === undefined || form.client_secret !== client.clientSecret)
      return { status: 400, json: { error: "invalid_grant" } };
    const count = grants.push([form.grant_type, user]);
    const [access_token, refresh_token] = [`access-token-number-${count}`, `refresh-token-number-${count}`];
    access.set(access_token, user);
    // Google sends a refresh token with a code only.
    if (!proved) return { json: { access_token, token_type: "Bearer", expires_in: 3599 } };
    refresh.set(refresh_token, user);
    return {
      json: { access_token, refresh_token, token_type: "Bearer", expires_in: lifetime, scope: code.scope },
    };
  });
  /** The user agrees, and their browser follows Google's redirect to the gateway. */
  async function consent(link, user) {
    const asked = Object.fromEntries(new URL(link).searchParams);
    codes.set(`code-of-${user}`, { ...asked, user });
    const query = new URLSearchParams({ code: `code-of-${user}`, state: asked.state, scope: asked.scope });
    return (await fetch(`${asked.redirect_uri}?${query}`)).status;
  }
  return { ...(await start(vendor, (token) => access.get(token), { credential: client })), consent, grants };
}

async function connected(lifetime = undefined) {
  const google = await withOAuth(lifetime);
  const links = [await authorize(google.alice), await authorize(google.bob)];
  // The links are opened in the other order, so only their state can say whose each is.
  await google.consent(links[1].data.url, USERS.bob);
  await google.consent(links[0].data.url, USERS.alice);
  return google;
}

async function withSubjects(subjects = USERS) {
  const vendor = await fakeVendor();
  const mints = issueTokens(vendor);
  const userOf = (token) => mints.find((mint) => mint.token === token)?.claims.sub;
  return { ...(await start(vendor, userOf, { credential: serviceAccountKey, subjects })), mints };
}

test("a link and its callback connect the caller that asked, and no other", async () => {
  const { alice, bob, consent, vendor, url } = await withOAuth();
  const needsLink = { code: "auth_required", message: expect.stringContaining("authorize_connector") };
  expect((await read(alice)).error).toMatchObject(needsLink);

  const link = new URL((await authorize(alice)).data.url);
  expect(link.pathname).toBe("/o/oauth2/v2/auth");
  expect(link.href).not.toContain(client.clientSecret);
  expect(Object.fromEntries(link.searchParams)).toMatchObject({
    client_id: client.clientId,
    response_type: "code",
    redirect_uri: new URL("/oauth/callback/docs", url).href,
    scope: "https://www.googleapis.com/auth/documents",
    access_type: "offline",
    prompt: "consent",
    code_challenge_method: "S256",
  });
  expect(await consent(link, USERS.alice)).toBe(200);
  expect(await consent(link, USERS.bob), "a link works once").toBe(400);
  expect((await read(alice)).data.tabs[0].text).toBe(`${USERS.alice}\n`);
  expect((await read(bob)).error).toMatchObject(needsLink);
  expect(vendor.requests).toHaveLength(1);
});

test("each caller's account is refreshed with its own token", async () => {
  const { alice, bob, grants } = await connected(0);
  expect((await read(alice)).data.tabs[0].text).toBe(`${USERS.alice}\n`);
  expect((await read(bob)).data.tabs[0].text).toBe(`${USERS.bob}\n`);
  expect(grants.slice(2)).toEqual(Object.values(USERS).map((user) => ["refresh_token", user]));
});

test("a caller that subjects leaves out gets no token", async () => {
  const { alice, bob, mints } = await withSubjects({ alice: USERS.alice });
  await read(alice);
  expect((await read(bob)).error).toMatchObject({
    code: "auth_required",
    message: expect.stringContaining("subjects"),
  });
  expect(mints.map(({ claims }) => claims.sub)).toEqual([USERS.alice]);
});

describe.each([
  ["OAuth", () => connected()],
  ["subjects", () => withSubjects()],
])("with %s", (_name, setUp) => {
  test("callers at once each act as their own user, and see no token", async () => {
    const google = await setUp();
    const callers = ["alice", "bob", "bob", "alice", "bob", "alice"];
    const replies = await Promise.all(callers.map((name) => read(google[name])));
    expect(replies.map(({ data }) => data.tabs[0].text)).toEqual(callers.map((name) => `${USERS[name]}\n`));
    expect(replies[0].data.title).toContain("[redacted]");
    expect(JSON.stringify([replies, google.logged])).not.toContain("token-number");
  });

  test("a cursor serves only the caller that got it", async () => {
    const { alice, bob, vendor } = await setUp();
    const cursor = (await read(alice)).data.page.nextCursor;
    expect((await read(bob, { cursor })).error).toMatchObject({
      code: "invalid_args",
      message: expect.stringContaining("another call"),
    });
    expect(vendor.requests).toHaveLength(1);
    expect((await read(alice, { cursor })).data).toMatchObject({
      tabs: [{ text: `${USERS.alice}\n` }],
      page: { hasMore: false },
    });
  });

  test("equal writes by two callers are two writes, and each one's repeat is not sent", async () => {
    const { alice, bob, writes } = await setUp();
    for (const agent of [alice, bob, alice, bob])
      expect(await agent.write("docs.create_document", { title: "Plan", text: "Hi" })).toMatchObject({
        data: { length: 2 },
      });
    const paths = ["/v1/documents", "/v1/documents/d:batchUpdate"];
    expect(writes).toEqual(Object.values(USERS).flatMap((user) => paths.map((path) => [user, path])));
  });
});
