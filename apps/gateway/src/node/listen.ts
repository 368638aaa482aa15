import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createSender } from "@connecta/kit/node";
import type { Gateway } from "../gateway.ts";
import { HttpFront } from "../http/front.ts";
import { within } from "../time.ts";
import { type Connecta, gatewayOf } from "./connecta.ts";
import { createServer } from "./http/create-server.ts";
import { Generation } from "./http/generation.ts";
import { processFamilies } from "./http/process-metrics.ts";
import { isEverywhere, reachableHost } from "./http/reachable-host.ts";
import { respond, TRANSFER_MS } from "./http/respond.ts";
import { loadAuthorizationServer } from "./sign-in/load.ts";

export const DEFAULT_PORT = 7337;
/** How long reads may take to finish once every write has. */
const GRACE_MS = 5000;
const MAX_CONNECTIONS = 10_000;
const SERVER_OPTIONS = {
  // Longer than a reverse proxy's usual 60 seconds, so that it is never the gateway that closes a socket in use.
  keepAliveTimeout: 65_000,
  headersTimeout: 20_000,
  requestTimeout: TRANSFER_MS,
  connectionsCheckingInterval: 5000,
};

export interface ListenOptions {
  /** Default: 7337. 0 picks a free one. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** An HTTP or HTTPS proxy to reach vendors through, with CONNECT. */
  proxy?: string;
}

export interface Listener {
  /** The MCP endpoint. */
  url: string;
  /** Stops accepting, lets the calls under way finish, and closes the Connecta. */
  close(): Promise<void>;
}

function bind(server: Server, port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const fix =
        code === "EADDRINUSE"
          ? "the port is in use. Stop what holds it, or choose another, as with --port"
          : `${code}. Check the host and the port`;
      reject(new Error(`Cannot listen on ${host}:${port}: ${fix}.`));
    });
    server.listen({ port, host, backlog: 4096 }, resolve);
  });
}

export interface ReloadableListener extends Listener {
  /** Gives new requests to another gateway. The present one closes once its calls have ended. */
  replace(gateway: Gateway, proxy: string | undefined): void;
}

export async function listenWith(
  first: Gateway,
  { port = DEFAULT_PORT, host = "127.0.0.1", proxy }: ListenOptions,
): Promise<ReloadableListener> {
  const name = reachableHost(host);
  const retiring = new Set<Generation>();

  function install(gateway: Gateway, through: string | undefined): Generation {
    if (
      isEverywhere(host) &&
      gateway.settings.allowedHosts.length === 0 &&
      gateway.settings.publicUrl === undefined
    ) {
      gateway.log(
        `Listening on ${host}, but only requests for localhost will be served: add the gateway's name to allowedHosts.`,
      );
    }
    gateway.sender = createSender({ proxy: through });
    gateway.origin = origin;
    gateway.callbackBase = async () => ({ url: gateway.settings.publicUrl ?? origin });
    gateway.telemetry.hostFamilies = processFamilies;
    return new Generation(gateway, new HttpFront(gateway, loadAuthorizationServer, [name.toLowerCase()]));
  }

  const server: Server = createServer(SERVER_OPTIONS, (request, response) => {
    const generation = current;
    generation.enter();
    respond(generation.front, server, request, response).then(generation.leave, () => {
      response.destroy();
      generation.leave();
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  await bind(server, port, host);
  const origin = `http://${name}:${(server.address() as AddressInfo).port}`;
  let current = install(first, proxy);
  return {
    url: `${origin}/mcp`,
    replace(gateway, through) {
      const old = current;
      current = install(gateway, through);
      retiring.add(old);
      old
        .retire()
        .catch((error) => gateway.log("The earlier configuration did not close cleanly", error))
        .finally(() => retiring.delete(old));
    },
    async close() {
      const all = [current, ...retiring];
      const quiet = new Promise((resolve) => server.close(resolve));
      await Promise.all(all.map(({ gateway }) => gateway.drain()));
      await within(quiet, GRACE_MS);
      await Promise.all(all.map(({ front }) => front.close()));
      server.closeAllConnections();
      await Promise.all(all.map(({ gateway }) => gateway.close()));
    },
  };
}

/** Serves MCP over HTTP, and gives the deployment the sender of its own that writes need. */
export async function listen(connecta: Connecta, options: ListenOptions = {}): Promise<Listener> {
  const { url, close } = await listenWith(await gatewayOf(connecta), options);
  return { url, close };
}
