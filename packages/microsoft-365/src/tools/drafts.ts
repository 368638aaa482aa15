import {
  ConnectaError,
  flagAt,
  invalidArgs,
  type JsonObject,
  type NamedTool,
  type ToolContext,
  toBase64,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { attachedFiles, readAttached, recipients } from "@connecta/kit/content";
import * as z from "zod";
import {
  ABOUT_ATTACHMENT,
  ATTACHMENTS,
  attachmentOf,
  MESSAGE,
  messageOf,
  messageRecord,
  WHOLE,
} from "./read-mail.ts";
import {
  changes,
  etag,
  etagOf,
  flag,
  idOf,
  ifMatch,
  listIn,
  mailboxesOf,
  plainBody,
  text,
} from "./shapes.ts";

const CREATE = "POST /me/messages";
const REPLY = `${CREATE}/{message-id}/createReply`;
const REPLY_ALL = `${REPLY}All`;
const PATCH = "PATCH /me/messages/{message-id}";
const SEND = `${CREATE}/{message-id}/send`;

const draftId = idOf("From create_draft, or search_messages in the folder drafts.");

const letter = z.object({
  body: text.describe("The message as plain text."),
  htmlBody: text.describe("The message as HTML, in place of body."),
  to: recipients("Recipients"),
  cc: recipients("Copies"),
  bcc: recipients("Blind copies"),
  subject: z
    .string()
    .regex(/^[^\r\n]*$/, "must be one line")
    .optional()
    .describe("One line. A reply needs none."),
});

function letterOf(args: z.output<typeof letter>): JsonObject {
  const { subject, body, htmlBody } = args;
  if (body !== undefined && htmlBody !== undefined)
    throw invalidArgs("Outlook keeps one body. Give body or htmlBody, not both.");
  const [toRecipients, ccRecipients, bccRecipients] = (["to", "cc", "bcc"] as const).map((field) =>
    mailboxesOf(args[field], field)?.map((emailAddress) => ({ emailAddress })),
  );
  const content = htmlBody === undefined ? plainBody(body) : { contentType: "html", content: htmlBody };
  return { subject, body: content, toRecipients, ccRecipients, bccRecipients };
}

function attached(files: z.output<typeof attachedFiles>): JsonObject[] | undefined {
  return (
    files &&
    readAttached(files).map(({ filename, mimeType, bytes }) => ({
      "@odata.type": "#microsoft.graph.fileAttachment",
      name: filename,
      contentType: mimeType,
      contentBytes: toBase64(bytes),
    }))
  );
}

async function readDraft(context: ToolContext, id: string, $select: string[]): Promise<unknown> {
  const call = { operation: MESSAGE, params: { "message-id": id }, query: { $select } };
  const { data } = await context.request({ ...call, extras: { bodyFormat: "html" } });
  if (flagAt(data, "isDraft")) return data;
  throw new ConnectaError(
    "conflict",
    "This message is not a draft: it was sent or received. Nothing was changed.",
  );
}

const createDraft = writeTool({
  name: "create_draft",
  description:
    "Save a new Outlook email or a reply as a draft. It sends nothing, and a reply does not quote the original.",
  operations: [CREATE, REPLY, REPLY_ALL],
  additive: true,
  input: letter.extend({
    replyToMessageId: text.describe("The message to answer. It sets the conversation, the subject and to."),
    replyAll: flag.describe("Answer all of its recipients."),
    attachments: attachedFiles,
  }),
  output: messageRecord,
  async run({ replyToMessageId, replyAll, attachments, ...args }, context) {
    if (replyAll && replyToMessageId === undefined) throw invalidArgs("replyAll needs replyToMessageId.");
    if ((args.body ?? args.htmlBody) === undefined) throw invalidArgs("Give body or htmlBody.");
    const message = { ...letterOf(args), attachments: attached(attachments) };
    const { data } = await context.request(
      replyToMessageId === undefined
        ? { operation: CREATE, body: message }
        : {
            operation: replyAll ? REPLY_ALL : REPLY,
            params: { "message-id": replyToMessageId },
            body: { message },
          },
    );
    return messageOf(data);
  },
});

const updateDraft = writeTool({
  name: "update_draft",
  description:
    "Change an Outlook draft. Only the fields given change, and a list replaces the old list. It sends nothing, and will not change sent or received mail.",
  operations: [MESSAGE, PATCH],
  input: z.object({ draftId, ...letter.shape, etag }),
  output: messageRecord,
  async run({ draftId, etag, ...args }, context) {
    const body = changes(letterOf(args));
    await readDraft(context, draftId, ["isDraft"]);
    const { data } = await context.request({
      operation: PATCH,
      params: { "message-id": draftId },
      headers: ifMatch(etag),
      body,
    });
    return messageOf(data);
  },
});

export const sendDraft: NamedTool = writeTool({
  name: "send_draft",
  description:
    "Send a saved Outlook draft to its recipients. It cannot be recalled, and accepted does not mean delivered.",
  operations: [MESSAGE, ATTACHMENTS, SEND],
  input: z.object({ draftId }),
  output: z.object({ id: z.string(), status: z.literal("accepted") }),
  async run({ draftId }, context) {
    const params = { "message-id": draftId };
    const draft = await readDraft(context, draftId, WHOLE);
    const listed = await context.request({
      operation: ATTACHMENTS,
      params,
      query: { $select: ABOUT_ATTACHMENT },
    });
    if (listed.hasMore)
      throw invalidArgs(
        "Not all of this draft's attachments could be listed for an approver, so it was not sent. A person can send it.",
      );
    const { subject, to, cc, bcc } = messageOf(draft);
    const attachments = listIn(listed.data).map(attachmentOf);
    // An approver sees the letter. With the etag in the request, a draft that changes needs a new approval.
    const readableBody = { subject, to, cc, bcc, body: valueAt(draft, "body.content"), attachments };
    await context.request({ operation: SEND, params, headers: ifMatch(etagOf(draft)), readableBody });
    return { id: draftId, status: "accepted" as const };
  },
});

export const draftTools: NamedTool[] = [createDraft, updateDraft];
