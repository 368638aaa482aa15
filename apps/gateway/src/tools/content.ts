import { isObject, type JsonObject, REDACTED } from "@connecta/kit";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import type { Answer } from "../road.ts";
import type { MetaToolName } from "./definitions.ts";

type Attachment =
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType: string; blob: string } };

export interface ToolResult {
  content: [{ type: "text"; text: string }, ...Attachment[]];
  isError?: true;
}

/** The image types that models accept. Any other goes as a file. */
const IMAGE = /^image\/(?:png|jpeg|gif|webp)$/;

function attachmentOf(mimeType: string, data: string): Attachment {
  if (IMAGE.test(mimeType)) return { type: "image", data, mimeType };
  if (mimeType.startsWith("audio/")) return { type: "audio", data, mimeType };
  return {
    type: "resource",
    resource: { uri: `connecta:file/${crypto.randomUUID()}`, mimeType, blob: data },
  };
}

/** Takes a file out of a value: the value itself, a hatch's `data` or a program's `result`. */
function detach(value: unknown, depth = 0): { rest: JsonObject; attachment: Attachment } | undefined {
  if (!isObject(value) || depth > 3) return undefined;
  const { base64, contentType } = value;
  if (typeof base64 === "string" && typeof contentType === "string") {
    // A program can return anything under these names, and a client refuses content that is not base64.
    if (base64 === REDACTED || base64.length % 4 !== 0 || /[^A-Za-z\d+/]/.test(base64.replace(/={1,2}$/, "")))
      return undefined;
    return {
      rest: { ...value, base64: undefined, attached: true },
      attachment: attachmentOf(contentType, base64),
    };
  }
  const key = value.result === undefined || depth > 0 ? "data" : "result";
  const inner = detach(value[key], depth + 1);
  return inner && { ...inner, rest: { ...value, [key]: inner.rest } };
}

/** An answer as MCP content: compact JSON, once, and a file beside it. Large JSON is set aside behind get_result. */
export async function toToolResult(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  whole: Answer,
): Promise<ToolResult> {
  if (whole.error !== undefined)
    return { content: [{ type: "text", text: JSON.stringify(whole) }], isError: true };
  const file = detach(whole.data);
  const { data, ...rest } = file === undefined ? whole : { ...whole, data: file.rest };
  // The data is printed once, whether it is returned or kept.
  const json = JSON.stringify(data ?? null);
  let text = `{"data":${json}${JSON.stringify({ data: 0, ...rest }).slice('{"data":0'.length)}`;
  if (name !== "get_result" && !gateway.results.fits(text)) {
    text = JSON.stringify(await gateway.results.setAside(caller.name, { data, ...rest }, json));
  }
  return {
    content: file === undefined ? [{ type: "text", text }] : [{ type: "text", text }, file.attachment],
  };
}
