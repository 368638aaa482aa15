import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import qs from "qs";
import type { Reply } from "./reply.ts";

export type ReceivedRequest = {
  method: string;
  /** As sent: still percent-encoded, without the query. */
  path: string;
  /** Brackets become nested objects, so `a[0]=x` is `{ a: { 0: "x" } }`. */
  query: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  text: string;
  /** A form (read like the query) or JSON. Undefined when it is absent, malformed or of another type. */
  body: unknown;
};

export type StandIn<Credential = string> = {
  url: string;
  credential: Credential;
  /** The latest requests, oldest first, each with the status that it was given. */
  requests: readonly (ReceivedRequest & { status: number })[];
  close(): Promise<void>;
};

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_RECORDED_REQUESTS = 1000;
const MAX_RECORDED_CHARACTERS = 8 * MAX_BODY_BYTES;

/** Serves one vendor's stand-in on a free loopback port. */
export async function serve<Credential>(
  credential: Credential,
  answer: (request: ReceivedRequest) => Reply,
): Promise<StandIn<Credential>> {
  const requests: (ReceivedRequest & { status: number })[] = [];
  let recordedCharacters = 0;

  function record(request: ReceivedRequest, status: number): void {
    requests.push({ ...request, status });
    recordedCharacters += request.text.length;
    while (requests.length > MAX_RECORDED_REQUESTS || recordedCharacters > MAX_RECORDED_CHARACTERS) {
      recordedCharacters -= requests.shift()?.text.length ?? 0;
    }
  }

  async function replyTo(message: IncomingMessage): Promise<Reply> {
    const text = await readText(message);
    const request = parseRequest(message, text ?? "");
    let reply: Reply;
    try {
      reply =
        text === undefined
          ? failure(413, `The demo's stand-in takes bodies of at most ${MAX_BODY_BYTES} bytes.`)
          : answer(request);
    } catch (error) {
      reply = failure(500, `The demo's stand-in failed: ${String(error)}`);
    }
    record(request, reply.status);
    return reply;
  }

  const server = createServer((message, response) => {
    replyTo(message)
      .then(({ status, headers, json, text }) => {
        response.statusCode = status;
        response.setHeaders(new Map(Object.entries({ "content-type": "application/json", ...headers })));
        response.end(text ?? JSON.stringify(json));
      })
      // The caller hung up part way through its request.
      .catch(() => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    credential,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function failure(status: number, message: string): Reply {
  return { status, json: { error: { message } } };
}

/** Undefined when the body is too large. It is still drained, so that the caller gets to read the refusal. */
async function readText(message: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of message) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return bytes <= MAX_BODY_BYTES ? Buffer.concat(chunks).toString() : undefined;
}

function parseRequest(
  { method = "GET", url = "/", headers }: IncomingMessage,
  text: string,
): ReceivedRequest {
  const [path = "/", ...query] = url.split("?");
  const body = parseBody(headers["content-type"] ?? "", text);
  return { method, path, query: parseForm(query.join("?")), headers, text, body };
}

function parseBody(contentType: string, text: string): unknown {
  if (contentType.startsWith("application/x-www-form-urlencoded")) return parseForm(text);
  if (!contentType.includes("json")) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only a route knows whether `a[0]` starts a list or names a map's key, so indexes stay keys here. */
function parseForm(text: string): Record<string, unknown> {
  return qs.parse(text, { parseArrays: false, plainObjects: true, arrayLimit: 1000 });
}
