import { batchRequests, revisionId, sendBatch } from "@connecta/google-auth/tools";
import { type JsonObject, type NamedTool, type ToolContext, valueAt, writeTool } from "@connecta/kit";
import { takeWithin } from "@connecta/kit/content";
import * as z from "zod";
import { BATCH } from "../operations.ts";
import { documentId, plainText } from "./shapes.ts";

const MAX_REPLY_BYTES = 24 * 1024;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what Google strips from inserted text
const STRIPPED = /[\u0000-\u0008\u000c-\u001f\ue000-\uf8ff]/g;

interface Target {
  documentId: string;
  requiredRevisionId?: string;
}

const target = { documentId, requiredRevisionId: revisionId.optional() };
const tabId = z.string().min(1).optional().describe("Default: the first tab.");
const edited = z.object({ documentId: z.string(), revisionId: z.string().optional() });
/** `length` is how far later indexes move, and `dropped` counts the characters that Google strips. */
export const inserted = edited.extend({ length: z.int(), dropped: z.int().optional() });

async function send(
  context: ToolContext,
  { documentId, requiredRevisionId }: Target,
  requests: JsonObject[],
): Promise<z.input<typeof edited> & { replies: unknown[] }> {
  const call = { operation: BATCH, params: { documentId } };
  const { revisionId, replies } = await sendBatch(context, call, requests, requiredRevisionId);
  return { documentId, revisionId, replies };
}

/** Inserts text at an index, or without one at the end of the tab. */
export async function insert(
  { text, index, tabId, ...target }: Target & { text: string; index?: number; tabId?: string },
  context: ToolContext,
): Promise<z.input<typeof inserted>> {
  const tab = tabId === undefined ? {} : { tabId };
  const where = index === undefined ? { endOfSegmentLocation: tab } : { location: { index, ...tab } };
  const { documentId, revisionId } = await send(context, target, [{ insertText: { text, ...where } }]);
  const { length } = text.replace(STRIPPED, "");
  return { documentId, revisionId, length, dropped: text.length - length || undefined };
}

export const appendText: NamedTool = writeTool({
  name: "append_text",
  description:
    "Add plain text at the end of a document's tab. It continues the last paragraph unless the text starts with a newline, and does not read Markdown.",
  operations: [BATCH],
  additive: true,
  input: z.object({ ...target, text: plainText, tabId }),
  output: inserted,
  run: insert,
});

export const insertText: NamedTool = writeTool({
  name: "insert_text",
  description:
    "Insert plain text at an index from get_document with withIndexes. Without requiredRevisionId, it does not notice that the text has moved.",
  operations: [BATCH],
  additive: true,
  input: z.object({
    ...target,
    index: z.int().min(1).describe("In UTF-16 units, inside a paragraph. Google's first index is 1."),
    text: plainText,
    tabId,
  }),
  output: inserted,
  run: insert,
});

export const replaceAllText: NamedTool = writeTool({
  name: "replace_all_text",
  description:
    "Find and replace every match in a document, in all tabs unless tabIds is given. No match is not an error.",
  operations: [BATCH],
  input: z.object({
    ...target,
    find: z.string().min(1).describe("The text to find."),
    replaceWith: z.string().describe("Empty text deletes each match."),
    matchCase: z.boolean().default(false).describe("Tell upper case from lower."),
    regex: z.boolean().default(false).describe("Read find as a regular expression."),
    tabIds: z.array(z.string().min(1)).min(1).optional().describe("Only these tabs."),
  }),
  output: edited.extend({ occurrencesChanged: z.int() }),
  async run({ find, replaceWith, matchCase, regex, tabIds, ...target }, context) {
    const replaceAllText = {
      containsText: { text: find, matchCase, searchByRegex: regex },
      replaceText: replaceWith,
      ...(tabIds && { tabsCriteria: { tabIds } }),
    };
    const { replies, ...result } = await send(context, target, [{ replaceAllText }]);
    return {
      ...result,
      occurrencesChanged: Number(valueAt(replies[0], "replaceAllText.occurrencesChanged") ?? 0),
    };
  },
});

export const batchUpdateDocument: NamedTool = writeTool({
  name: "batch_update_document",
  description:
    "Apply Google's own edit requests to a document, all or none: styles, lists, tables, images, deletions, tabs. It takes no comment or suggestion requests.",
  operations: [BATCH],
  input: z.object({ documentId, requests: batchRequests, requiredRevisionId: revisionId }),
  output: edited.extend({ replies: z.array(z.unknown()) }),
  async run({ requests, ...target }, context) {
    const { replies, ...result } = await send(context, target, requests);
    const { items, next } = takeWithin(replies, 0, { maxBytes: MAX_REPLY_BYTES });
    if (next !== undefined) context.cut("replies[]");
    return { ...result, replies: items };
  },
});
