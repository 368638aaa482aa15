import {
  type Call,
  isObject,
  type JsonObject,
  REDACTED,
  type Reshape,
  type Route,
  type ToolContext,
  toBase64Url,
} from "@connecta/kit";
import { decodeWords } from "postal-mime";
import { salvageBinary } from "./mime/decode.ts";

export type Scrub = (text: string) => string;

/** A reply for a named tool, which decodes it further and so must scrub what it decodes. */
export interface Mail {
  resource: unknown;
  scrub: Scrub;
}

/** Marks a named tool's read. It is compared by identity, so no argument can pass for it. */
const NAMED = {};
const ENCODED_KEYS = ["data", "raw"];
const MAX_NESTING = 3;

/** Whether a credential shows under the encodings of mail: UTF-16, quoted-printable, encoded words and base64 lines. */
function hidesSecret(binary: string, scrub: Scrub, depth = 0): boolean {
  const narrow = binary.replaceAll("\0", "");
  const unquoted = decodeWords(narrow)
    .replace(/=\r?\n/g, "")
    .replace(/=([0-9A-F]{2})/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  if ([narrow, unquoted].some((view) => scrub(view) !== view)) return true;
  if (depth === MAX_NESTING) return false;
  // A part's content starts after a blank line.
  return narrow
    .split(/\r?\n\r?\n/)
    .filter((block) => /^[A-Za-z0-9+/]{16}/.test(block))
    .some((block) => hidesSecret(salvageBinary(block).value, scrub, depth + 1));
}

/** Base64 with credentials removed from its bytes. Content that hides one more deeply is withheld whole. */
function safeContent(encoded: string, scrub: Scrub): string {
  const { value: binary, damaged } = salvageBinary(encoded);
  const clean = scrub(binary);
  if (hidesSecret(clean, scrub)) return REDACTED;
  if (clean !== binary) return toBase64Url(Uint8Array.from(clean, (char) => char.charCodeAt(0)));
  return damaged ? scrub(encoded) : encoded;
}

/** Walks the withheld reply beside the original, since scrubbing base64 as text breaks it and misses much. */
function mend(safe: unknown, original: unknown, scrub: Scrub): void {
  if (!(isObject(safe) || Array.isArray(safe))) return;
  for (const [key, value] of Object.entries(safe)) {
    const before = (original as JsonObject | undefined)?.[key];
    if (typeof value !== "string" || typeof before !== "string") mend(value, before, scrub);
    else if (ENCODED_KEYS.includes(key)) (safe as JsonObject)[key] = safeContent(before, scrub);
    else if (before.includes("=?")) {
      const decoded = decodeWords(before);
      if (scrub(decoded) !== decoded) (safe as JsonObject)[key] = scrub(decoded);
    }
  }
}

const withContentSafe: Reshape = (resource, { request, original, scrub }) => {
  mend(resource, original(), scrub);
  return request.extras.mail === NAMED ? { resource, scrub } : resource;
};

export function reshape({ method, path }: Route): Reshape | undefined {
  return method === "GET" && /^\/(?:messages|threads|drafts)\//.test(path) ? withContentSafe : undefined;
}

/** Reads one message, thread, draft or attachment. */
export async function readMail(context: ToolContext, call: Call): Promise<Mail> {
  return (await context.request({ ...call, extras: { mail: NAMED } })).data as Mail;
}
