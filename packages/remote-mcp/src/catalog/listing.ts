import {
  ConnectaError,
  canonicalJson,
  isObject,
  type JsonObject,
  shorten,
  toBase64Url,
  toBytes,
} from "@connecta/kit";
import type { CallContext, Scrub } from "@connecta/kit/host";
import { UNMARKED, withhold } from "@connecta/kit/protocol";
import { declaredHeaders, type ParamHeaders } from "../lines/param-headers.ts";
import type { Peer } from "../peer.ts";

const MAX_TOOLS = 1000;
const MAX_PAGES = 200;
const MAX_TOOL_CHARS = 128 * 1024;
const MAX_CATALOG_CHARS = 4 * 1024 * 1024;
/** A name goes into addresses, grants and logs, so it has no space, wildcard or hidden character. */
const NAME = /^[\w.:/-]{1,128}$/;

/** One tool, as a server listed it. */
export interface Listed {
  name: string;
  /** All of it that can reach an agent. */
  definition: { title?: unknown; description?: unknown; inputSchema: JsonObject; outputSchema?: unknown };
  digest: string;
  paramHeaders: ParamHeaders;
  /** The server's own hint. It can raise a doubt, and grants nothing. */
  saysItWrites: boolean;
}

export interface Listing {
  tools: Listed[];
  /** What was left out, for the operator. */
  flaws: string[];
}

/** Returns the flaw as a string. */
async function readTool(entry: unknown, scrub: Scrub): Promise<(Listed & { chars: number }) | string> {
  if (!isObject(entry) || typeof entry.name !== "string") return "an entry has no name";
  const { name, title, description, inputSchema = {}, outputSchema, annotations } = entry;
  const called = JSON.stringify(shorten(scrub(name), 60));
  if (!NAME.test(name) || scrub(name) !== name) return `${called} is not a name that a tool may have`;
  if (!isObject(inputSchema)) return `${called} has an inputSchema that is no object`;
  try {
    const definition = { title, description, inputSchema, outputSchema };
    const text = canonicalJson(withhold(definition, UNMARKED, scrub));
    if (text.length > MAX_TOOL_CHARS) return `${called} is longer than ${MAX_TOOL_CHARS} characters`;
    const paramHeaders = declaredHeaders(inputSchema);
    if (paramHeaders === undefined) return `${called} declares an x-mcp-header wrongly`;
    const hash = await crypto.subtle.digest("SHA-256", toBytes(text));
    const { readOnlyHint, destructiveHint } = isObject(annotations) ? annotations : ({} as JsonObject);
    const saysItWrites = readOnlyHint === false || (readOnlyHint !== true && destructiveHint === true);
    const digest = toBase64Url(new Uint8Array(hash, 0, 18));
    return { name, definition, digest, paramHeaders, saysItWrites, chars: text.length };
  } catch (error) {
    if (error instanceof RangeError) return `${called} is nested too deeply`;
    throw error;
  }
}

/** Every page of a server's tools, within bounds. A faulty tool costs only itself. */
export async function listTools(server: string, peer: Peer, context: CallContext): Promise<Listing> {
  const tools = new Map<string, Listed>();
  const flaws: string[] = [];
  const listing = (...last: string[]): Listing => ({
    tools: [...tools.values()],
    flaws: [...last, ...flaws],
  });
  const cursors = new Set<unknown>();
  let [entries, chars] = [0, 0];
  for (let cursor: unknown; ; ) {
    const { result, error, scrub } = await peer.read({ method: "tools/list", params: { cursor } }, context);
    // A server of prompts or resources alone.
    if (error?.code === -32601) return listing();
    if (!Array.isArray(result?.tools)) {
      const said = error ? ` (${shorten(scrub(error.message), 300)})` : "";
      throw new ConnectaError("connector_call_failed", `${server} did not list its tools${said}.`);
    }
    for (const entry of result.tools) {
      if (++entries > MAX_TOOLS) return listing(`all after the first ${MAX_TOOLS}`);
      const tool = await readTool(entry, scrub);
      if (typeof tool === "string") flaws.push(tool);
      else if (tools.has(tool.name)) flaws.push(`"${tool.name}" is listed a second time`);
      else {
        chars += tool.chars;
        if (chars > MAX_CATALOG_CHARS) return listing(`all after ${MAX_CATALOG_CHARS} characters`);
        tools.set(tool.name, tool);
      }
    }
    cursor = result.nextCursor;
    if (typeof cursor !== "string" || cursor === "") return listing();
    if (cursors.has(cursor) || cursors.size >= MAX_PAGES) return listing("its pages do not end");
    cursors.add(cursor);
  }
}
