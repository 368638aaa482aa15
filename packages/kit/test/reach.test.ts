import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkedAddresses, mayReach } from "../src/node/address-guard.ts";
import { byAddress, createSender } from "../src/node/undici-sender.ts";

// Addresses other than loopback are only ever judged here. Every request is aimed at a server of the test's own.

const reachesOf = (address) => ["public", "private", "loopback"].filter((reach) => mayReach(address, reach));

test.each([
  [["public", "private"], "1.1.1.1 172.32.0.1 100.128.0.1 2606:4700::1 ::ffff:1.1.1.1 64:ff9b::101:101"],
  [
    ["private"],
    "10.0.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fd12::1 ::ffff:10.0.0.1 ::ffff:a00:1 64:ff9b::a00:1",
  ],
  [["private", "loopback"], "127.0.0.1 127.9.9.9 ::1 ::ffff:127.0.0.1"],
  [
    [],
    "169.254.169.254 ::ffff:a9fe:a9fe 64:ff9b::a9fe:a9fe 64:ff9b::7f00:1 100.100.100.200 168.63.129.16 fd00:ec2::254",
  ],
  [
    [],
    "0.0.0.0 :: fe80::1 fec0::1 ff02::1 224.0.0.1 255.255.255.255 ::10.0.0.1 2002:a00:1:: 2001::1 3fff::1 192.0.2.1 192.88.99.1 nonsense",
  ],
])("%j may lead to %s", (reaches, addresses) => {
  for (const address of addresses.split(" ")) expect(reachesOf(address), address).toEqual(reaches);
});

test("one address out of reach refuses a name, whatever others it has", async () => {
  const check = (...addresses) => checkedAddresses("wiki.test", "public", async () => addresses);
  await expect(check("1.1.1.1", "10.0.0.1")).rejects.toMatchObject({ code: "ADDRESS_NOT_ALLOWED" });
  await expect(check()).rejects.toMatchObject({ code: "ENOTFOUND" });
});

async function listening(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return { server, sockets, port: server.address().port };
}

function senderWith(options) {
  const asked = [];
  const sender = createSender({ ...options, resolve: async (name) => asked.push(name) && ["127.0.0.1"] });
  onTestFinished(() => sender.close());
  const send = (rest) =>
    sender.send({ path: "/", method: "GET", headers: {}, timeoutMs: 10_000, maxBytes: 100, ...rest });
  return { asked, send };
}

const site = () => listening(createServer((request, response) => response.end(request.headers.host)));

describe.each([false, true])("with once: %s", (once) => {
  test("a name or an address that is out of reach is never connected to", async () => {
    const { port, sockets } = await site();
    const { send } = senderWith();
    for (const host of ["wiki.test", "127.0.0.1", "2130706433", "[::ffff:127.0.0.1]"]) {
      const sending = send({ origin: `http://${host}:${port}`, reach: "public", once });
      await expect(sending).rejects.toMatchObject({ reason: "forbidden", mayHaveLeft: false });
    }
    expect(sockets).toEqual([]);
  });

  test("the address that was checked is the one connected to, and its socket serves no stricter request", async () => {
    const { port } = await site();
    const { send, asked } = senderWith();
    const origin = `http://wiki.test:${port}`;
    expect(Buffer.from((await send({ origin, reach: "private", once })).body).toString()).toBe(
      `wiki.test:${port}`,
    );
    expect(asked).toEqual(["wiki.test"]);
    await expect(send({ origin, reach: "public", once })).rejects.toMatchObject({ reason: "forbidden" });
  });
});

test("a proxy is not asked for a name that is out of reach, and is given an address while TLS keeps the name", async () => {
  const [names, targets] = [[], []];
  const SNICallback = (name, done) => names.push(name) && done(new Error("no certificate"));
  const { port } = await listening(createTlsServer({ SNICallback }));
  const proxy = await listening(createServer());
  proxy.server.on("connect", ({ url }, socket) => {
    targets.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const { send } = senderWith({ proxy: `http://127.0.0.1:${proxy.port}` });
  const request = { origin: `https://wiki.test:${port}`, headers: {}, once: true };
  await expect(send({ ...request, reach: "public" })).rejects.toMatchObject({ reason: "forbidden" });
  expect(targets).toEqual([]);

  await expect(send({ ...byAddress(request, ["127.0.0.1"]), reach: "private" })).rejects.toMatchObject({
    mayHaveLeft: false,
  });
  expect([targets, names]).toEqual([[`127.0.0.1:${port}`], ["wiki.test"]]);
});

test("a stream is returned once it has shown enough, and is closed if it does not end", async () => {
  const { port, sockets } = await listening(createServer((_request, response) => response.write("enough")));
  const { body } = await senderWith().send({ origin: `http://127.0.0.1:${port}`, until: () => true });
  expect(Buffer.from(body).toString()).toBe("enough");
  await once(sockets[0], "close");
});
