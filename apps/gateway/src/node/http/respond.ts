import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { HttpFront } from "../../http/front.ts";

/** For a request to arrive, and for a large reply to be read. */
export const TRANSFER_MS = 60_000;

function readText(
  request: IncomingMessage,
  maxBytes: number,
  hasRoom?: (bytes: number) => boolean,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    // A client that has left already would never be heard of again.
    if (request.destroyed) throw new Error("The request was cut off.");
    let chunks: Buffer[] = [];
    let refused = false;
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      refused ||= bytes > maxBytes || hasRoom?.(bytes) === false;
      if (!refused) return void chunks.push(chunk);
      chunks = [];
      resolve(undefined);
    });
    request.on("end", () => {
      resolve((chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks)).toString());
      chunks = [];
    });
    request.on("error", reject);
  });
}

/** One signal for each connection, since making one for each request costs as much as parsing it. */
const departures = new WeakMap<object, AbortSignal>();

function departureOf({ socket }: IncomingMessage): AbortSignal {
  let signal = departures.get(socket);
  if (signal === undefined) {
    const controller = new AbortController();
    socket.once("close", () => controller.abort());
    signal = controller.signal;
    departures.set(socket, signal);
  }
  return signal;
}

/** A client that does not read its reply is cut off, so that it cannot keep its share of memory for ever. */
function whenSent({ socket }: IncomingMessage, response: ServerResponse, done: () => void): void {
  const timer = setTimeout(() => socket.destroy(), TRANSFER_MS).unref();
  const end = (): void => {
    clearTimeout(timer);
    response.off("close", end);
    socket.off("close", end);
    done();
  };
  // A reply that waits behind another on its connection hears nothing when that closes.
  if (socket.destroyed) end();
  else for (const emitter of [response, socket]) emitter.once("close", end);
}

/** Carries one of Node's requests to the front, and its reply back. */
export async function respond(
  front: HttpFront,
  server: Server,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method = "GET", url = "/", headers } = request;
  const query = url.indexOf("?");
  const reply = await front.handle({
    method,
    path: query === -1 ? url : url.slice(0, query),
    query: query === -1 ? undefined : url.slice(query),
    header: (name) => headers[name] as string | undefined,
    headers: () => new Headers(headers as Record<string, string>),
    peer: () => request.socket.remoteAddress,
    text: (maxBytes, hasRoom) => readText(request, maxBytes, hasRoom),
    signal: departureOf(request),
  });
  if (!server.listening) response.shouldKeepAlive = false;
  if (typeof reply.body === "string") {
    response.writeHead(reply.status, {
      ...(reply.headers as Record<string, string>),
      "content-length": Buffer.byteLength(reply.body),
    });
    response.end(reply.body);
    if ("done" in reply && reply.done) whenSent(request, response, reply.done);
    return;
  }
  // As a list, so that each Set-Cookie stays a line of its own.
  response.writeHead(reply.status, [...(reply.headers as Headers)].flat());
  if (reply.body === null) response.end();
  else {
    const { Readable, promises } = await import("node:stream");
    await promises.pipeline(Readable.fromWeb(reply.body), response);
  }
}
