import { toBase64, toBytes } from "@connecta/kit";
import type { Mailbox } from "@connecta/kit/content";
import type { Threading } from "./threading.ts";

// Written here because nodemailer needs Node's streams, and mimetext varies its output and leaves file names unencoded.

export const ADDRESS_HEADERS = { from: "From", replyTo: "Reply-To", to: "To", cc: "Cc", bcc: "Bcc" } as const;
export type AddressField = keyof typeof ADDRESS_HEADERS;

export interface Attachment {
  filename: string;
  mimeType: string;
  bytes: Uint8Array;
}

export interface Letter extends Threading, Partial<Record<AddressField, Mailbox[]>> {
  subject?: string;
  body: string;
  htmlBody?: string;
  attachments: Attachment[];
}

const LINE = 76;
/** With its wrapping and the longest header name, an encoded word of this many bytes fits a line. */
const WORD_BYTES = 39;
const FILENAME_BYTES = 18;

/** Text that every reader takes literally, and that can be folded. */
const isPlain = (text: string): boolean =>
  /^[!-~]{1,64}(?: [!-~]{1,64})*$/.test(text) && !text.includes("=?");

/** In plain text, JSON escapes just what a quoted string must: the quote and the backslash. */
const quoted = (plain: string): string => JSON.stringify(plain);

/** Splits between characters, since each piece must decode by itself. */
function piecesOf(text: string, maxBytes: number): Uint8Array[] {
  const bytes = toBytes(text);
  const pieces: Uint8Array[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + maxBytes;
    while (((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
    pieces.push(bytes.subarray(start, end));
  }
  return pieces;
}

function encodedWords(text: string): string {
  return piecesOf(text, WORD_BYTES)
    .map((piece) => `=?UTF-8?B?${toBase64(piece)}?=`)
    .join(" ");
}

function mailbox({ name, address }: Mailbox): string {
  return name === "" ? address : `${isPlain(name) ? quoted(name) : encodedWords(name)} <${address}>`;
}

/** RFC 2231, in numbered pieces. */
function filenameParameter(filename: string): string {
  if (isPlain(filename) && filename.length <= 60) return `filename=${quoted(filename)}`;
  return piecesOf(filename, FILENAME_BYTES)
    .map((piece) =>
      Array.from(piece, (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
    )
    .map((piece, index) => `filename*${index}*=${index === 0 ? "UTF-8''" : ""}${piece}`)
    .join("; ");
}

/** Folds before spaces, so that unfolding gives the value back. No value gives no header. */
function header(name: string, value: string | undefined): string {
  if (!value) return "";
  const [first, ...words] = value.split(/(?= \S)/);
  let done = "";
  let line = `${name}: ${first}`;
  for (const word of words) {
    if (line.length + word.length > LINE) [done, line] = [`${done}${line}\r\n`, word];
    else line += word;
  }
  return `${done}${line}\r\n`;
}

function leaf(type: string, bytes: Uint8Array, disposition?: string): string {
  const lines = toBase64(bytes).replace(/.{1,76}/g, "$&\r\n");
  return `${header("Content-Type", type)}${header("Content-Disposition", disposition)}Content-Transfer-Encoding: base64\r\n\r\n${lines}`;
}

function textPart(subtype: string, text: string): string {
  return leaf(`text/${subtype}; charset=UTF-8`, toBytes(text.replace(/\r\n?|\n/g, "\r\n")));
}

/** The boundary can be fixed: content is base64, which has no line that starts with a hyphen. */
function multipart(subtype: string, parts: string[]): string {
  if (parts.length === 1) return parts.join("");
  const boundary = `=_${subtype}`;
  const inner = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join("");
  return `Content-Type: multipart/${subtype}; boundary="${boundary}"\r\n\r\n${inner}--${boundary}--\r\n`;
}

/** The same letter always gives the same bytes, with no date or id, so that a retried save is known as a repeat. */
export function compose(letter: Letter): string {
  const { subject, body, htmlBody, attachments } = letter;
  const texts = [textPart("plain", body), ...(htmlBody ? [textPart("html", htmlBody)] : [])];
  const files = attachments.map(({ filename, mimeType, bytes }) =>
    leaf(mimeType, bytes, `attachment; ${filenameParameter(filename)}`),
  );
  return [
    ...Object.entries(ADDRESS_HEADERS).map(([field, name]) =>
      header(name, letter[field as AddressField]?.map(mailbox).join(", ")),
    ),
    header("Subject", subject && (isPlain(subject) ? subject : encodedWords(subject))),
    header("In-Reply-To", letter.inReplyTo),
    header("References", letter.references),
    header("MIME-Version", "1.0"),
    multipart("mixed", [multipart("alternative", texts), ...files]),
  ].join("");
}
