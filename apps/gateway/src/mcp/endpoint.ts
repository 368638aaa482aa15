import { type ConnectaError, isObject } from "@connecta/kit";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { type Incoming, JSON_HEADERS, type PlainResponse, refuse } from "../http/exchange.ts";
import { carrierOf } from "../telemetry/telemetry.ts";
import { errorResult, toToolResult } from "../tools/content.ts";
import { runMetaTool } from "../tools/meta-tools.ts";
import { Capacity, type Hold, overShare } from "./capacity.ts";
import { excessIn, MAX_VALUES } from "./json-shape.ts";
import type { SdkEndpoint } from "./server.ts";
import {
  greetingFor,
  isGreetingDone,
  type PlainRequest,
  plainToolOf,
  readPlainRequest,
  writeResult,
} from "./short-path.ts";

const PARSE_ERROR = -32700;
/** Its name in the activity list and the metrics. */
const SHED = "(shed)";

const reply = (request: PlainRequest, result: object): PlainResponse => ({
  status: 200,
  headers: JSON_HEADERS,
  body: writeResult(request, result),
});

/** MCP over HTTP for a caller who has been let in: within its share, by the short path or the SDK. */
export class Endpoint {
  readonly #gateway: Gateway;
  readonly #capacity: Capacity;
  #sdk?: Promise<SdkEndpoint>;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
    this.#capacity = new Capacity(gateway.settings.limits);
  }

  async serve(incoming: Incoming, caller: Caller): Promise<PlainResponse | Response> {
    if (incoming.method !== "POST")
      return refuse(405, "This endpoint keeps no session; use POST.", { allow: "POST" });
    const hold = this.#capacity.hold(caller.name);
    let response: PlainResponse | Response | undefined;
    try {
      response = await this.#receive(incoming, caller, hold);
      return response;
    } finally {
      hold.resize(typeof response?.body === "string" ? response.body.length : 0, true);
      if (!hold.isEmpty) (response as PlainResponse).done = () => hold.resize(0);
    }
  }

  async close(): Promise<void> {
    await (await this.#sdk)?.close();
  }

  async #receive(incoming: Incoming, caller: Caller, hold: Hold): Promise<PlainResponse | Response> {
    const { requestBytes, requestDepth } = this.#gateway.settings.limits;
    let fitted = true;
    const text =
      Number(incoming.header("content-length")) > requestBytes
        ? undefined
        : await incoming.text(requestBytes, (bytes) => {
            fitted = hold.resize(bytes);
            return fitted;
          });
    if (!fitted) return this.#shed(caller, overShare("memory"));
    if (text === undefined)
      return refuse(413, `The request is past the limit of ${requestBytes} bytes (limits.requestBytes).`);
    const excess = excessIn(text, requestDepth);
    if (excess === "depth")
      return refuse(
        400,
        `The request is nested more than ${requestDepth} levels deep (limits.requestDepth).`,
      );
    if (excess === "values") return refuse(413, `The request is past the limit of ${MAX_VALUES} values.`);
    let message: unknown;
    try {
      message = JSON.parse(text);
    } catch {
      return refuse(400, "The request's body is not JSON.", undefined, { code: PARSE_ERROR });
    }

    const plain = readPlainRequest(message, incoming.header);
    const { calls } = this.#capacity;
    // A batch is as many calls as it has messages.
    const count = Array.isArray(message)
      ? message.length
      : Number(isObject(message) && message.method === "tools/call");
    if (count > 0 && !calls.hasRoomForEach(caller.name, count))
      return this.#shed(caller, overShare("calls"), plain);
    calls.take(caller.name, count);
    try {
      const short = plain && (await this.#answerPlainly(incoming, caller, plain, hold));
      if (short !== undefined) return short;
      if (count === 0) return await this.#askSdk(incoming, caller, message);
      // The SDK's replies are never refused once made, since any of them could be a write's.
      if (this.#capacity.isOverdrawn(caller.name)) return this.#shed(caller, overShare("memory"), plain);
      // Read whole, because the SDK hands over an event stream before the call in it has run.
      const response = await this.#askSdk(incoming, caller, message);
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      };
    } finally {
      calls.give(caller.name, count);
    }
  }

  async #answerPlainly(
    incoming: Incoming,
    caller: Caller,
    plain: PlainRequest,
    hold: Hold,
  ): Promise<PlainResponse | undefined> {
    const tool = plainToolOf(plain);
    if (tool === undefined) {
      if (isGreetingDone(plain)) return { status: 202, headers: {}, body: "" };
      const greeting = greetingFor(plain, caller.pool);
      return greeting && reply(plain, greeting);
    }
    const writes = tool === "call_destructive_tool";
    if (writes && caller.pool.mayElicit) return undefined;
    const answer = await runMetaTool(this.#gateway, caller, tool, plain.params.arguments ?? {}, {
      signal: incoming.signal,
      traceCarrier: carrierOf(plain.meta, incoming.header),
    });
    const response = reply(plain, await toToolResult(this.#gateway, caller, tool, answer));
    // A write's reply is its receipt, and is sent whatever it costs.
    return hold.resize(response.body.length, writes)
      ? response
      : this.#shed(caller, overShare("memory"), plain);
  }

  async #askSdk(incoming: Incoming, caller: Caller, message: unknown): Promise<Response> {
    this.#sdk ??= import("./server.ts").then(({ createEndpoint }) => createEndpoint(this.#gateway));
    const request = new Request("http://localhost/mcp", {
      method: "POST",
      headers: incoming.headers(),
      // Derived, so that requests on one long connection do not pile listeners on its signal.
      signal: AbortSignal.any([incoming.signal]),
    });
    return (await this.#sdk).serve(request, caller, message);
  }

  /** As the tool's own error where the request has been read, so that the agent sees it. */
  #shed(caller: Caller, cause: ConnectaError, plain?: PlainRequest): PlainResponse {
    const error = cause.toJSON();
    this.#gateway.record(caller, { address: SHED, outcome: error.code, startedAt: Date.now() });
    if (plain?.id !== undefined) return reply(plain, errorResult({ error }));
    const seconds = String(Math.ceil((error.retryAfterMs ?? 0) / 1000));
    return refuse(429, error.message, { "retry-after": seconds }, { data: error });
  }
}
