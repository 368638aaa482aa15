import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Loopback extends Disposable {
  url: string;
}

export async function serveOnLoopback(listener: RequestListener): Promise<Loopback> {
  // Connections outlast the pause between rounds, so that no round begins on a closing one.
  const server = createServer({ keepAliveTimeout: 65_000 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
