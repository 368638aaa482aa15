import { invalidArgs } from "@connecta/kit";
import { attachedFiles, type Mailbox, parseRecipient, readAttached, recipients } from "@connecta/kit/content";
import * as z from "zod";
import type { Attachment, Letter } from "../mime/compose.ts";
import { idOf } from "./message.ts";

const MAX_BODY_CHARS = 500_000;

export const draftArguments = z.object({
  body: z.string().max(MAX_BODY_CHARS).describe("The message as plain text. The bound is ours."),
  to: recipients("Recipients"),
  cc: recipients("Copies"),
  bcc: recipients("Blind copies"),
  subject: z.string().max(998).optional().describe("One line. A reply needs none. The bound is ours."),
  htmlBody: z
    .string()
    .max(MAX_BODY_CHARS)
    .optional()
    .describe("The same message as HTML. The bound is ours."),
  replyToMessageId: idOf("The message to answer. It sets the thread, the subject and to.").optional(),
  attachments: attachedFiles.describe(`${attachedFiles.description} A draft that has one cannot be updated.`),
});

export type DraftArguments = z.output<typeof draftArguments>;

function oneLine<Text extends string | undefined>(text: Text, argument: string): Text {
  if (/(?!\t)\p{Cc}/u.test(text ?? ""))
    throw invalidArgs(`${argument} must be one line, with no control characters.`);
  return text;
}

function checkHeaders({ filename, mimeType }: Attachment, index: number): void {
  oneLine(filename, `attachments[${index}].filename`);
  // MIME forbids base64 for these two families.
  if (!/^(?!multipart\/|message\/)[\w.+-]{1,60}\/[\w.+-]{1,127}$/i.test(mimeType))
    throw invalidArgs(
      `attachments[${index}].mimeType must be a file's type, such as application/pdf. Or leave it out.`,
    );
}

/** What the caller stated, checked before any request is made. */
export function letterOf(args: DraftArguments): Letter {
  const mailboxes = (field: "to" | "cc" | "bcc"): Mailbox[] | undefined =>
    args[field]?.map((text, index) => parseRecipient(text, `${field}[${index}]`));
  const attachments = readAttached(args.attachments);
  attachments.forEach(checkHeaders);
  return {
    to: mailboxes("to"),
    cc: mailboxes("cc"),
    bcc: mailboxes("bcc"),
    subject: oneLine(args.subject, "subject"),
    body: args.body,
    htmlBody: args.htmlBody,
    attachments,
  };
}
