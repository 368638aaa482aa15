import {
  countAt,
  flagAt,
  invalidArgs,
  listTool,
  type NamedTool,
  readTool,
  recordsAt,
  textAt,
  valueAt,
} from "@connecta/kit";
import { isTextType, windowOf } from "@connecta/kit/content";
import * as z from "zod";
import { download, fileContent, inPages } from "./content.ts";
import { count, displayed, etagOf, flag, idOf, limit, listIn, pageOf, some, text, texts } from "./shapes.ts";

const ALL = "GET /me/messages";
const IN_FOLDER = "GET /me/mailFolders/{mailFolder-id}/messages";
export const MESSAGE = "GET /me/messages/{message-id}";
export const ATTACHMENTS = `${MESSAGE}/attachments`;
const ATTACHMENT = `${ATTACHMENTS}/{attachment-id}`;
const FOLDERS = "GET /me/mailFolders";
const CHILD_FOLDERS = `${FOLDERS}/{mailFolder-id}/childFolders`;

const ROW = [
  "conversationId",
  "subject",
  "from",
  "toRecipients",
  "receivedDateTime",
  "isRead",
  "isDraft",
  "hasAttachments",
];
export const WHOLE = [...ROW, "ccRecipients", "bccRecipients", "replyTo", "body", "webLink"];
export const ABOUT_ATTACHMENT = ["id", "name", "contentType", "size"];

const row = z.object({
  id: text,
  conversationId: text,
  subject: text,
  from: text,
  to: texts,
  date: text,
  isRead: flag,
  isDraft: flag,
  hasAttachments: flag,
});

export const messageRecord = row.extend({ cc: texts, bcc: texts, replyTo: texts, url: text, etag: text });

const peopleAt = (data: unknown, key: string): string[] | undefined =>
  some(recordsAt(data, key).map(({ emailAddress }) => displayed(emailAddress)));

function rowOf(data: unknown): z.input<typeof row> {
  return {
    id: textAt(data, "id"),
    conversationId: textAt(data, "conversationId"),
    subject: textAt(data, "subject"),
    from: displayed(valueAt(data, "from.emailAddress")) || undefined,
    to: peopleAt(data, "toRecipients"),
    date: textAt(data, "receivedDateTime"),
    isRead: flagAt(data, "isRead"),
    isDraft: flagAt(data, "isDraft") || undefined,
    hasAttachments: flagAt(data, "hasAttachments") || undefined,
  };
}

export function messageOf(data: unknown): z.input<typeof messageRecord> {
  const [cc, bcc, replyTo] = ["ccRecipients", "bccRecipients", "replyTo"].map((key) => peopleAt(data, key));
  return { ...rowOf(data), cc, bcc, replyTo, url: textAt(data, "webLink"), etag: etagOf(data) };
}

const attachment = z.object({ id: text, filename: text, mimeType: text, size: count });

export const attachmentOf = (data: unknown): z.input<typeof attachment> => ({
  id: textAt(data, "id"),
  filename: textAt(data, "name"),
  mimeType: textAt(data, "contentType"),
  size: countAt(data, "size"),
});

