import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { request } from "undici";

// The least that a Node process can do for a read: no MCP, no authentication, and the bytes passed on unread.
// With --parse it also reads the JSON and writes it again, which anything that withholds a field must do.

const [vendor, flag] = process.argv.slice(2);

const server = createServer(async (incoming, outgoing) => {
  const { statusCode, body } = await request(`${vendor}${incoming.url}`);
  const reply = flag === "--parse" ? JSON.stringify(await body.json()) : await body.bytes();
  outgoing.writeHead(statusCode, { "content-type": "application/json" }).end(reply);
});
server.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
// Node saves its compile cache only on an orderly exit.
process.once("SIGTERM", () => process.exit());
