import { ConnectaError, isObject, type JsonObject, shorten, textAt, toText } from "@connecta/kit";
import { type InboundResponse, type Sender, SendFailure } from "@connecta/kit/host";
import { replyError, sendError } from "@connecta/kit/protocol";
import { type Destination, type Egress, safeUrl } from "../egress.ts";
import { MCP_HEADERS, unsentError } from "../lines/http-conversation.ts";
import { parseMessages } from "../lines/line.ts";
import type { OAuthServer } from "./discovery.ts";

const MAX_BYTES = 256 * 1024;
const LONGEST_MS = 20_000;

export const textsAt = (holder: JsonObject | undefined, key: string): string[] | undefined =>
  Array.isArray(holder?.[key]) ? holder[key].filter((item) => typeof item === "string") : undefined;

const pathOf = ({ pathname }: URL): string => pathname.replace(/\/+$/, "");

/**
 * Reads what a server and its authorization server publish: from allowed origins only, and with no credential.
 * Codes and tokens are the gateway's, on oauth4webapi. Its discovery is not used here, since it tries one address and
 * wants the very resource, where MCP has a client try several and accept a parent path.
 */
export class Metadata {
  readonly timeoutMs: number;
  readonly #server: OAuthServer;
  readonly #egress: Egress;
  readonly #sender: Sender;

  constructor(server: OAuthServer, egress: Egress, sender: Sender) {
    this.timeoutMs = Math.min(server.settings.timeoutMs ?? LONGEST_MS, LONGEST_MS);
    this.#server = server;
    this.#egress = egress;
    this.#sender = sender;
  }

  /** `problem` completes "The server …". */
  refuse(problem: string): ConnectaError {
    return new ConnectaError("connector_call_failed", `${this.#server.title} ${problem}`);
  }

  allowed(url: unknown): Destination {
    const destination = this.#egress.to(url);
    if (destination !== undefined) return destination;
    const origin = safeUrl(url)?.origin;
    throw this.refuse(
      origin === undefined
        ? "names a sign-in address that is not an https:// URL. Nothing was sent there."
        : `signs in through ${shorten(origin, 200)}, which is not allowed. If that is its real authorization server, the operator can add it to the allowedOrigins of "${this.#server.id}".`,
    );
  }

  async send(
    url: unknown,
    body?: JsonObject,
    once = false,
  ): Promise<InboundResponse & { data?: JsonObject }> {
    const request = {
      ...this.allowed(url),
      method: body ? "POST" : "GET",
      headers: body ? MCP_HEADERS : { "user-agent": MCP_HEADERS["user-agent"], accept: "application/json" },
      body: body && JSON.stringify(body),
    };
    try {
      const response = await this.#sender.send({
        ...request,
        once,
        timeoutMs: this.timeoutMs,
        maxBytes: MAX_BYTES,
      });
      const [data] = parseMessages(toText(response.body));
      return { ...response, data: isObject(data) ? data : undefined };
    } catch (error) {
      if (!SendFailure.is(error)) throw error;
      const name = `The sign-in of ${this.#server.title}`;
      throw unsentError(name, error) ?? sendError(name, "read", error, MAX_BYTES);
    }
  }

  /** The protected resource's metadata (RFC 9728). A server of 2025-03-26 has none. */
  async resource(stated: string | undefined): Promise<JsonObject | undefined> {
    const own = new URL(this.#server.url);
    const root = `${own.origin}/.well-known/oauth-protected-resource`;
    const found = await this.#first(
      [...(stated === undefined ? [] : [stated]), root + pathOf(own), root],
      "resource",
    );
    if (found === undefined) return undefined;
    // Otherwise one server could have us fetch it a token that is good at another.
    const named = safeUrl(found.resource);
    if (named?.origin !== own.origin || !`${pathOf(own)}/`.startsWith(`${pathOf(named)}/`))
      throw this.refuse("publishes the OAuth metadata of another resource, so no link was made.");
    return found;
  }

  /** The authorization server's metadata (RFC 8414, or OpenID Connect's). */
  async authorizationServer(issuer: string): Promise<JsonObject | undefined> {
    this.allowed(issuer);
    const url = new URL(issuer);
    const [known, path] = [`${url.origin}/.well-known`, pathOf(url)];
    const found = await this.#first(
      [
        `${known}/oauth-authorization-server${path}`,
        `${known}/openid-configuration${path}`,
        `${url.origin}${path}/.well-known/openid-configuration`,
      ],
      "token_endpoint",
    );
    if (found !== undefined && textAt(found, "issuer")?.replace(/\/$/, "") !== issuer.replace(/\/$/, ""))
      throw this.refuse(
        "has an authorization server whose metadata names another issuer, so no link was made.",
      );
    return found;
  }

  async #first(urls: string[], key: string): Promise<JsonObject | undefined> {
    for (const url of new Set(urls)) {
      const response = await this.send(url);
      if (response.status === 200 && response.data?.[key] !== undefined) return response.data;
      // An outage must not be taken for a server that publishes nothing.
      if (response.status >= 500 || response.status === 429)
        throw replyError(`The sign-in of ${this.#server.title}`, "read", response, {}, (text) => text);
    }
    return undefined;
  }
}
