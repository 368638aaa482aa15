import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { OAuth2Server } from "oauth2-mock-server";
import { onTestFinished } from "vitest";
import { invitePerson } from "../src/operator/people.ts";
import { deploy, fakeVendor, scratch } from "./support.ts";
import { visitor } from "./visitor.ts";

export { visitor };

export const CALLBACK = "https://chat.example/callback";
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const POOLS = { support: { tools: ["billing.*"], readOnly: true }, finance: { tools: ["billing.*"] } };

export async function serveLocally(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** Both of the process's clocks, and the function that moves them on. */
function movableClock() {
  const [wall, monotonic] = [Date.now, performance.now];
  let ahead = 0;
  Date.now = () => wall() + ahead;
  performance.now = () => monotonic.call(performance) + ahead;
  onTestFinished(() => {
    Date.now = wall;
    performance.now = monotonic;
  });
  return (ms) => {
    ahead += ms;
  };
}

/** Two replicas on one store, behind a proxy that sends each request to the other one than the last. */
export async function team({ signIn = {}, issuers, ...settings } = {}) {
  const pass = movableClock();
  const replicas = [];
  let turn = 0;
  const { url: base } = await serveLocally((incoming, outgoing) => {
    const { origin } = new URL(replicas[turn++ % replicas.length].url);
    const { method, headers } = incoming;
    const forwarded = request(origin + incoming.url, { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  const [directory, vendor] = [scratch(), await fakeVendor()];
  const pools = "pools" in settings ? settings.pools : POOLS;
  const auth = { signIn: (typeof signIn === "function" ? await signIn(base) : signIn) || undefined, issuers };
  const replica = ({ auth: changed, ...changes } = {}) =>
    deploy({
      directory,
      vendor,
      publicUrl: base,
      pools,
      ...settings,
      ...changes,
      moreAuth: { ...auth, ...changed },
    });
  replicas.push(await replica(), await replica());
  const [{ gateway }] = replicas;

  async function post(path, body, headers = {}) {
    const response = await fetch(base + path, { method: "POST", headers, body });
    const text = await response.text();
    return { status: response.status, headers: response.headers, ...(text && JSON.parse(text)) };
  }
  const register = (metadata = {}, headers = {}) =>
    post(
      "/sign-in/register",
      JSON.stringify({
        client_name: "Chat",
        redirect_uris: [CALLBACK],
        token_endpoint_auth_method: "none",
        ...metadata,
      }),
      { "content-type": "application/json", ...headers },
    );
  const paramsOf = (params) =>
    new URLSearchParams(Object.entries(params).filter(([, value]) => value !== undefined));

  /** A client's side of the flow. Changing a parameter to undefined leaves it out. */
  function app(client_id, redirect_uri = CALLBACK) {
    const code_verifier = randomBytes(32).toString("base64url");
    const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
    const resource = `${base}/mcp`;
    const asking = {
      response_type: "code",
      client_id,
      redirect_uri,
      state: "s1",
      resource,
      code_challenge,
      code_challenge_method: "S256",
    };
    const token = (params) => post("/sign-in/token", paramsOf({ client_id, resource, ...params }));
    const link = (changes) => `${base}/sign-in/authorize?${paramsOf({ ...asking, ...changes })}`;
    const redeem = (code, changes) =>
      token({ grant_type: "authorization_code", code, redirect_uri, code_verifier, ...changes });
    async function code(browser, changes) {
      const page = await browser.open(link(changes));
      const { left, text } = await browser.open(page.url, { action: "allow" });
      if (!left) throw new Error((page.text + text).replace(/<style>.*?<\/style>/gs, ""));
      return left.searchParams.get("code");
    }
    return {
      client_id,
      link,
      code,
      redeem,
      signIn: async (browser) => redeem(await code(browser)),
      refresh: (refresh_token, changes) => token({ grant_type: "refresh_token", refresh_token, ...changes }),
      revoke: (value) => post("/sign-in/revoke", paramsOf({ client_id, token: value })),
    };
  }

  const invite = (name, pool = "support") => invitePerson(deskOf(gateway), gateway.settings, { name, pool });
  const ping = (token, url = `${base}/mcp`) =>
    fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        accept: "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "skills", arguments: {} },
      }),
    });
  return {
    base,
    url: `${base}/mcp`,
    gateway,
    replicas,
    replica,
    directory,
    vendor,
    pass,
    post,
    register,
    app,
    invite,
    ping,
    logged: () => replicas.flatMap(({ logged }) => logged).join("\n"),
    newApp: async (metadata) => app((await register(metadata)).client_id, metadata?.redirect_uris?.[0]),
    /** A browser that has accepted an invitation. */
    async invited(name = "ana", pool = undefined) {
      const browser = visitor();
      await browser.open((await invite(name, pool)).url, {});
      return browser;
    },
    /** What each replica answers to a token. */
    statuses: (token) => Promise.all(replicas.map(async ({ url }) => (await ping(token, url)).status)),
    /** The caller that a token is, and its pool. */
    async whoIs(token) {
      const caller = await gateway.callers.authenticate(token, gateway);
      return caller && [caller.name, caller.pool.name];
    },
  };
}

/** An OpenID Connect provider that others wrote. It signs everyone in at once, with the claims in `account`. */
export async function identityProvider() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("ES256");
  await server.start(0, "127.0.0.1");
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.listening && server.stop());
  const provider = {
    server,
    issuer: server.issuer.url,
    account: {},
    userinfo: {},
    mint: (claims, options) =>
      server.issuer.buildToken({
        ...options,
        scopesOrTransform: (_header, payload) => Object.assign(payload, claims),
      }),
  };
  server.service.on("beforeTokenSigning", ({ payload }) => Object.assign(payload, provider.account));
  server.service.on("beforeUserinfo", (response) => {
    response.body = { sub: provider.account.sub, ...provider.userinfo };
  });
  return provider;
}

export const deskOf = ({ store, keys }) => ({ operator: "root", store, keys });
