import {
  invalidArgs,
  type NamedTool,
  REDACTED,
  type ToolContext,
  textAt,
  toBase64Url,
  toBytes,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { displayMailbox, type Mailbox, parseRecipient } from "@connecta/kit/content";
import { decodeWords } from "postal-mime";
import * as z from "zod";
import { readMail } from "../encoded-content.ts";
import { mailboxesIn } from "../mime/addresses.ts";
import { ADDRESS_HEADERS, type AddressField, compose, type Letter } from "../mime/compose.ts";
import {
  headerOf,
  headersOf,
  isBodyText,
  type Message,
  type Part,
  toMessage,
  typeOf,
} from "../mime/parts.ts";
import { keptThreading, replyThreading } from "../mime/threading.ts";
import { DRAFT, MESSAGE } from "../operations.ts";
import { draftArguments, letterOf } from "./draft-arguments.ts";
import { idOf, text, texts } from "./message.ts";

const REPLY_HEADERS = ["From", "Reply-To", "To", "Subject", "Message-ID", "In-Reply-To", "References"];

type Placed = Letter & { threadId?: string; notice?: string };

const savedDraft = z.object({
  draftId: text,
  messageId: text,
  threadId: text,
  saved: z.literal(true),
  sent: z.literal(false),
  to: texts,
  subject: text,
  notice: text,
});

function uncopyable(header: string): Error {
  return invalidArgs(
    `The ${header} header to be copied is damaged or withheld, so nothing was saved. State the recipients and subject yourself, or create a new draft.`,
  );
}

function copiedMailboxes(payload: Part | undefined, header: string): Mailbox[] {
  return headersOf(payload, header).flatMap((value) => {
    if (value.includes(REDACTED) || /(?!\t)\p{Cc}/u.test(value.replace(/\r\n(?=[ \t])/g, "")))
      throw uncopyable(header);
    return mailboxesIn(value).map(({ name, address }) => {
      try {
        return { ...parseRecipient(`<${address}>`, header), name: name.replace(/\p{Cc}+/gu, " ") };
      } catch {
        throw uncopyable(header);
      }
    });
  });
}

function copiedSubject(payload: Part | undefined): string {
  const subject = decodeWords(headerOf(payload, "Subject") ?? "");
  if (subject.includes(REDACTED)) throw uncopyable("Subject");
  return subject.replace(/\p{Cc}+/gu, " ");
}

/** An answer to one's own message goes to those whom it went to. */
function answeredBy({ labelIds, payload }: Message): Mailbox[] {
  if (labelIds?.includes("SENT")) return copiedMailboxes(payload, "To");
  return copiedMailboxes(payload, headerOf(payload, "Reply-To")?.trim() ? "Reply-To" : "From");
}

async function asReply(letter: Letter, id: string, context: ToolContext): Promise<Placed> {
  const query = { format: "metadata", metadataHeaders: REPLY_HEADERS };
  const parent = toMessage((await readMail(context, { operation: MESSAGE, params: { id }, query })).resource);
  const threading = replyThreading(parent.payload);
  return {
    ...letter,
    ...threading,
    threadId: parent.threadId,
    to: letter.to ?? answeredBy(parent),
    subject:
      letter.subject ??
      copiedSubject(parent.payload)
        .replace(/^(?!re:)/i, "Re: ")
        .trim(),
    notice: threading.inReplyTo
      ? undefined
      : "The original has no Message-ID, so the reply may not join its thread.",
  };
}

/** Whether a new body replaces all that there is: plain text, HTML, or one of each as alternatives. */
function isOnlyText(part: Part): boolean {
  const { parts = [] } = part;
  if (parts.length === 0) return isBodyText(part);
  if (typeOf(part) === "multipart/alternative")
    return parts.every(isOnlyText) && new Set(parts.map(typeOf)).size === parts.length;
  return /^multipart\/(?:mixed|related)$/.test(typeOf(part)) && parts.length === 1 && parts.every(isOnlyText);
}

function messageOf(letter: Placed): object {
  return { raw: toBase64Url(toBytes(compose(letter))), threadId: letter.threadId };
}

function readable({ attachments, ...letter }: Placed): object {
  const files = attachments.map(({ filename, mimeType, bytes }) => ({
    filename,
    mimeType,
    bytes: bytes.length,
  }));
  return { ...letter, attachments: files };
}

function resultOf(draft: unknown, { to, subject, notice }: Placed): z.input<typeof savedDraft> {
  return {
    draftId: textAt(draft, "id"),
    messageId: textAt(draft, "message.id"),
    threadId: textAt(draft, "message.threadId"),
    saved: true,
    sent: false,
    to: to?.map(displayMailbox),
    subject,
    notice,
  };
}

export const createDraft: NamedTool = writeTool({
  name: "create_draft",
  description:
    "Write a new email or a reply, and save it as a draft for a person to send. It never sends, and does not quote the original or add a signature.",
  operations: ["POST /drafts", MESSAGE],
  additive: true,
  input: draftArguments,
  output: savedDraft,
  async run(args, context) {
    const stated = letterOf(args);
    const letter = args.replyToMessageId ? await asReply(stated, args.replyToMessageId, context) : stated;
    const { data } = await context.request({
      operation: "POST /drafts",
      body: { message: messageOf(letter) },
      readableBody: readable(letter),
    });
    return resultOf(data, letter);
  },
});

export const updateDraft: NamedTool = writeTool({
  name: "update_draft",
  description:
    "Replace a draft's whole body, keeping its thread and any recipients or subject that you leave out. It never sends, and refuses a draft that holds attachments or inline images.",
  operations: ["PUT /drafts/{id}", DRAFT, MESSAGE],
  input: z.object({ draftId: idOf("A draft's id, not its message's."), ...draftArguments.shape }),
  output: savedDraft,
  async run({ draftId: id, ...args }, context) {
    const stated = letterOf(args);
    const { resource } = await readMail(context, {
      operation: DRAFT,
      params: { id },
      query: { format: "full" },
    });
    const { payload, threadId } = toMessage(valueAt(resource, "message"));
    if (payload === undefined || !isOnlyText(payload)) {
      throw invalidArgs(
        "This draft holds attachments, inline images or other content that replacing it would lose, so it was left as it is. Edit it in Gmail, or use create_draft.",
      );
    }
    const letter: Placed = args.replyToMessageId
      ? await asReply(stated, args.replyToMessageId, context)
      : { ...stated, ...keptThreading(payload), threadId };
    letter.subject ??= copiedSubject(payload);
    for (const [field, header] of Object.entries(ADDRESS_HEADERS))
      letter[field as AddressField] ??= copiedMailboxes(payload, header);
    const body = { id, message: messageOf(letter) };
    return resultOf(
      (
        await context.request({
          operation: "PUT /drafts/{id}",
          params: { id },
          body,
          readableBody: readable(letter),
        })
      ).data,
      letter,
    );
  },
});
