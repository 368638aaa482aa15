import { createServer } from "node:http";
import { onTestFinished } from "vitest";
// Testkit depends on kit, so kit cannot list it as a dependency.
import { FakeVendor, useHarness } from "../../../tooling/testkit/src/index.ts";

export { useHarness };

export async function useVendor() {
  const vendor = await FakeVendor.start();
  onTestFinished(() => vendor.close());
  return vendor;
}

/** A bare server on loopback, for what must be done to the socket itself. */
export async function useServer(listener?) {
  const server = createServer(listener);
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { server, sockets, close, url: `http://127.0.0.1:${server.address().port}` };
}

/** The address of a server that has just closed. */
export async function closedUrl() {
  const { url, close } = await useServer();
  await close();
  return url;
}

export const outbound = (origin, overrides = {}) => ({
  origin,
  path: "/",
  method: "GET",
  headers: {},
  once: false,
  timeoutMs: 20_000,
  maxBytes: 1 << 20,
  ...overrides,
});

export const raw = (body, type = "application/json", status = 200) => ({
  status,
  headers: { "content-type": type },
  body,
});

/** Context overrides that keep each write that the host is asked about. */
export function recordWrites() {
  const writes = [];
  const write = (request, send) => {
    writes.push(request);
    return send({ idempotencyKey: "key-1" });
  };
  return { writes, host: { write } };
}
