import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface SeenRequest {
  method: string;
  /** The path and query, exactly as they arrived. */
  url: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
  text: string;
}

export interface FakeReply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  /** Sent as it is; set the Content-Type in `headers`. */
  body?: string | Uint8Array;
  /** `drop` closes without answering, `hang` never answers, `cut` closes mid-body, and `open` never ends the body. */
  fault?: "drop" | "hang" | "cut" | "open";
}

/** Returning undefined passes the request on to the handler that was added before. */
export type Handler = (request: SeenRequest) => FakeReply | undefined | Promise<FakeReply | undefined>;

function answer(response: ServerResponse, { status = 200, headers, json, body, fault }: FakeReply): void {
  if (fault === "hang") return;
  if (fault === "drop") {
    response.destroy();
    return;
  }
  const content = json === undefined ? (body ?? "") : JSON.stringify(json);
  response.writeHead(
    status,
    json === undefined ? headers : { "content-type": "application/json", ...headers },
  );
  if (fault === "open") response.write(content);
  else if (fault === "cut")
    response.write(content.slice(0, content.length >> 1) || " ", () => response.destroy());
  else response.end(content);
}

/** A vendor on loopback that records what it gets and answers as it is told. */
export class FakeVendor {
  readonly requests: SeenRequest[] = [];
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  readonly #queued: FakeReply[] = [];
  readonly #handlers: Handler[] = [];
  readonly #intercepts: Handler[] = [];

  static async start(): Promise<FakeVendor> {
    const vendor = new FakeVendor();
    await new Promise<void>((resolve) => vendor.#server.listen(0, "127.0.0.1", resolve));
    return vendor;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get last(): SeenRequest {
    const request = this.requests.at(-1);
    if (request === undefined) throw new Error("The vendor got no request.");
    return request;
  }

  /** Answers the next requests with these, one each, before any handler. */
  queue(...replies: FakeReply[]): void {
    this.#queued.push(...replies);
  }

  handle(handler: Handler): void {
    this.#handlers.unshift(handler);
  }

  /** A handler that comes before all else, such as a token endpoint. What it answers is not recorded. */
  intercept(handler: Handler): void {
    this.#intercepts.push(handler);
  }

  /** Forgets the requests seen and the replies queued. */
  reset(): void {
    this.requests.length = 0;
    this.#queued.length = 0;
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(incoming).catch(() => undefined);
    if (body === undefined) return;
    const { method = "GET", url = "/", headers } = incoming;
    const [path = "", ...rest] = url.split("?");
    const request = {
      method,
      url,
      path,
      query: new URLSearchParams(rest.join("?")),
      headers,
      body,
      text: body.toString(),
    };
    let reply: FakeReply | undefined;
    for (const intercept of this.#intercepts) reply ??= await intercept(request);
    if (reply === undefined) this.requests.push(request);
    reply ??= this.#queued.shift();
    for (const handler of this.#handlers) reply ??= await handler(request);
    answer(response, reply ?? { json: {} });
  }
}
