import {
  type Authorization,
  ConnectaError,
  isObject,
  type JsonObject,
  parseJson,
  shorten,
  textAt,
} from "@connecta/kit";
import type { CallContext, Effect, Scrub } from "@connecta/kit/host";

// The few MCP messages that tools need. The official client is not used: it cannot say whether a failed write left,
// and it weighs over 10 MiB of an install's 30. Tests hold these messages to the ones that it sends.

export const MODERN = "2026-07-28";
const LEGACY = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
export const UNSUPPORTED_VERSION = -32022;
export const MAX_REPLY_BYTES = 8 * 1024 * 1024;

const RESERVED = "io.modelcontextprotocol/";
const CLIENT = { name: "connecta", version: "1" };
/** No capabilities: a server cannot sample the agent's model, question its user or learn of our files. */
const ENVELOPE = {
  [`${RESERVED}protocolVersion`]: MODERN,
  [`${RESERVED}clientInfo`]: CLIENT,
  [`${RESERVED}clientCapabilities`]: {},
};

/** What one request is sent with. */
export interface Errand {
  context: CallContext;
  authorization: Authorization;
  scrub: Scrub;
  effect: Effect;
  timeoutMs: number;
  signal?: AbortSignal;
  /** The arguments that a 2026 server wants repeated as headers. */
  paramHeaders?: Record<string, string>;
}

export interface RpcError {
  code: number;
  message: string;
}

export type Reply = { result: JsonObject; error?: undefined } | { error: RpcError; result?: undefined };

export interface Conversation {
  /** The protocol revision. Undefined until the handshake has chosen one. */
  version?: string;
  /** Sends one request, once. A write rejects with `write_outcome_unknown` unless it surely did nothing. */
  request(method: string, params: JsonObject, errand: Errand): Promise<Reply>;
  notify(method: string, errand: Errand): Promise<void>;
}

/** The way to one server for one owner. */
export interface Line {
  /** The present conversation, or a new one after its handshake. */
  open(errand: Errand): Promise<Conversation>;
  /** The next call begins another session. Calls under way finish in the old one. */
  leaveSession?(): void;
  /** Ends the present conversation. */
  hangUp(): Promise<void>;
}

export function requestOf(id: number, method: string, params: JsonObject, version?: string): JsonObject {
  return {
    jsonrpc: "2.0",
    id,
    method,
    params:
      version === MODERN ? { ...params, _meta: { ...(params._meta as JsonObject), ...ENVELOPE } } : params,
  };
}

/** One message or a batch. Text that is not JSON holds none. */
export function parseMessages(text: string): unknown[] {
  try {
    const parsed = parseJson(text);
    return Array.isArray(parsed) ? parsed : [parsed];
  } catch {
    return [];
  }
}

/** Undefined for a message that is not an answer. */
export function replyIn(message: unknown): Reply | undefined {
  if (!isObject(message) || message.method !== undefined) return undefined;
  const { result, error } = message;
  if (isObject(error))
    return { error: { code: Number(error.code), message: textAt(error, "message") ?? "" } };
  return isObject(result) ? { result } : undefined;
}

/** Deals with what a server says unasked. Returns the answer to send, if it wants one. */
export function overhear(message: JsonObject, onToolsChanged: () => void): JsonObject | undefined {
  const { id, method } = message;
  if (method === "notifications/tools/list_changed") onToolsChanged();
  if (typeof method !== "string" || (typeof id !== "string" && typeof id !== "number")) return undefined;
  const answer =
    method === "ping" ? { result: {} } : { error: { code: -32601, message: "Method not found" } };
  return { jsonrpc: "2.0", id, ...answer };
}

export const cancellationOf = (requestId: number): JsonObject => ({
  jsonrpc: "2.0",
  method: "notifications/cancelled",
  params: { requestId },
});

/** Returns why the server does not speak this era, if it does not. */
type Greeting = (conversation: Conversation, errand: Errand) => Promise<string | undefined>;

const GREETINGS: Record<"modern" | "legacy", Greeting> = {
  async modern(conversation, errand) {
    conversation.version = MODERN;
    let reply = await conversation.request("server/discover", {}, errand);
    // A server that is being upgraded may refuse a revision and then take it.
    if (reply.error?.code === UNSUPPORTED_VERSION)
      reply = await conversation.request("server/discover", {}, errand);
    const versions = reply.result?.supportedVersions;
    if (Array.isArray(versions) && versions.includes(MODERN)) return undefined;
    return reply.error?.message ?? "it speaks none of our protocol revisions";
  },
  async legacy(conversation, errand) {
    conversation.version = undefined;
    const params = { protocolVersion: LEGACY[0], capabilities: {}, clientInfo: CLIENT };
    const { result, error } = await conversation.request("initialize", params, errand);
    const version = textAt(result, "protocolVersion") ?? "";
    if (!LEGACY.includes(version)) return error?.message ?? `it speaks protocol revision "${version}"`;
    conversation.version = version;
    await conversation.notify("notifications/initialized", errand);
    return undefined;
  },
};

/** Agrees on a revision, trying the eras in the order given. Other calls share it, so no caller can cancel it. */
export async function shakeHands(
  name: string,
  conversation: Conversation,
  eras: readonly (keyof typeof GREETINGS)[],
  { context, authorization, scrub, timeoutMs }: Errand,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  const errand: Errand = {
    context,
    authorization,
    scrub,
    effect: "read",
    get timeoutMs() {
      return Math.max(1, deadline - Date.now());
    },
  };
  const refusals: Record<string, string> = {};
  for (const era of eras) {
    const refusal = await GREETINGS[era](conversation, errand);
    if (refusal === undefined) return;
    refusals[era] = refusal;
  }
  throw new ConnectaError(
    "connector_call_failed",
    `${name} would not begin an MCP conversation (${shorten(scrub(refusals.legacy ?? ""), 300)}). Ask the operator to check its url or command.`,
  );
}
