import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { sentence, shorten } from "@connecta/kit";
import type Provider from "oidc-provider";
import { errors } from "oidc-provider";
import type { Gateway } from "../../gateway.ts";
import { redirect } from "../../http/page.ts";
import { baseOf, PATHS, resourceOf } from "../../sign-in/addresses.ts";
import type { AuthorizationServer, Pending } from "../../sign-in/authorization-server.ts";
import { mayReturnTo } from "../../sign-in/client-metadata.ts";
import { EgressError } from "../../sign-in/egress.ts";
import { Records } from "../../sign-in/records.ts";
import { Refusal } from "../../sign-in/refusal.ts";
import type { SignInSettings } from "../../sign-in/settings.ts";
import { destinationOf } from "../../sign-in/views.ts";
import { DAY_MS } from "../../time.ts";
import { createProvider, SCOPE } from "./provider.ts";

type LibraryRequest = Parameters<AuthorizationServer["serve"]>[0];

/** Longer than any consent, since a client keeps its registration from one to the next. */
const USED_CLIENT_MS = 400 * DAY_MS;
/** The rest, such as `scope` and `prompt`, would turn on parts of OpenID Connect that are not served. */
const AUTHORIZE_PARAMS = [
  "response_type",
  "client_id",
  "redirect_uri",
  "state",
  "code_challenge",
  "code_challenge_method",
  "resource",
];

/** A name on one line, with nothing in it that hides or turns the text around it. */
function fitToShow(name = ""): string {
  return (
    shorten(
      name
        .toWellFormed()
        .replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")
        .trim(),
      60,
    ) || "An app with no name"
  );
}

function refusalFor(error: errors.OIDCProviderError, link?: { href: string; text: string }): Refusal {
  if (error instanceof errors.SessionNotFound) return Refusal.expired();
  const problem =
    error.cause instanceof EgressError
      ? `its metadata document could not be used: ${error.cause.message}`
      : error.error_description;
  return new Refusal(
    400,
    "This app cannot sign in",
    sentence(`Its request was refused (${error.error}): ${shorten(problem ?? "", 300)}`),
    link,
  );
}

/** Runs oidc-provider on requests made in memory, so that it sees only what it is meant to, behind any host. */
export class LibraryServer implements AuthorizationServer {
  readonly #gateway: Gateway;
  readonly #settings: SignInSettings;
  readonly #provider: Provider;
  readonly #run: ReturnType<Provider["callback"]>;
  readonly #outcomes = new WeakMap<object, { body?: unknown; error?: Error }>();

  constructor(gateway: Gateway, settings: SignInSettings) {
    const provider = createProvider(gateway, settings);
    const note = ({ req }: { req: object }, outcome: object): void =>
      void this.#outcomes.set(req, { ...this.#outcomes.get(req), ...outcome });
    provider.use(async (context, next) => {
      await next();
      note(context, { body: context.body });
      context.respond = false;
    });
    provider.on("authorization.error", (context, error) => note(context, { error }));
    provider.on("server_error", (context, error) => note(context, { error }));
    this.#gateway = gateway;
    this.#settings = settings;
    this.#provider = provider;
    this.#run = provider.callback();
  }

  async serve(given: LibraryRequest): Promise<Response> {
    const [path, query] = given.target.split("?");
    const isAsking = path === PATHS.authorize;
    const [request, response] = this.#exchange({
      ...given,
      ...(isAsking && {
        target: `${path}?${this.#params(query, (name) => AUTHORIZE_PARAMS.includes(name))}&scope=${SCOPE}`,
      }),
      ...(path === PATHS.token && { body: this.#params(given.body, (name) => name !== "scope") }),
    });
    await this.#run(request, response);
    const { body, error } = this.#outcomes.get(request) ?? {};
    if (error !== undefined && !(error instanceof errors.OIDCProviderError)) throw error;
    const header = (name: string): string[] => [response.getHeader(name) ?? []].flat().map(String);

    if (given.method === "POST") {
      const headers = header("www-authenticate").map((value): [string, string] => [
        "www-authenticate",
        value,
      ]);
      const init = { status: response.statusCode, headers };
      return body ? Response.json(body, init) : new Response(null, init);
    }
    const [location] = header("location");
    if (location !== undefined && !(isAsking && error))
      return redirect(
        location,
        header("set-cookie").filter((cookie) => !cookie.startsWith("connecta_unused")),
      );
    if (error === undefined) throw Refusal.expired();
    // Anyone can register any address, so sending a browser there unasked would make this an open redirector.
    const mayLink = location !== undefined && mayReturnTo(location, this.#settings.appSchemes);
    throw refusalFor(
      error,
      mayLink ? { href: location, text: `Return to ${destinationOf(location).host}` } : undefined,
    );
  }

  async pending(id: string, cookie: string | undefined): Promise<Pending | undefined> {
    const provider = this.#provider;
    const exchange = this.#exchange({ method: "GET", target: PATHS.consent + id, headers: { cookie } });
    try {
      const { uid, params } = await provider.interactionDetails(...exchange);
      const client = uid === id ? await provider.Client.find(String(params.client_id)) : undefined;
      if (client === undefined) return undefined;
      const { clientId } = client;
      return {
        clientId,
        clientName: fitToShow(client.clientName),
        publisher: URL.parse(clientId)?.hostname,
        redirectUri: String(params.redirect_uri),
        deny: () =>
          provider.interactionResult(...exchange, {
            error: "access_denied",
            error_description: "The person denied access.",
          }),
        allow: async ({ id: jti, person: accountId, ttlMs }) => {
          const grant = Object.assign(new provider.Grant({ accountId, clientId }), {
            jti,
            expiresIn: Math.ceil(ttlMs / 1000),
          });
          grant.addResourceScope(resourceOf(this.#gateway.settings), SCOPE);
          await Promise.all([grant.save(), this.#keepClient(clientId)]);
          return provider.interactionResult(...exchange, { login: { accountId }, consent: { grantId: jti } });
        },
      };
    } catch (error) {
      if (error instanceof errors.OIDCProviderError) throw refusalFor(error);
      throw error;
    }
  }

  async #keepClient(id: string): Promise<void> {
    const clients = new Records(this.#gateway, "client");
    const registered = await clients.get(id);
    if (registered !== undefined) await clients.keep(id, registered.value, { ttlMs: USED_CLIENT_MS });
  }

  /** Clients spell this gateway as its origin or its endpoint, with or without a last slash. */
  #params(text: string | undefined, keep: (name: string) => boolean): string {
    const { settings } = this.#gateway;
    const resource = resourceOf(settings);
    const isOurs = (url: string): boolean =>
      [resource, baseOf(settings)].includes(URL.parse(url)?.href.replace(/\/$/, "") ?? "");
    const kept = [...new URLSearchParams(text)].filter(([name]) => keep(name));
    return String(
      new URLSearchParams(
        kept.map(([name, value]): [string, string] => [
          name,
          name === "resource" && isOurs(value) ? resource : value,
        ]),
      ),
    );
  }

  #exchange({ method, target, headers, body = "" }: LibraryRequest): [IncomingMessage, ServerResponse] {
    const { host, protocol } = new URL(this.#provider.issuer);
    const bytes = Buffer.from(body);
    const request = Object.assign(new IncomingMessage(new Socket()), { method, url: target, complete: true });
    request.headers = {
      ...headers,
      host,
      "x-forwarded-proto": protocol.slice(0, -1),
      accept: "application/json",
      "content-length": String(bytes.length),
    };
    request.push(bytes);
    request.push(null);
    return [request, new ServerResponse(request)];
  }
}
