import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { billingOptions, project, scratch } from "../../../apps/gateway/test/support.ts";

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

async function start({ trusted, proxied }) {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
  const { private: key, cert } = await generate([{ name: "commonName", value: "vendor" }], {
    keySize: 2048,
    algorithm: "sha256",
    extensions,
  });
  const seen = [];
  const port = await portOf(
    createServer({ key, cert }, (request, response) => {
      seen.push(request.method);
      response.setHeader("content-type", "application/json").end('{"id":"obj_1"}');
    }),
  );
  const proxy = createProxy().on("connect", (request, socket) => {
    seen.push(`CONNECT ${request.url === `127.0.0.1:${port}`}`);
    const onward = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, onward]) end.on("error", () => {});
    socket.pipe(onward).pipe(socket);
  });
  const authority = join(scratch(), "ca.pem");
  writeFileSync(authority, cert);
  const billing = { provider: "stripe", ...billingOptions({ url: `https://127.0.0.1:${port}` }) };
  const config = {
    connectors: { billing },
    proxy: proxied ? `http://127.0.0.1:${await portOf(proxy)}` : undefined,
  };
  const { json } = project(config, trusted ? { NODE_EXTRA_CA_CERTS: authority } : {});
  return {
    seen,
    read: () => json("call", "billing.stripe_api_read", '{"path":"/v1/account"}'),
    write: () => json("call", "billing.stripe_api_write", '{"method":"POST","path":"/v1/refunds"}'),
  };
}

test.each([
  [false, ["GET", "POST"]],
  [true, ["CONNECT true", "GET", "CONNECT true", "POST"]],
])("a read and a write work over TLS, through a proxy: %s", async (proxied, requests) => {
  const { read, write, seen } = await start({ trusted: true, proxied });
  for (const call of [read, write]) expect((await call()).data.data).toEqual({ id: "obj_1" });
  expect(seen).toEqual(requests);
});

test("a certificate that is not trusted leaves a write unsent, not unknown", async () => {
  const { write, seen } = await start({ trusted: false });
  expect((await write()).error).toMatchObject({
    code: "unavailable",
    message: expect.stringMatching(/SELF_SIGNED.*Nothing was sent/),
  });
  expect(seen).toEqual([]);
});