const searchMessages = listTool({
  name: "search_messages",
  description:
    "Search or list Outlook mail, newest first, with a snippet of each message. Without folderId it spans every folder, deleted mail too. It returns no bodies.",
  operations: [ALL, IN_FOLDER],
  input: z.object({
    query: z
      .string()
      .min(1)
      .optional()
      .describe('Outlook search, such as from:ada subject:"lease" received>=2027-03-01.'),
    folderId: text.describe("From list_mail_folders, or inbox, drafts, sentitems or archive."),
    unread: flag.describe("Only unread mail, or only read. Not with query."),
    receivedAfter: text.describe("Received from then on, with an offset: 2027-03-01T00:00Z. Not with query."),
    receivedBefore: text.describe("Received before then. Not with query."),
  }),
  item: row.extend({ snippet: text }),
  limit,
  run({ query, folderId, unread, receivedAfter, receivedBefore, limit }, context) {
    const bounds = { timeMin: receivedAfter, timeMax: receivedBefore };
    const { timeMin, timeMax } = windowOf(bounds, ["receivedAfter", "receivedBefore"]);
    const filters = [
      timeMax && `receivedDateTime lt ${timeMax}`,
      unread !== undefined && `isRead eq ${!unread}`,
    ].filter(Boolean);
    const filtered = timeMin !== undefined || filters.length > 0;
    if (query !== undefined && filtered)
      throw invalidArgs(
        "Outlook cannot filter a search. Leave out query, or put the dates in it, as received>=2027-03-01.",
      );
    // Outlook refuses a filter that does not start with what the list is ordered by.
    const $filter = filtered
      ? [`receivedDateTime ge ${timeMin ?? "1900-01-01T00:00:00Z"}`, ...filters].join(" and ")
      : undefined;
    const chosen =
      query === undefined
        ? { $filter, $orderby: ["receivedDateTime desc"] }
        : { $search: `"${query.replace(/["\\]/g, "\\$&")}"` };
    const place =
      folderId === undefined
        ? { operation: ALL }
        : { operation: IN_FOLDER, params: { "mailFolder-id": folderId } };
    const call = { ...place, query: { ...chosen, $select: [...ROW, "bodyPreview"], $top: limit } };
    return pageOf(context, call, (data) => ({ ...rowOf(data), snippet: textAt(data, "bodyPreview") }));
  },
});

const messageId = idOf("From search_messages.");

const getMessage = readTool({
  name: "get_message",
  description:
    "Read one Outlook message or draft as text, with its attachments' names. A long body comes in pages. It does not mark the message as read.",
  operations: [MESSAGE, ATTACHMENTS],
  paged: true,
  input: z.object({ messageId }),
  output: messageRecord.extend({ body: text, attachments: z.array(attachment).optional() }),
  run: ({ messageId }, context) =>
    inPages(context, "body", async () => {
      const params = { "message-id": messageId };
      const { data } = await context.request({ operation: MESSAGE, params, query: { $select: WHOLE } });
      const listed = flagAt(data, "hasAttachments")
        ? await context.request({ operation: ATTACHMENTS, params, query: { $select: ABOUT_ATTACHMENT } })
        : undefined;
      if (listed?.hasMore) context.cut("attachments");
      const attachments = listed && listIn(listed.data).map(attachmentOf);
      return { ...messageOf(data), attachments, body: textAt(data, "body.content") };
    }),
});

const getAttachment = readTool({
  name: "get_attachment",
  description:
    "Download a message's attachment: text in pages, and other files of up to 1 MiB as base64. It extracts no text from PDFs or Office files.",
  operations: [ATTACHMENT, `${ATTACHMENT}/$value`],
  paged: true,
  input: z.object({ messageId, attachmentId: idOf("From get_message.") }),
  output: fileContent.extend({ filename: text }),
  run: ({ messageId, attachmentId }, context) =>
    inPages(context, "content", async () => {
      const params = { "message-id": messageId, "attachment-id": attachmentId };
      const { data } = await context.request({
        operation: ATTACHMENT,
        params,
        query: { $select: ABOUT_ATTACHMENT },
      });
      const { filename, mimeType, size } = attachmentOf(data);
      const isText = isTextType(mimeType ?? "") || mimeType === "message/rfc822";
      return {
        filename,
        mimeType,
        ...(await download(context, { operation: `${ATTACHMENT}/$value`, params }, { size, isText })),
      };
    }),
});

const listMailFolders = listTool({
  name: "list_mail_folders",
  description: "List Outlook mail folders with their unread counts. It lists one level at a time.",
  operations: [FOLDERS, CHILD_FOLDERS],
  input: z.object({ parentId: text.describe("The folder to look in. Default: the top.") }),
  item: z.object({ id: text, name: text, unread: count, total: count, folders: count }),
  limit,
  run({ parentId, limit }, context) {
    const place =
      parentId === undefined
        ? { operation: FOLDERS }
        : { operation: CHILD_FOLDERS, params: { "mailFolder-id": parentId } };
    return pageOf(context, { ...place, query: { $top: limit } }, (data) => ({
      id: textAt(data, "id"),
      name: textAt(data, "displayName"),
      unread: countAt(data, "unreadItemCount"),
      total: countAt(data, "totalItemCount"),
      folders: countAt(data, "childFolderCount"),
    }));
  },
});

export const mailReads: NamedTool[] = [searchMessages, getMessage, getAttachment, listMailFolders];
