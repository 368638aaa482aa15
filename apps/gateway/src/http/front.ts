import { ConnectaError } from "@connecta/kit";
import type { Gateway } from "../gateway.ts";
import { Endpoint } from "../mcp/endpoint.ts";
import { CONSOLE_PATH } from "../operator/console-url.ts";
import { LOOPBACK_HOSTS } from "../secure-url.ts";
import { challengeOf, SIGN_IN_ROUTES } from "../sign-in/addresses.ts";
import type { LoadAuthorizationServer } from "../sign-in/authorization-server.ts";
import type { SignInFront } from "../sign-in/front.ts";
import { StoreError } from "../store/store.ts";
import { CALLBACK_PATH } from "../vault/links.ts";
import { bearerOf, type Incoming, JSON_HEADERS, type PlainResponse, refuse } from "./exchange.ts";

interface Route {
  /** One that ends in * stands for every path that starts so. */
  path: string;
  serve(front: HttpFront, incoming: Incoming): PlainResponse | Promise<PlainResponse | Response>;
}

const at = (paths: string[], serve: Route["serve"]): Route[] => paths.map((path) => ({ path, serve }));

/** The HTTP front: it checks where a request comes from and who sends it, and then speaks MCP. */
export class HttpFront {
  /** All that is served. A test walks this table, and fails until it is told who may use a new route. */
  static readonly ROUTES: readonly Route[] = [
    ...at(["/mcp", "/mcp/"], (front, incoming) => front.#serveMcp(incoming)),
    ...at(["/health"], () => ({ status: 200, headers: JSON_HEADERS, body: '{"status":"ok"}' })),
    ...at(["/metrics"], async (front, incoming) =>
      (await import("../telemetry/serve-metrics.ts")).serveMetrics(front.#gateway, incoming),
    ),
    ...at([`${CALLBACK_PATH}*`], async (front, incoming) =>
      (await import("../vault/callback.ts")).serveCallback(front.#gateway, incoming),
    ),
    ...at(SIGN_IN_ROUTES, (front, incoming) => front.#serveSignIn(incoming)),
    ...at([`${CONSOLE_PATH}*`], (front, incoming) => front.#serveConsole(incoming)),
  ];

  readonly #gateway: Gateway;
  readonly #hosts: Set<string>;
  readonly #loadAuthorizationServer: LoadAuthorizationServer;
  readonly #endpoint: Endpoint;
  #signIn?: Promise<SignInFront>;

  constructor(
    gateway: Gateway,
    loadAuthorizationServer: LoadAuthorizationServer,
    ownHosts: readonly string[] = [],
  ) {
    const { publicUrl, allowedHosts } = gateway.settings;
    const publicHosts = publicUrl === undefined ? [] : [new URL(publicUrl).hostname];
    this.#loadAuthorizationServer = loadAuthorizationServer;
    this.#gateway = gateway;
    this.#endpoint = new Endpoint(gateway);
    this.#hosts = new Set([...LOOPBACK_HOSTS, ...ownHosts, ...publicHosts, ...allowedHosts]);
  }

  async handle(incoming: Incoming): Promise<PlainResponse | Response> {
    const route = HttpFront.ROUTES.find(
      ({ path }) =>
        path === incoming.path || (path.endsWith("*") && incoming.path.startsWith(path.slice(0, -1))),
    );
    return route?.serve(this, incoming) ?? refuse(404, "Not found. The MCP endpoint is /mcp.");
  }

  async #serveSignIn(incoming: Incoming): Promise<Response> {
    this.#signIn ??= import("../sign-in/front.ts").then(
      ({ SignInFront }) => new SignInFront(this.#gateway, this.#loadAuthorizationServer),
    );
    return (await this.#signIn).handle(incoming);
  }

  async #serveConsole(incoming: Incoming): Promise<PlainResponse> {
    return (
      this.#checkHost(incoming) ??
      (await import("../console/routes.ts")).serveConsole(this.#gateway, incoming)
    );
  }

  async #serveMcp(incoming: Incoming): Promise<PlainResponse | Response> {
    try {
      const stranger = this.#checkHost(incoming) ?? this.#checkOrigin(incoming);
      if (stranger !== undefined) return stranger;
      const token = bearerOf(incoming);
      const { callers, settings } = this.#gateway;
      const caller = token === undefined ? undefined : await callers.authenticate(token, this.#gateway);
      if (caller !== undefined) return await this.#endpoint.serve(incoming, caller);
      const { header, message } = challengeOf(settings, token !== undefined);
      return refuse(401, message, { "www-authenticate": header });
    } catch (error) {
      if (incoming.signal.aborted) return refuse(400, "The request was cut off.");
      return refuse(
        error instanceof StoreError || (ConnectaError.is(error) && error.code === "unavailable") ? 503 : 500,
        this.#gateway.explain(error, "The request").message,
      );
    }
  }

  close(): Promise<void> {
    return this.#endpoint.close();
  }

  /** A web page must not be able to reach a gateway on the visitor's own network. */
  #checkHost(incoming: Incoming): PlainResponse | undefined {
    const host = incoming.header("host")?.toLowerCase().replace(/:\d+$/, "") ?? "";
    if (this.#hosts.has(host)) return undefined;
    return refuse(403, "This Host is not allowed. The operator can add its name to allowedHosts.");
  }

  #checkOrigin(incoming: Incoming): PlainResponse | undefined {
    const origin = incoming.header("origin");
    if (origin === undefined || this.#gateway.settings.allowedOrigins.includes(origin)) return undefined;
    if (this.#hosts.has(URL.parse(origin)?.hostname ?? "")) return undefined;
    return refuse(403, "This Origin is not allowed. The operator can add it to allowedOrigins.");
  }
}
