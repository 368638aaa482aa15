import { request } from "undici";
import { type HttpCall, toolCall } from "../../mcp-call.ts";
import type { ServerProcess } from "../../server-process.ts";

/** A server with one 2025-11-25 session, which all the clients share. */
export interface Session {
  server: ServerProcess;
  call(tool: string, args: object): HttpCall;
}

export async function openSession(server: ServerProcess): Promise<Session> {
  const { path, headers: { authorization: _, ...headers } = {} } = toolCall("", {});
  const post = (message: object) => ({
    method: "POST" as const,
    headers,
    body: JSON.stringify({ jsonrpc: "2.0", ...message }),
  });
  const params = {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  };
  for (const message of [{ id: 0, method: "initialize", params }, { method: "notifications/initialized" }]) {
    const reply = await request(new URL(path, server.url), post(message));
    await reply.body.dump();
    headers["mcp-session-id"] ??= String(reply.headers["mcp-session-id"]);
  }
  let id = 0;
  return {
    server,
    call: (name, args) => ({
      path,
      ...post({ id: ++id, method: "tools/call", params: { name, arguments: args } }),
    }),
  };
}
