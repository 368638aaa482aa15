import { isNotVisible, listIn } from "@connecta/google-auth/tools";
import { type Call, listTool, type NamedTool, type ToolContext, textAt, valueAt } from "@connecta/kit";
import { takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import { readMail } from "../encoded-content.ts";
import { headerOf, type Message, toMessage } from "../mime/parts.ts";
import { DRAFT, THREAD } from "../operations.ts";
import { dateOf, Fields, text, texts } from "./message.ts";

const MAX_LABEL_BYTES = 196_608;
const MAX_IN_ROW = 20;
const limit = { default: 10, max: 25, whose: "ours" } as const;
const query = z
  .string()
  .max(2048)
  .optional()
  .describe("Gmail's search syntax, such as from:ada is:unread. The bound is ours.");

/** Gmail lists ids only. The rows are asked for all at once, and the connector's budget paces them. */
function rowsOf<Row>(
  listed: unknown[],
  call: Call,
  context: ToolContext,
  summarise: (resource: unknown, fields: Fields) => Promise<Row>,
): Promise<[id: string, row: Row | { unavailable: string }][]> {
  return Promise.all(
    listed.map(async (entry): Promise<[string, Row | { unavailable: string }]> => {
      const id = textAt(entry, "id") ?? "";
      try {
        const { resource, scrub } = await readMail(context, { ...call, params: { id } });
        return [id, await summarise(resource, new Fields(scrub, (path) => context.cut(`items[].${path}`)))];
      } catch (error) {
        if (!isNotVisible(error)) throw error;
        return [id, { unavailable: "It was listed, but was gone when it was read." }];
      }
    }),
  );
}

/** Gmail escapes a snippet as HTML. */
async function snippetOf({ snippet }: Message, fields: Fields): Promise<string | undefined> {
  if (!snippet) return undefined;
  const plain = snippet.includes("&") ? (await import("../mime/html.ts")).htmlToText(snippet) : snippet;
  return fields.clip(plain, "snippet", 300);
}

export const searchThreads: NamedTool = listTool({
  name: "search_threads",
  description:
    "Search or list email conversations in the mailbox, newest first, each with its subject, senders and latest snippet. It returns no bodies and no total.",
  operations: ["GET /threads", THREAD],
  input: z.object({
    query,
    includeSpamTrash: z.boolean().optional().describe("Also search spam and trash."),
  }),
  item: z.object({
    id: text,
    subject: text,
    from: texts,
    date: text,
    messageCount: z.int().optional(),
    lastMessageId: text,
    labelIds: texts,
    snippet: text,
    unavailable: text,
  }),
  limit,
  async run({ query, includeSpamTrash, limit }, context) {
    const { data, page } = await context.requestPage({
      operation: "GET /threads",
      query: { q: query, includeSpamTrash, maxResults: limit },
    });
    const call: Call = {
      operation: THREAD,
      query: { format: "metadata", metadataHeaders: ["From", "Subject"] },
    };
    const rows = await rowsOf(listIn(data, "threads"), call, context, async (thread, fields) => {
      const messages = listIn(thread, "messages").map(toMessage);
      // A reply goes to the last message, which an unsent draft is not.
      const last = messages.findLast(({ labelIds }) => !labelIds?.includes("DRAFT")) ?? messages.at(-1) ?? {};
      const payloads = messages.map(({ payload }) => payload);
      const labelIds = new Set(messages.flatMap((message) => message.labelIds ?? []));
      return {
        subject: fields.words(headerOf(payloads[0], "Subject"), "subject"),
        from: fields.addresses(payloads, "From", "from", MAX_IN_ROW),
        date: dateOf(last),
        messageCount: messages.length,
        lastMessageId: last.id,
        labelIds: fields.list([...labelIds], "labelIds", MAX_IN_ROW),
        snippet: await snippetOf(last, fields),
      };
    });
    return { items: rows.map(([id, row]) => ({ id, ...row })), page };
  },
});

export const listDrafts: NamedTool = listTool({
  name: "list_drafts",
  description:
    "List or search unsent drafts, each with its recipients, subject and snippet. It returns no bodies.",
  operations: ["GET /drafts", DRAFT],
  input: z.object({ query }),
  item: z.object({
    draftId: text,
    messageId: text,
    threadId: text,
    to: texts,
    subject: text,
    date: text,
    snippet: text,
    unavailable: text,
  }),
  limit,
  async run({ query, limit }, context) {
    const { data, page } = await context.requestPage({
      operation: "GET /drafts",
      query: { q: query, maxResults: limit },
    });
    const call: Call = { operation: DRAFT, query: { format: "metadata" } };
    const rows = await rowsOf(listIn(data, "drafts"), call, context, async (draft, fields) => {
      const message = toMessage(valueAt(draft, "message"));
      return {
        messageId: message.id,
        threadId: message.threadId,
        to: fields.addresses([message.payload], "To", "to", MAX_IN_ROW),
        subject: fields.words(headerOf(message.payload, "Subject"), "subject"),
        date: dateOf(message),
        snippet: await snippetOf(message, fields),
      };
    });
    return { items: rows.map(([draftId, row]) => ({ draftId, ...row })), page };
  },
});

export const listLabels: NamedTool = listTool({
  name: "list_labels",
  description: "List the mailbox's labels (its folders) in one page. It returns no message counts.",
  operations: ["GET /labels"],
  input: z.object({}),
  item: z.object({ id: text, name: text, type: text }),
  limit: false,
  async run(_args, context) {
    const { data } = await context.request({ operation: "GET /labels" });
    const all = listIn(data, "labels").map((label) => ({
      id: textAt(label, "id"),
      name: textAt(label, "name"),
      type: textAt(label, "type"),
    }));
    const { items, next } = takeWithin(all, 0, { maxBytes: MAX_LABEL_BYTES });
    if (next !== undefined) context.cut("items[]");
    return { items, page: context.page(undefined) };
  },
});
