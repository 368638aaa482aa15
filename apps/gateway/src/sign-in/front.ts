import { isObject } from "@connecta/kit";
import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { withHeaders } from "../http/page.ts";
import { overLimit, type RateLimit } from "../http/rate-limit.ts";
import { MINUTE_MS } from "../time.ts";
import { PATHS } from "./addresses.ts";
import type { AuthorizationServer, LoadAuthorizationServer } from "./authorization-server.ts";
import { MAX_METADATA_BYTES, usableMetadata } from "./client-metadata.ts";
import { metadataAt } from "./metadata.ts";
import { Refusal } from "./refusal.ts";
import { Renewals } from "./renewals.ts";
import type { SignInSettings } from "./settings.ts";
import { Visits } from "./visits.ts";

// This file is loaded on the first request for one of its paths.

// By client address. One address can be a whole office, or all the users of a hosted client.
const VISITS: RateLimit = { name: "sign-in", max: 120, windowMs: MINUTE_MS };
const TOKEN_REQUESTS: RateLimit = { name: "token", max: 600, windowMs: MINUTE_MS };
const REGISTRATIONS: RateLimit = { name: "register", max: 30, windowMs: 10 * MINUTE_MS };
/** From all addresses together, since each registration is kept for days. */
const ALL_REGISTRATIONS: RateLimit = { name: "register-all", max: 1000, windowMs: 60 * MINUTE_MS };

/** No cookie counts at the endpoints that clients call, so a client in any web page may call them. */
const OPEN_TO_ALL = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "authorization, content-type, mcp-protocol-version",
  "access-control-expose-headers": "retry-after, www-authenticate",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

function oauthError(
  status: number,
  error: string,
  description: string,
  headers?: Record<string, string>,
): Response {
  return Response.json({ error, error_description: description }, { status, headers });
}

/** Everything under /sign-in/, and the discovery documents. */
export class SignInFront {
  readonly #gateway: Gateway;
  readonly #load: LoadAuthorizationServer;
  #server?: Promise<AuthorizationServer>;

  constructor(gateway: Gateway, load: LoadAuthorizationServer) {
    this.#gateway = gateway;
    this.#load = load;
  }

  async handle(incoming: Incoming): Promise<Response> {
    const { path } = incoming;
    const isForClients =
      path.startsWith("/.well-known/") || [PATHS.token, PATHS.revoke, PATHS.register].includes(path);
    try {
      return isForClients
        ? withHeaders(await this.#serveClient(incoming), OPEN_TO_ALL)
        : await this.#serveBrowser(incoming);
    } catch (error) {
      if (incoming.signal.aborted) return new Response(null, { status: 400 });
      if (error instanceof Refusal)
        return isForClients ? oauthError(400, "invalid_request", error.message, OPEN_TO_ALL) : error.toPage();
      const { message } = this.#gateway.explain(error, "Sign-in");
      return isForClients
        ? oauthError(503, "temporarily_unavailable", message, OPEN_TO_ALL)
        : new Refusal(503, "Something went wrong", message).toPage();
    }
  }

  async #serveClient(incoming: Incoming): Promise<Response> {
    const gateway = this.#gateway;
    const { method, path, header } = incoming;
    const { signIn } = gateway.settings.auth;
    const document = metadataAt(gateway, path);
    if (document === undefined && (signIn === undefined || path.startsWith("/.well-known/")))
      return oauthError(
        404,
        "not_found",
        signIn ? "There is no such document." : "This gateway has no sign-in of its own.",
      );
    if (method === "OPTIONS") return new Response(null, { status: 204 });
    const allow = document === undefined ? "POST" : "GET";
    if (method !== allow) return oauthError(405, "invalid_request", `Use ${allow}.`, { allow });
    if (document !== undefined || signIn === undefined) return Response.json(document);

    const registering = path === PATHS.register;
    const wait = registering
      ? ((await overLimit(gateway, REGISTRATIONS, incoming)) ??
        (await overLimit(gateway, ALL_REGISTRATIONS, "")))
      : await overLimit(gateway, TOKEN_REQUESTS, incoming);
    if (wait !== undefined)
      return oauthError(429, "too_many_requests", `Too many requests. Try again in ${wait} seconds.`, {
        "retry-after": String(wait),
      });

    let body = await incoming.text(MAX_METADATA_BYTES);
    if (body === undefined)
      return oauthError(413, "invalid_request", `The body is past the limit of ${MAX_METADATA_BYTES} bytes.`);
    if (registering) {
      const given: unknown = await new Response(body).json().catch(() => undefined);
      if (!isObject(given))
        return oauthError(400, "invalid_client_metadata", "The body must be a JSON object.");
      const usable = usableMetadata(given, signIn.appSchemes);
      if (typeof usable === "string") return oauthError(400, "invalid_redirect_uri", `${usable}.`);
      body = JSON.stringify(usable);
    }
    const headers = { "content-type": header("content-type"), authorization: header("authorization") };
    const server = await this.#serverFor(signIn);
    const serve = (): Promise<Response> => server.serve({ method, target: path, headers, body });
    if (path !== PATHS.token) return serve();
    return new Renewals(gateway, signIn.refreshGraceSeconds * 1000).answer(
      body,
      headers.authorization,
      serve,
    );
  }

  async #serveBrowser(incoming: Incoming): Promise<Response> {
    const { method, path, query = "" } = incoming;
    const { signIn } = this.#gateway.settings.auth;
    if (signIn === undefined)
      throw new Refusal(
        404,
        "Sign-in is off",
        "The person who runs this gateway can turn it on, or give you a token.",
      );
    const after = (prefix: string): string | undefined =>
      path.startsWith(prefix) ? /^[\w-]+$/.exec(path.slice(prefix.length))?.[0] : undefined;
    const [invitation, consent] = [after(PATHS.invitation), after(PATHS.consent)];
    const hasForm = (invitation ?? consent) !== undefined;
    if (
      !hasForm &&
      ![PATHS.callback, PATHS.console, PATHS.authorize].includes(path) &&
      after(`${PATHS.authorize}/`) === undefined
    )
      throw new Refusal(404, "Nothing is here", "Check that you have the whole link.");
    if (method !== "GET" && !(hasForm && method === "POST"))
      return withHeaders(
        new Refusal(405, "That did not work", "This address is for a browser to open.").toPage(),
        { allow: hasForm ? "GET, POST" : "GET" },
      );
    const wait = await overLimit(this.#gateway, VISITS, incoming);
    if (wait !== undefined)
      return withHeaders(new Refusal(429, "Too many attempts", `Try again in ${wait} seconds.`).toPage(), {
        "retry-after": String(wait),
      });

    const visits = new Visits(this.#gateway, signIn);
    if (invitation !== undefined) return visits.invitation(incoming, invitation);
    if (path === PATHS.console) return visits.console();
    if (path === PATHS.callback) return visits.callback(incoming);
    const server = await this.#serverFor(signIn);
    if (consent !== undefined) return visits.consent(incoming, consent, server);
    return server.serve({
      method,
      target: `${path}?${new URLSearchParams(query)}`,
      headers: { cookie: incoming.header("cookie") },
    });
  }

  #serverFor(settings: SignInSettings): Promise<AuthorizationServer> {
    this.#server ??= this.#load(this.#gateway, settings);
    return this.#server;
  }
}
