import { request } from "undici";
import { TOKEN } from "./deployment.ts";

export type Era = "2025-11-25" | "2026-07-28";

export interface HttpCall {
  method: "GET" | "POST";
  path: string;
  headers?: Record<string, string>;
  body?: string;
}

/** The parts of the gateway's answer that are checked here. */
export interface Answer {
  data?: { status?: number; data?: unknown; content?: unknown; structuredContent?: unknown };
  write?: { id: string; replayed?: true };
  more?: { id?: string; bytes: number };
  error?: { code: string; message: string; retryAfterMs?: number; uncertainCall?: { id: string } };
}

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** A tools/call over Streamable HTTP, as a client of that protocol revision sends it. */
export function toolCall(name: string, args: object, token = TOKEN, era: Era = "2025-11-25"): HttpCall {
  const modern = era === "2026-07-28";
  const params = { name, arguments: args, _meta: modern ? ENVELOPE : undefined };
  return {
    method: "POST",
    path: "/mcp",
    headers: {
      accept: "application/json, text/event-stream",
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      "mcp-protocol-version": era,
      ...(modern && { "mcp-method": "tools/call", "mcp-name": name }),
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  };
}

/** A refund with no `key`: nothing but the request itself tells a retry from a new write. */
export function refundCall(charge: string, token?: string): HttpCall {
  const args = { method: "POST", path: "/v1/refunds", body: { charge, amount: 500 } };
  return toolCall("call_destructive_tool", { address: "stripe.stripe_api_write", args }, token);
}

interface ToolResult {
  content: { text: string }[];
  structuredContent?: { executionId?: string; result?: unknown };
  isError?: boolean;
}

/** From a plain reply, or from an event stream of one message. */
function anyResultIn(reply: string): ToolResult | undefined {
  return JSON.parse(reply.startsWith("{") ? reply : (/^data: (\{.*)$/m.exec(reply)?.[1] ?? reply)).result;
}

/** The result of a peer's tool, which must have succeeded. */
export function resultIn(reply: string): ToolResult {
  const result = anyResultIn(reply);
  if (!result || result.isError) throw new Error(`The tool failed: ${reply.slice(0, 500)}`);
  return result;
}

/** The JSON in the result of one of the gateway's tools. */
export function answerIn(reply: string): Answer {
  const text = anyResultIn(reply)?.content?.[0]?.text;
  if (typeof text !== "string") throw new Error(`This is not a tool's result: ${reply.slice(0, 300)}`);
  return JSON.parse(text);
}

export async function send(url: string, { path, ...call }: HttpCall, signal?: AbortSignal): Promise<string> {
  return (await request(new URL(path, url), { ...call, signal })).body.text();
}
