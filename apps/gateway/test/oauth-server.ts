import { once } from "node:events";
import { createServer } from "node:http";
import { FakeVendor } from "@connecta/testkit";
import Provider from "oidc-provider";
import { onTestFinished } from "vitest";

export const APP = { clientId: "grace-app", clientSecret: "Vb3kP9wQz7LmT2xR5nHs" };
const SCOPES = ["read:individuals", "write:individual_notes"];

async function startProvider() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(url, {
    clients: [
      {
        client_id: APP.clientId,
        client_secret: APP.clientSecret,
        token_endpoint_auth_method: "client_secret_post",
        grant_types: ["authorization_code", "refresh_token"],
        // A native app's loopback address matches on any port, and on nothing else.
        application_type: "native",
        redirect_uris: [
          "http://127.0.0.1/oauth/callback/church",
          "https://gateway.example/base/oauth/callback/church",
        ],
      },
    ],
    scopes: SCOPES,
    routes: { authorization: "/oauth/authorize", token: "/oauth/token" },
    pkce: { required: () => true },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    cookies: { keys: ["only-for-tests"] },
    ttl: { AccessToken: 7200, RefreshToken: 86_400, Grant: 86_400, Interaction: 600, Session: 600 },
  });
  const serve = provider.callback();
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return serve(request, response);
    // The person signs in and agrees.
    const accountId = request.headers["x-person"];
    const grant = new provider.Grant({ accountId, clientId: APP.clientId });
    grant.addOIDCScope(SCOPES.join(" "));
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return { provider, url };
}

/**
 * A church's vendor whose OAuth is oidc-provider's: it demands PKCE, rotates refresh tokens, and revokes the
 * whole grant when a spent one comes back. The fake in front of it serves the API and can spoil token requests.
 */
export async function oauthVendor() {
  const { provider, url } = await startProvider();
  const vendor = await FakeVendor.start();
  onTestFinished(() => vendor.close());
  const tokenRequests = [];
  const issued = [];
  const revoked = [];
  const spoilers = [];
  provider.on("grant.revoked", (_context, id) => revoked.push(id));

  vendor.intercept(({ path, url: target, text, headers }) => {
    if (path === "/oauth/authorize") return { status: 302, headers: { location: url + target } };
    if (path !== "/oauth/token") return undefined;
    tokenRequests.push({ ...Object.fromEntries(new URLSearchParams(text)), accept: headers.accept });
    const forward = async (changes = {}) => {
      const reply = await fetch(url + path, {
        method: "POST",
        headers: { "content-type": headers["content-type"] },
        body: text,
      });
      const json = await reply.json();
      if (reply.ok) issued.push(json);
      return { status: reply.status, json: { ...json, ...changes } };
    };
    return (spoilers.shift() ?? (() => forward()))(forward);
  });
  vendor.handle(async ({ path, method, headers }) => {
    const token = await provider.AccessToken.find(headers.authorization?.slice("Bearer ".length));
    if (token === undefined) return { status: 401 };
    const person = { id: 1, name: token.accountId };
    return path === "/me" || method !== "GET"
      ? { json: person }
      : { headers: { "x-next-page": "2" }, json: [person] };
  });

  /** Goes through the vendor's pages as a person, and returns the address that the browser is sent back to. */
  async function consent(link, person = "Ruth") {
    const cookies = new Map();
    let next = new URL(link);
    while (next.origin === vendor.url || next.origin === url) {
      const reply = await fetch(next, {
        redirect: "manual",
        headers: { "x-person": person, cookie: [...cookies.values()].join("; ") },
      });
      for (const [pair] of reply.headers.getSetCookie().map((line) => line.split(";")))
        cookies.set(pair.split("=")[0], pair);
      if (!reply.headers.has("location")) throw new Error(await reply.text());
      next = new URL(reply.headers.get("location"), next);
    }
    return next;
  }

  return {
    vendor,
    provider,
    tokenRequests,
    issued,
    revoked,
    consent,
    refreshes: () => tokenRequests.filter(({ grant_type }) => grant_type === "refresh_token"),
    /** Each answers one token request, and is given the function that passes it on to the real server. */
    spoil: (...next) => spoilers.push(...next),
    /** The vendor stops accepting the newest access token before its time. */
    endAccess: async () => (await provider.AccessToken.find(issued.at(-1).access_token)).destroy(),
    options: {
      purpose: "Our congregation",
      mode: "sandbox",
      scopes: SCOPES,
      credential: APP,
      baseUrl: vendor.url,
      callAdmission: false,
    },
    /** Has an agent's link opened, and returns the result page. */
    async connect(agent, person = "Ruth") {
      const { data, error } = await agent.use("authorize_connector", { connector: "church" });
      if (!data?.url) throw new Error(JSON.stringify(error ?? data));
      return fetch(await consent(data.url, person));
    },
  };
}

/** Spoils a token reply so that its access token is due for a refresh at once. */
export const expired = (forward) => forward({ expires_in: 0 });

/** Whose account an agent acts on, or the error. */
export async function whoIs(agent) {
  const { data, error } = await agent.read("church.get_me", {});
  return data?.name ?? error;
}
