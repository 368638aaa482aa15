import { toText } from "@connecta/kit";
import { concatBytes } from "@connecta/kit/host";
import type { HttpFront } from "./front.ts";

async function readText(
  request: Request,
  maxBytes: number,
  hasRoom?: (bytes: number) => boolean,
): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes || hasRoom?.(bytes) === false) return undefined;
    chunks.push(chunk);
  }
  return toText(concatBytes(chunks));
}

/** Serves a web-standard Request. `peer` is the client's address, if the host knows it. */
export async function serveWeb(front: HttpFront, request: Request, peer?: string): Promise<Response> {
  const { host, pathname, search } = new URL(request.url);
  const response = await front.handle({
    method: request.method,
    path: pathname,
    query: search,
    header: (name) => request.headers.get(name) ?? (name === "host" ? host : undefined),
    headers: () => request.headers,
    peer: () => peer,
    text: (maxBytes, hasRoom) => readText(request, maxBytes, hasRoom),
    signal: request.signal,
  });
  if (response instanceof Response) return response;
  response.done?.();
  return new Response(response.body, response);
}
