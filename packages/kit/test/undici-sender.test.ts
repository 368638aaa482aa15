import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ReplyPacer } from "../src/node/reply-pacer.ts";
import { ReplyRoom } from "../src/node/reply-room.ts";
import { createSender } from "../src/node.ts";
import { closedUrl, outbound, useServer, useVendor } from "./support.ts";

function useSender(options?) {
  const sender = createSender(options);
  onTestFinished(() => sender.close());
  return sender;
}

const write = (origin, overrides?) =>
  outbound(origin, { method: "POST", body: "a=1", once: true, ...overrides });

test("a refused connection did not leave", async () => {
  await expect(useSender().send(write(await closedUrl()))).rejects.toMatchObject({
    reason: "unreachable",
    mayHaveLeft: false,
    message: "ECONNREFUSED",
  });
});

test("a failed TLS handshake did not leave", async () => {
  const vendor = await useVendor();
  const sending = useSender().send(write(vendor.url.replace("http:", "https:")));
  await expect(sending).rejects.toMatchObject({ mayHaveLeft: false });
});

test.each(["POST", "PUT", "DELETE", "GET"])(
  "a %s write that is dropped may have left, once",
  async (method) => {
    const vendor = await useVendor();
    vendor.queue({ fault: "drop" });
    const sending = useSender().send(write(vendor.url, { method, body: undefined }));
    await expect(sending).rejects.toMatchObject({ mayHaveLeft: true });
    expect(vendor.requests).toHaveLength(1);
  },
);

test("a stale kept socket does not reach a write", async () => {
  // Each socket answers once and then dies on its next use, as one that a balancer has forgotten does.
  const used = new WeakSet();
  const { url } = await useServer((request, response) => {
    if (used.has(request.socket)) return request.socket.resetAndDestroy();
    used.add(request.socket);
    response.end("ok");
  });
  const sender = useSender();
  const settle = () => new Promise((resolve) => setTimeout(resolve, 10));
  await sender.send(outbound(url));
  for (let count = 0; count < 3; count++) {
    await settle();
    expect((await sender.send(write(url))).status).toBe(200);
  }
  // The trap was set: a read does reuse the socket.
  await expect(sender.send(outbound(url))).rejects.toMatchObject({ reason: "broken" });
});

describe("a proxy", () => {
  async function useProxy(onConnect) {
    const tunnels = [];
    const { server, url } = await useServer((request, response) => {
      tunnels.push({ plain: request.url });
      response.end();
    });
    server.on("connect", (request, socket) => {
      tunnels.push({ to: request.url, login: request.headers["proxy-authorization"] });
      onConnect(socket.on("error", () => {}));
    });
    return { url, tunnels };
  }

  test("that is configured carries reads and writes, and its login goes no further", async () => {
    const vendor = await useVendor();
    const { host, port } = new URL(vendor.url);
    const proxy = await useProxy((socket) => {
      const upstream = connect(Number(port), "127.0.0.1").on("error", () => {});
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(upstream).pipe(socket);
    });
    const sender = useSender({ proxy: proxy.url.replace("//", "//ada:p%40ss@") });
    for (const request of [outbound, write, write]) await sender.send(request(vendor.url));
    expect(proxy.tunnels).toEqual(Array(3).fill({ to: host, login: `Basic ${btoa("ada:p@ss")}` }));
    expect(vendor.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual(
      Array(3).fill(undefined),
    );
  });

  test.each([
    ["refuses", (socket) => socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")],
    ["hangs up", (socket) => socket.destroy()],
  ])("that %s leaves a write unsent, and is asked once", async (_name, onConnect) => {
    const [vendor, proxy] = [await useVendor(), await useProxy(onConnect)];
    const sending = useSender({ proxy: proxy.url }).send(write(vendor.url, { timeoutMs: 3000 }));
    await expect(sending).rejects.toMatchObject({ reason: "unreachable", mayHaveLeft: false });
    expect([proxy.tunnels.length, vendor.requests.length]).toEqual([1, 0]);
  });

  test("that opens its tunnel after the deadline gets no byte of the write", async () => {
    const tunnel = Promise.withResolvers();
    const [vendor, proxy] = [await useVendor(), await useProxy(tunnel.resolve)];
    const sending = useSender({ proxy: proxy.url }).send(write(vendor.url, { timeoutMs: 30 }));
    await expect(sending).rejects.toMatchObject({ reason: "timeout", mayHaveLeft: false });
    const socket = await tunnel.promise;
    const received = [];
    socket.on("data", (chunk) => received.push(chunk)).write("HTTP/1.1 200 OK\r\n\r\n");
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect(received).toEqual([]);
  });

  test("in the environment is ignored", async () => {
    const [vendor, proxy] = [await useVendor(), await useProxy((socket) => socket.destroy())];
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "ALL_PROXY"]) vi.stubEnv(name, proxy.url);
    for (const name of ["NO_PROXY", "no_proxy"]) vi.stubEnv(name, "");
    vi.stubEnv("NODE_USE_ENV_PROXY", "1");
    const sender = useSender();
    for (const request of [outbound, write]) await sender.send(request(vendor.url));
    expect([proxy.tunnels.length, vendor.requests.length]).toEqual([0, 2]);
  });

  test.each(["ada:hunter2@proxy:8080", "socks5://ada:hunter2@127.0.0.1", ""])(
    "at %j is refused unquoted",
    (proxy) => {
      expect(() => createSender({ proxy })).toThrow(/^proxy must be an http(?!.*hunter2)/);
    },
  );
});

describe("large replies that arrive together", () => {
  const MIB = 2 ** 20;

  test("wait their turn past one budget, all but the oldest from each origin", async () => {
    const room = new ReplyRoom();
    const [first, second, third, other] = ["a", "a", "a", "b"].map((origin) => ({ origin, resume: vi.fn() }));
    expect([first, second].map((arrival) => room.fill(arrival, 8 * MIB))).toEqual([true, true]);
    expect([third, second, first, other].map((arrival) => room.fill(arrival, 16 * MIB))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(room.fill({ origin: "a" }, 1000)).toBe(true);
    room.leave(first);
    await vi.waitUntil(() => second.resume.mock.calls.length === 1);
    expect(third.resume).not.toHaveBeenCalled();
  });

  test("are handed over in order, with turns of the loop between them, and small ones at once", async () => {
    const pacer = new ReplyPacer();
    const seen = [];
    for (const [name, bytes] of Object.entries({ first: MIB, second: MIB, small: 1000 }))
      pacer.handOver(bytes, () => seen.push(name));
    for (let turn = 0; turn < 8; turn++) await new Promise(setImmediate);
    expect(seen).toEqual(["small", "first"]);
    await vi.waitUntil(() => seen.includes("second"));
  });

  test.each([{}, { connection: "close" }, { "content-encoding": "gzip" }])(
    "all arrive whole, with %j",
    async (headers) => {
      const plain = Buffer.alloc(7 * MIB, "connecta");
      const body = headers["content-encoding"] ? gzipSync(plain) : plain;
      const open = [];
      const { url } = await useServer((_request, response) => {
        if (open.push(response) === 12) for (const one of open) one.writeHead(200, headers).end(body);
      });
      const sender = useSender();
      const read = () => sender.send(outbound(url, { maxBytes: 8 * MIB, timeoutMs: 50_000 }));
      for (const reply of await Promise.all(Array.from({ length: 12 }, read)))
        expect(plain.equals(reply.body)).toBe(true);
    },
  );
});
