import {
  type Call,
  head,
  type Page,
  REDACTED,
  type ToolContext,
  textAt,
  utf8In,
  valueAt,
} from "@connecta/kit";
import { ContentPages, fitText } from "@connecta/kit/content";
import * as z from "zod";
import { text } from "./shapes.ts";

/** With the record around it, a page stays under what the gateway returns at once. */
const PAGE_BYTES = 24 * 1024;
const MAX_TEXT_BYTES = 8 * 1024 * 1024;
const MAX_BINARY_BYTES = 1024 * 1024;

export const fileContent = z.object({
  mimeType: text,
  encoding: z.enum(["text", "base64"]).optional(),
  content: text,
  note: text,
});

type FileContent = z.input<typeof fileContent>;

const pages = new ContentPages<unknown>();

/** One page of a record whose text under `key` can be long. All pages show one version of it. */
export async function inPages<Whole extends object>(
  context: ToolContext,
  key: keyof Whole & string,
  read: () => Promise<Whole>,
): Promise<Whole & { page: Page }> {
  const open = await pages.open<number>(context, { read: async () => ({ content: await read() }) });
  const record = open.content as Whole;
  // Part of a binary file is of no use.
  const whole = textAt(record, "encoding") === "base64" ? undefined : textAt(record, key);
  if (whole === undefined) return { ...record, page: await open.page(undefined) };
  const start = open.position ?? 0;
  const part = fitText(head(whole.slice(start), PAGE_BYTES), PAGE_BYTES);
  const end = start + part.length;
  return { ...record, [key]: part, page: await open.page(end < whole.length ? end : undefined) };
}

/** A stored file as text or as base64, or a note of why it is left out. */
export async function download(
  context: ToolContext,
  call: Call,
  { size = 0, isText }: { size?: number; isText: boolean },
): Promise<FileContent> {
  const leftOut = (bytes: number): FileContent => {
    context.cut("content");
    return { note: `At ${bytes} bytes it is too large to return. A person can open it in Microsoft 365.` };
  };
  if (size > (isText ? MAX_TEXT_BYTES : MAX_BINARY_BYTES)) return leftOut(size);
  const { data } = await context.request({ ...call, asFile: true, maxBytes: MAX_TEXT_BYTES });
  const whole = valueAt(data, "text");
  if (typeof whole === "string") return { encoding: "text", content: whole };
  const content = textAt(data, "base64") ?? "";
  if (content === REDACTED) return { content, note: "The file holds a secret, so it is withheld whole." };
  // Download hosts label much text as octet-stream.
  const decoded = isText ? utf8In(content) : undefined;
  if (decoded !== undefined) return { encoding: "text", content: decoded };
  const bytes = Number(valueAt(data, "bytes"));
  return bytes > MAX_BINARY_BYTES ? leftOut(bytes) : { encoding: "base64", content };
}
