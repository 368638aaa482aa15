import { REDACTED, type ToolContext, textAt, valueAt } from "@connecta/kit";
import { readMail, type Scrub } from "../encoded-content.ts";
import { decodeText, salvageBytes } from "../mime/decode.ts";
import { charsetOf, hasContent, isBodyText, type Part, typeOf } from "../mime/parts.ts";
import { ATTACHMENT } from "../operations.ts";

const MAX_DOWNLOAD = 1024 * 1024;
/** The download as base64, with room for the JSON around it. */
const MAX_REPLY = Math.ceil((MAX_DOWNLOAD * 4) / 3) + 8192;
const TOO_LARGE = "It is larger than 1 MiB, the most that is downloaded. Open it in Gmail.";

/** The reading of one message. */
export interface Reading {
  context: ToolContext;
  messageId: string;
  scrub: Scrub;
  notices: Set<string>;
}

type Content = { bytes: Uint8Array; downloaded?: number } | { unavailable: string };

/** A part's bytes, which Gmail gives either in place or behind an attachment id. */
export async function contentOf(
  { body = {} }: Part,
  { context, messageId, notices }: Reading,
): Promise<Content> {
  let { data, size } = body;
  const id = data ? undefined : body.attachmentId;
  if (id) {
    if ((size ?? 0) > MAX_DOWNLOAD) return { unavailable: TOO_LARGE };
    const call = { operation: ATTACHMENT, params: { messageId, id }, maxBytes: MAX_REPLY } as const;
    const { resource } = await readMail(context, call);
    data = textAt(resource, "data");
    if (!data && valueAt(resource, "size") === 0) size = 0;
    else size ||= 1;
  }
  if (data === REDACTED) return { unavailable: "It holds a credential, so it is withheld." };
  if (!data && size) return { unavailable: "Gmail sent none of its content." };
  const { value: bytes, damaged } = salvageBytes(data ?? "");
  if (damaged) notices.add("Its encoding is damaged; what follows the damage is missing.");
  return { bytes, downloaded: id ? bytes.length : undefined };
}

export function withinLimit(content: Content): Content {
  return "bytes" in content && content.bytes.length > MAX_DOWNLOAD ? { unavailable: TOO_LARGE } : content;
}

export function textOf(bytes: Uint8Array, part: Part, { scrub, notices }: Reading): string {
  const { text, notice } = decodeText(bytes, charsetOf(part));
  if (notice !== undefined) notices.add(notice);
  return scrub(text);
}

export interface Body {
  text: string;
  unavailable?: string;
}

async function leafBody(part: Part, reading: Reading): Promise<Body> {
  const content = await contentOf(part, reading);
  if ("unavailable" in content) return { text: "", unavailable: content.unavailable };
  const text = textOf(content.bytes, part, reading).replaceAll("\r\n", "\n");
  if (typeOf(part) !== "text/html") return { text };
  const { htmlToText } = await import("../mime/html.ts");
  return { text: reading.scrub(htmlToText(text).replace(/ +\n/g, "\n").trim()) };
}

/** A message's words: one of each set of alternatives, plain text first, and every other text part in order. */
export async function bodyOf(part: Part, reading: Reading): Promise<Body> {
  if (isBodyText(part)) return leafBody(part, reading);
  const type = typeOf(part);
  const { parts = [] } = part;
  if (type.startsWith("multipart/") && parts.length === 0)
    return { text: "", unavailable: "Its parts could not be told apart." };
  if (type === "multipart/encrypted") return { text: "", unavailable: "It is encrypted." };
  if (!type.startsWith("multipart/") && hasContent(part)) return { text: "" };

  const choosing = type === "multipart/alternative";
  const rank = (child: Part): number => (choosing && typeOf(child) === "text/plain" ? 0 : 1);
  const texts: string[] = [];
  let unavailable: string | undefined;
  for (const child of parts.toSorted((a, b) => rank(a) - rank(b))) {
    const body = await bodyOf(child, reading);
    unavailable ??= body.unavailable;
    if (body.text.trim() === "") continue;
    if (choosing) return body;
    texts.push(body.text);
  }
  return { text: texts.join("\n\n"), unavailable };
}
