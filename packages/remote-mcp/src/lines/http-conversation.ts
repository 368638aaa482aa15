import { ConnectaError, type Failure, isObject, type JsonObject, textAt, toText } from "@connecta/kit";
import { type InboundResponse, type OutboundRequest, SendFailure } from "@connecta/kit/host";
import {
  type ResponseHead,
  replyError,
  sendError,
  stringifyJson,
  unreadableError,
} from "@connecta/kit/protocol";
import type { Destination } from "../egress.ts";
import { EventStream } from "./event-stream.ts";
import {
  type Conversation,
  cancellationOf,
  type Errand,
  MAX_REPLY_BYTES,
  MODERN,
  overhear,
  parseMessages,
  type Reply,
  replyIn,
  requestOf,
  UNSUPPORTED_VERSION,
} from "./line.ts";
import { headerValue } from "./param-headers.ts";

export const MCP_HEADERS = {
  "user-agent": "Connecta",
  accept: "application/json, text/event-stream",
  "content-type": "application/json",
};
/** For messages whose answer nobody needs. */
const COURTESY_MS = 1000;
/** A server cannot make us send without end. */
const MAX_ANSWERS = 16;
const MAX_RESUMPTIONS = 20;

export interface HttpEndpoint {
  name: string;
  destination: Destination;
  headers: Record<string, string>;
  onToolsChanged(): void;
  /** The server answered 401 or 403. */
  onRefused(head: ResponseHead, errand: Errand): Failure;
}

/** What has arrived for one request. */
interface Exchange {
  id: number;
  answered: number;
  reply?: Reply;
  stream?: EventStream;
}

const isEventStream = ({ headers }: ResponseHead): boolean =>
  headers["content-type"]?.toLowerCase().startsWith("text/event-stream") === true;

export function unsentError(name: string, failure: SendFailure): ConnectaError | undefined {
  if (failure.reason !== "forbidden") return undefined;
  return new ConnectaError(
    "connector_call_failed",
    `${name} is at an address that this connector may not reach. Nothing was sent. For a private network, the operator can set allowPrivateAddresses.`,
  );
}

/** One agreed revision, and for a 2025 server one session. A request is one POST. */
export class HttpConversation implements Conversation {
  version?: string;
  /** The next call must shake hands again. */
  lost = false;
  readonly #endpoint: HttpEndpoint;
  #session?: { id: string; errand: Errand };
  #nextId = 0;

  constructor(endpoint: HttpEndpoint) {
    this.#endpoint = endpoint;
  }

