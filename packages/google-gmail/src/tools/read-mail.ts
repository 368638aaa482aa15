import { maxBytes } from "@connecta/google-auth/tools";
import { type NamedTool, readTool, recordsOf, type ToolContext, textAt, valueAt } from "@connecta/kit";
import { ContentPages, takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import { readMail } from "../encoded-content.ts";
import { toMessage } from "../mime/parts.ts";
import { ATTACHMENT, DRAFT, MESSAGE, THREAD } from "../operations.ts";
import { Fields, idOf, type MessageRecord, messageRecord, recordOf, text } from "./message.ts";

const FULL = { format: "full" };

const bodyChars = (usual: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(0).max(100_000).default(usual).describe("The most characters of a body. The bound is ours.");

export const getMessage: NamedTool = readTool({
  name: "get_message",
  description:
    "Read one email, with its body as text and a list of its attachments. It does not mark it as read or download attachments.",
  operations: [MESSAGE, ATTACHMENT],
  input: z.object({ messageId: idOf("A message's id."), maxBodyChars: bodyChars(12_000) }),
  output: messageRecord,
  async run({ messageId: id, maxBodyChars }, context) {
    const { resource, scrub } = await readMail(context, { operation: MESSAGE, params: { id }, query: FULL });
    return recordOf(toMessage(resource), maxBodyChars, new Fields(scrub, context.cut), context);
  },
});

export const getDraft: NamedTool = readTool({
  name: "get_draft",
  description: "Read one unsent draft, with its body as text and a list of its attachments.",
  operations: [DRAFT, ATTACHMENT],
  input: z.object({ draftId: idOf("A draft's id, not its message's."), maxBodyChars: bodyChars(12_000) }),
  output: messageRecord.omit({ id: true }).extend({ draftId: text, messageId: text }),
  async run({ draftId, maxBodyChars }, context) {
    const { resource, scrub } = await readMail(context, {
      operation: DRAFT,
      params: { id: draftId },
      query: FULL,
    });
    const message = toMessage(valueAt(resource, "message"));
    const { id, ...rest } = await recordOf(message, maxBodyChars, new Fields(scrub, context.cut), context);
    return { draftId: textAt(resource, "id"), messageId: id, ...rest };
  },
});

/** `cuts` has the cut paths of each message, to be reported with the page that holds it. */
interface Thread {
  messages: MessageRecord[];
  cuts: string[][];
}

async function readThread(
  id: string,
  maxBodyChars: number,
  context: ToolContext,
): Promise<{ content: Thread; revision?: string }> {
  const { resource, scrub } = await readMail(context, { operation: THREAD, params: { id }, query: FULL });
  const cuts: string[][] = [];
  const messages = await Promise.all(
    recordsOf(valueAt(resource, "messages"), "Gmail").map(async (message) => {
      const own: string[] = [];
      cuts.push(own);
      const fields = new Fields(scrub, (path) => own.push(`messages[].${path}`));
      return { ...(await recordOf(toMessage(message), maxBodyChars, fields, context)), threadId: undefined };
    }),
  );
  return { content: { messages, cuts }, revision: textAt(resource, "historyId") };
}

export function getThread(): NamedTool {
  const pages = new ContentPages<Thread>();
  return readTool({
    name: "get_thread",
    description:
      "Read an email conversation's messages as text, oldest first, in pages. It marks nothing as read. For the rest of a cut body, use get_message.",
    operations: [THREAD, ATTACHMENT],
    input: z.object({
      threadId: idOf("A thread's id."),
      maxBodyChars: bodyChars(3000),
      maxBytes: maxBytes("a page's messages; one always fits", 30_000),
    }),
    output: z.object({ id: text, messages: z.array(messageRecord) }),
    paged: true,
    unbound: ["maxBytes", "fields"],
    async run({ threadId: id, maxBodyChars, maxBytes }, context) {
      const {
        content,
        position = 0,
        page,
      } = await pages.open<number>(context, {
        read: () => readThread(id, maxBodyChars, context),
        async revision() {
          const query = { format: "minimal", fields: "historyId" };
          return textAt(
            (await context.request({ operation: THREAD, params: { id }, query })).data,
            "historyId",
          );
        },
      });
      const { items, next } = takeWithin(content.messages, position, { maxBytes });
      for (const path of content.cuts.slice(position, next).flat()) context.cut(path);
      return { id, messages: items, page: await page(next, content.messages.length) };
    },
  });
}
