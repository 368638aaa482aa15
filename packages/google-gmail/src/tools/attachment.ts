import { maxBytes } from "@connecta/google-auth/tools";
import { head, invalidArgs, type NamedTool, REDACTED, readTool, toBase64, toText } from "@connecta/kit";
import { fitText, isTextType } from "@connecta/kit/content";
import * as z from "zod";
import { readMail } from "../encoded-content.ts";
import { attachmentsOf, leavesOf, type Part, toMessage, typeOf } from "../mime/parts.ts";
import { ATTACHMENT, MESSAGE } from "../operations.ts";
import { contentOf, type Reading, textOf, withinLimit } from "./content.ts";
import { Fields, idOf, text, texts } from "./message.ts";

const isText = (type: string): boolean => isTextType(type) || /^message\/|\/ics$/.test(type);

/** Gmail gives an attachment a new id on each read, so an earlier id may match no part and still work. */
function findPart(payload: Part, partId: string | undefined, attachmentId: string | undefined): Part {
  const leaves = leavesOf(payload);
  if (partId === undefined)
    return leaves.find(({ body }) => body?.attachmentId === attachmentId) ?? { body: { attachmentId } };
  const part = leaves.find((leaf) => leaf.partId === partId);
  if (part !== undefined) return part;
  const known = attachmentsOf(payload).map((leaf) => JSON.stringify(leaf.partId));
  throw invalidArgs(
    `The message has no such partId. Its attachments are: ${known.slice(0, 20).join(", ") || "none"}.`,
  );
}

export const getAttachment: NamedTool = readTool({
  name: "get_attachment",
  description:
    "Get one email attachment of at most 1 MiB, as text or else base64. It does not extract text from PDFs, images or Office files.",
  operations: [MESSAGE, ATTACHMENT],
  input: z.object({
    messageId: idOf("The id of the message that carries it."),
    partId: z.string().optional().describe("From the message's attachments. Preferred: it never changes."),
    attachmentId: idOf("Gmail's own id, in place of partId.").optional(),
    maxChars: z
      .int()
      .min(1)
      .max(100_000)
      .default(12_000)
      .describe("The most characters of text. The bound is ours."),
    maxBytes: maxBytes("the returned content"),
  }),
  output: z.object({
    partId: text,
    filename: text,
    mimeType: text,
    size: z.number().optional(),
    sizeSource: z.enum(["message", "download"]).optional(),
    encoding: z.enum(["text", "base64"]).optional(),
    content: text,
    contentUnavailable: text,
    notices: texts,
  }),
  async run({ messageId, partId, attachmentId, maxChars, maxBytes }, context) {
    if (partId === undefined && attachmentId === undefined)
      throw invalidArgs("Give partId, from get_message's attachments, or else attachmentId.");
    const call = { operation: MESSAGE, params: { id: messageId }, query: { format: "full" } } as const;
    const { resource, scrub } = await readMail(context, call);
    const part = findPart(toMessage(resource).payload ?? {}, partId, attachmentId);
    const reading: Reading = { context, messageId, scrub, notices: new Set() };
    if (part.mimeType === undefined)
      reading.notices.add("Its name and type are unknown, as this id is not the current one. Use partId.");
    const content = withinLimit(await contentOf(part, reading));

    const fields = new Fields(scrub, context.cut);
    const downloaded = "bytes" in content ? content.downloaded : undefined;
    const size = downloaded ?? part.body?.size;
    const described = (): object => ({
      partId: part.partId,
      filename: fields.words(part.filename, "filename"),
      mimeType: fields.words(part.mimeType, "mimeType"),
      size,
      sizeSource: size === undefined ? undefined : downloaded === undefined ? "message" : "download",
      notices: fields.list([...reading.notices], "notices"),
    });
    if ("unavailable" in content) return { ...described(), contentUnavailable: content.unavailable };
    if (isText(typeOf(part))) {
      const whole = textOf(content.bytes, part, reading);
      const shown = fitText(head(whole, maxChars), maxBytes);
      if (shown.length < whole.length) context.cut("content");
      return { ...described(), encoding: "text" as const, content: shown };
    }
    // Part of a binary file is of no use, so it comes whole or not at all.
    const encoded = toBase64(content.bytes);
    if (encoded.length > maxBytes) {
      context.cut("content");
      return { ...described(), contentUnavailable: `As base64 it needs maxBytes of ${encoded.length}.` };
    }
    if (toText(content.bytes).includes(REDACTED))
      reading.notices.add(`A credential in it may have been replaced by ${REDACTED}.`);
    return { ...described(), encoding: "base64" as const, content: encoded };
  },
});
