import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { request } from "undici";
import * as z from "zod";

// The official SDK used without sessions, which takes a server and a transport for each request.
// It has one tool and no authentication, and passes the vendor's text on unread.

const [vendor] = process.argv.slice(2);
const inputSchema = { path: z.string().startsWith("/") };

const server = createServer(async (incoming, outgoing) => {
  const mcp = new McpServer({ name: "stock", version: "1" });
  mcp.registerTool("read", { inputSchema }, async ({ path }) => ({
    content: [{ type: "text", text: await (await request(`${vendor}${path}`)).body.text() }],
  }));
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  outgoing.on("close", () => void mcp.close());
  await mcp.connect(transport);
  await transport.handleRequest(incoming, outgoing);
});
server.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
