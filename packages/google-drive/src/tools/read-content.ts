import {
  head,
  invalidArgs,
  jsonBytes,
  type NamedTool,
  REDACTED,
  readTool,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import { fitText, isTextType } from "@connecta/kit/content";
import * as z from "zod";
import { EXPORT, GET } from "../operations.ts";
import { decisive, FOLDER, fileId, GOOGLE_TYPE, id, mediaType, resultBytes, rowOf, text } from "./shapes.ts";

const MAX_BINARY_BYTES = 1024 * 1024;
/** Just above Google's own limit on an export. */
const MAX_TEXT_BYTES = 11 * 1024 * 1024;
/** Room for the keys, a note and `truncated`. */
const ENVELOPE_BYTES = 200;

const EXPORTS: Record<string, { as: string; note?: string }> = {
  [`${GOOGLE_TYPE}document`]: { as: "text/markdown" },
  [`${GOOGLE_TYPE}spreadsheet`]: { as: "text/csv", note: "This is the first sheet only." },
  [`${GOOGLE_TYPE}presentation`]: { as: "text/plain" },
  [`${GOOGLE_TYPE}drawing`]: { as: "image/svg+xml" },
};

/** The file whose content is meant: a shortcut's target, or else the file itself. */
async function resolve(
  fileId: string,
  context: ToolContext,
  follow = true,
): Promise<{ fileId: string; mimeType: string; file: unknown }> {
  const query = { fields: "id,name,mimeType,size,shortcutDetails(targetId)" };
  const { data: file } = await context.request({ operation: GET, params: { fileId }, query });
  const mimeType = decisive(mediaType, file, "mimeType");
  if (mimeType !== `${GOOGLE_TYPE}shortcut` || !follow) return { fileId, mimeType, file };
  return resolve(decisive(id, file, "shortcutDetails.targetId"), context, false);
}

export const getFileContent: NamedTool = readTool({
  name: "get_file_content",
  description:
    "Read or export a file: a Doc as Markdown, a Sheet's first tab as CSV, Slides as text, other text as it is, and binaries as base64. It extracts no text from PDFs or images.",
  operations: [GET, EXPORT],
  input: z.object({
    fileId,
    maxChars: z
      .int()
      .min(1)
      .max(100_000)
      .default(20_000)
      .describe("Longer text is cut. The bounds are ours."),
    maxBytes: resultBytes,
  }),
  output: z.object({
    id: text,
    name: text,
    mimeType: text,
    exportedAs: text,
    encoding: z.enum(["text", "base64"]).optional(),
    content: text,
    note: text,
  }),
  async run({ maxChars, maxBytes, ...given }, context) {
    const { fileId, mimeType, file } = await resolve(given.fileId, context);
    const format = EXPORTS[mimeType];
    if (format === undefined && mimeType.startsWith(GOOGLE_TYPE))
      throw invalidArgs(
        `A ${mimeType} has no content to read. Use ${mimeType === FOLDER ? "list_folder_items" : "get_file"}.`,
      );
    const { name, size = 0 } = rowOf(file, context);
    const about = { id: fileId, name, mimeType, exportedAs: format?.as };
    const room = maxBytes - ENVELOPE_BYTES - jsonBytes(about);

    // Part of a binary file is of no use, so it comes whole or not at all.
    const fitsAsBase64 = (bytes: number): boolean =>
      bytes <= MAX_BINARY_BYTES && Math.ceil(bytes / 3) * 4 <= room;
    const leftOut = (bytes: number) => {
      context.cut("content");
      const advice =
        bytes > MAX_BINARY_BYTES ? "Open it by the url from get_file." : "Raise maxBytes to 1500000.";
      return { ...about, note: `At ${bytes} bytes it is too large to return. ${advice}` };
    };
    if (format === undefined && !(isTextType(mimeType) ? size <= MAX_TEXT_BYTES : fitsAsBase64(size)))
      return leftOut(size);

    const call = format
      ? { operation: EXPORT, query: { mimeType: format.as } }
      : { operation: GET, query: { alt: "media" } };
    const { data } = await context.request({
      ...call,
      params: { fileId },
      asFile: true,
      maxBytes: MAX_TEXT_BYTES,
    });
    const whole = valueAt(data, "text");
    if (typeof whole === "string") {
      const content = fitText(head(whole, maxChars), room);
      if (content.length < whole.length) context.cut("content");
      return { ...about, encoding: "text" as const, content, note: format?.note };
    }
    const content = textAt(data, "base64") ?? "";
    if (content === REDACTED)
      return { ...about, content, note: "The file holds a secret, so it is withheld whole." };
    const bytes = Number(valueAt(data, "bytes"));
    return fitsAsBase64(bytes) ? { ...about, encoding: "base64" as const, content } : leftOut(bytes);
  },
});
