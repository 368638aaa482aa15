import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Gateway } from "../../gateway.ts";
import { MINUTE_MS, within } from "../../time.ts";
import { LINK_MINUTES } from "../../vault/links.ts";
import { createServer } from "./create-server.ts";

/**
 * Takes OAuth callbacks for a gateway that serves no HTTP. It listens only while a link is open, at the
 * address that `serve` would have, so that one redirect URI at the vendor does for both. Returns its closer.
 */
export function takeCallbacksOnLoopback(gateway: Gateway, listenPort: number): () => Promise<void> {
  const { publicUrl } = gateway.settings;
  const given = publicUrl === undefined ? undefined : new URL(publicUrl);
  // The gateway that is served there takes the callback, since links are kept in the store.
  if (given?.protocol === "https:") return async () => {};
  const port = given === undefined ? listenPort : Number(given.port || 80);
  let listening: Promise<Server> | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function start(): Promise<Server> {
    const server = createServer(async ({ method = "GET", url = "/" }, response) => {
      const [path = "", ...query] = url.split("?");
      const { serveCallback } = await import("../../vault/callback.ts");
      const page = await serveCallback(gateway, { method, path, query: query.join("?") });
      response.writeHead(page.status, { ...Object.fromEntries(page.headers), connection: "close" });
      response.end(await page.text());
    });
    await once(server.listen(port, given?.hostname === "[::1]" ? "::1" : "127.0.0.1"), "listening");
    return server;
  }

  async function stop(): Promise<void> {
    clearTimeout(timer);
    const stopping = listening;
    listening = undefined;
    const server = await stopping?.catch(() => undefined);
    if (server === undefined) return;
    // A page may still be on its way out; a browser's spare connection would never end.
    await within(new Promise((resolve) => server.close(resolve)), 500);
    server.closeAllConnections();
  }

  gateway.callbackBase = async () => {
    clearTimeout(timer);
    timer = setTimeout(stop, LINK_MINUTES * MINUTE_MS).unref();
    listening ??= start();
    try {
      const bound = ((await listening).address() as AddressInfo).port;
      return { url: publicUrl ?? `http://127.0.0.1:${bound}` };
    } catch (error) {
      listening = undefined;
      const { code } = error as NodeJS.ErrnoException;
      const note = `Port ${port} could not be opened (${code}), so the link works only if a Connecta with this same store listens there.`;
      return { url: publicUrl ?? `http://127.0.0.1:${port}`, note };
    }
  };
  return stop;
}