  async request(method: string, params: JsonObject, errand: Errand): Promise<Reply> {
    const { name } = this.#endpoint;
    const exchange: Exchange = { id: ++this.#nextId, answered: 0 };
    const deadline = Date.now() + errand.timeoutMs;
    const body = stringifyJson(requestOf(exchange.id, method, params, this.version));
    const outbound = this.#outbound("POST", errand, body);
    if (this.version === MODERN) {
      Object.assign(outbound.headers, errand.paramHeaders)["mcp-method"] = method;
      if (typeof params.name === "string") outbound.headers["mcp-name"] = headerValue(params.name);
    }
    let response: InboundResponse;
    try {
      response = await this.#read(outbound, exchange, errand);
    } catch (error) {
      if (!SendFailure.is(error)) throw error;
      // A refusal keeps its meaning even if its body is too large or breaks off.
      if (error.head !== undefined && error.head.status >= 300)
        response = { ...error.head, body: new Uint8Array() };
      else if (error.reason === "broken" && (await this.#resume(exchange, errand, deadline)))
        return exchange.reply as Reply;
      else throw this.#failed(error, exchange, errand);
    }
    if (response.status >= 300) return this.#refused(response, method, exchange, errand);
    const session = response.headers["mcp-session-id"];
    if (method === "initialize" && session) this.#session = { id: session, errand };
    if (exchange.reply !== undefined || (await this.#resume(exchange, errand, deadline)))
      return exchange.reply as Reply;
    const problem = "sent a reply with no MCP answer in it";
    if (method === "server/discover") return { error: { code: 0, message: problem } };
    throw unreadableError(name, errand.effect, problem);
  }

  async notify(method: string, errand: Errand): Promise<void> {
    await this.#tell({ jsonrpc: "2.0", method }, errand, errand.timeoutMs);
  }

  async end(): Promise<void> {
    const session = this.lost ? undefined : this.#session;
    this.lost = true;
    if (session !== undefined) await this.#tell(undefined, session.errand);
  }

  #outbound(method: string, errand: Errand, body?: string): OutboundRequest {
    const { destination, headers: own } = this.#endpoint;
    // Nothing of the caller's own request is here, least of all its token.
    const headers: Record<string, string> = { ...MCP_HEADERS, ...own, ...errand.authorization.headers };
    if (this.version !== undefined) headers["mcp-protocol-version"] = this.version;
    if (this.#session !== undefined) {
      headers["mcp-session-id"] = this.#session.id;
      this.#session.errand = errand;
    }
    const { origin, path, reach } = destination;
    const { timeoutMs, signal } = errand;
    const once = errand.effect === "write";
    return { origin, path, reach, method, headers, body, once, timeoutMs, signal, maxBytes: MAX_REPLY_BYTES };
  }

  /** Sends a message that has no answer; with none, ends the session. A failure shows in the next request. */
  async #tell(message: JsonObject | undefined, errand: Errand, timeoutMs = COURTESY_MS): Promise<void> {
    const aside: Errand = { ...errand, effect: "read", timeoutMs, signal: undefined };
    const outbound = this.#outbound(message ? "POST" : "DELETE", aside, message && JSON.stringify(message));
    await errand.context.sender.send({ ...outbound, until: () => true }).catch(() => {});
  }

  /** Sends, and leaves the answer in the exchange. A stream is read only as far as that. */
  async #read(outbound: OutboundRequest, exchange: Exchange, errand: Errand): Promise<InboundResponse> {
    let stream: EventStream | undefined;
    outbound.until = (piece, head) => {
      if (stream === undefined) {
        if (!isEventStream(head)) return false;
        stream = new EventStream((message) => this.#take(message, exchange, errand));
        stream.lastId = exchange.stream?.lastId;
        stream.retryMs = exchange.stream?.retryMs;
        exchange.stream = stream;
      }
      stream.feed(piece);
      return exchange.reply !== undefined;
    };
    const response = await errand.context.sender.send(outbound);
    if (exchange.reply !== undefined) return response;
    if (stream !== undefined) stream.end();
    else for (const message of parseMessages(toText(response.body))) this.#take(message, exchange, errand);
    return response;
  }

  #take(message: unknown, exchange: Exchange, errand: Errand): void {
    if (!isObject(message)) return;
    if (message.method === undefined) {
      if (message.id === exchange.id || message.id === `${exchange.id}`) exchange.reply ??= replyIn(message);
      return;
    }
    const answer = overhear(message, this.#endpoint.onToolsChanged);
    if (answer !== undefined && ++exchange.answered <= MAX_ANSWERS) void this.#tell(answer, errand);
  }

  /** A 2025 server may end a stream early and give the rest to a GET, which sends no request again. */
  async #resume(exchange: Exchange, errand: Errand, deadline: number): Promise<boolean> {
    for (let round = 0; round < MAX_RESUMPTIONS && this.version !== MODERN; round++) {
      const { lastId, retryMs = 100 } = exchange.stream ?? {};
      const timeoutMs = deadline - Date.now() - retryMs;
      if (lastId === undefined || timeoutMs <= 0) break;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
      const outbound = this.#outbound("GET", { ...errand, effect: "read", timeoutMs });
      outbound.headers["last-event-id"] = lastId;
      const response = await this.#read(outbound, exchange, errand).catch(() => undefined);
      if (response === undefined || response.status >= 300) break;
      if (exchange.reply !== undefined) return true;
    }
    return false;
  }

  #failed(failure: SendFailure, { id }: Exchange, errand: Errand): ConnectaError {
    const { name } = this.#endpoint;
    const abandoned = failure.mayHaveLeft && (failure.reason === "cancelled" || failure.reason === "timeout");
    // To a server with sessions, a closed connection does not mean stop. A write is left to finish.
    if (abandoned && errand.effect === "read" && this.#session) void this.#tell(cancellationOf(id), errand);
    return unsentError(name, failure) ?? sendError(name, errand.effect, failure, MAX_REPLY_BYTES);
  }

  #refused(response: InboundResponse, method: string, { reply }: Exchange, errand: Errand): Reply {
    const { name, onRefused } = this.#endpoint;
    const { status } = response;
    const [data] = parseMessages(toText(response.body));
    const error = replyIn(data)?.error;
    const detail = error?.message ?? textAt(data, "error_description") ?? textAt(data, "error");
    const fail = (failure?: Failure): ConnectaError =>
      replyError(name, errand.effect, response, { detail, ...failure }, errand.scrub);
    if (status === 401 || status === 403) throw fail(onRefused(response, errand));
    if (status < 400 || status === 408 || status === 429 || status > 501) throw fail();
    // Servers of the earlier era refuse this method in every way, a crash included.
    if (method === "server/discover") return { error: error ?? { code: 0, message: `HTTP ${status}` } };
    if (status >= 500) throw fail();
    if (method === "initialize")
      throw fail({
        code: "connector_call_failed",
        advice: "Ask the operator to check that url is a Streamable HTTP endpoint.",
      });

    const forgotten =
      error?.code === UNSUPPORTED_VERSION ||
      (status === 404 && (this.#session !== undefined || reply === undefined)) ||
      (status === 400 && reply === undefined && /session|version|initiali/i.test(toText(response.body)));
    if (forgotten) {
      this.lost = true;
      throw fail({
        code: "unavailable",
        retryAfterMs: 0,
        advice: "It did nothing. Call again, in a new session.",
      });
    }
    if (reply?.error !== undefined) return reply;
    throw fail();
  }
}
