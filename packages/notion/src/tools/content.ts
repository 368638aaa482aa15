import {
  ConnectaError,
  head,
  invalidArgs,
  type NamedTool,
  readTool,
  requireOne,
  textAt,
  valueAt,
  writeTool,
} from "@connecta/kit";
import { ContentPages } from "@connecta/kit/content";
import * as z from "zod";
import { APPEND, EDIT_MARKDOWN, GET_MARKDOWN } from "../operations.ts";
import { bareId, idOrLink, pageId } from "../values/ids.ts";
import { listOf } from "../values/rich-text.ts";
import { text } from "./shapes.ts";

interface Content {
  markdown: string;
  unknownBlockIds: string[];
  /** Notion left blocks out because the page has too many. */
  partial: boolean;
}

/** Where a page of text ends: after a line if that fills half of it, and never inside a character. */
function endOf(markdown: string, start: number, maxChars: number): number {
  if (markdown.length - start <= maxChars) return markdown.length;
  const part = head(markdown.slice(start), maxChars);
  const lines = part.lastIndexOf("\n") + 1;
  return start + (lines > maxChars / 2 ? lines : part.length);
}

export function getPageContent(): NamedTool {
  const snapshots = new ContentPages<Content>();
  return readTool({
    name: "get_page_content",
    description:
      "Read a Notion page's content as Markdown, nested blocks included, in pages. It leaves out properties, comments, block ids and the content of subpages.",
    operations: [GET_MARKDOWN],
    input: z.object({
      pageId: idOrLink.describe("The page's id or link, or one of unknownBlockIds."),
      maxChars: z
        .int()
        .min(100)
        .max(1_000_000)
        .default(20_000)
        .describe("Characters in a page. The bounds are ours."),
      includeTranscript: z.boolean().optional().describe("Add the transcripts of meeting notes."),
    }),
    output: z.object({ markdown: z.string(), unknownBlockIds: z.array(z.string()).optional() }),
    keep: ["unknownBlockIds"],
    paged: true,
    unbound: ["fields", "maxChars"],
    async run({ pageId, maxChars, includeTranscript }, context) {
      // A page's last_edited_time is rounded to the minute, so it cannot stand for a revision.
      const {
        content,
        position = 0,
        page,
      } = await snapshots.open<number>(context, {
        async read() {
          const { data } = await context.request({
            operation: GET_MARKDOWN,
            params: { page_id: pageId },
            query: { include_transcript: includeTranscript },
          });
          const markdown = valueAt(data, "markdown");
          if (typeof markdown !== "string")
            throw new ConnectaError("connector_call_failed", "Notion's reply is not a page's content.");
          const unknownBlockIds = listOf(valueAt(data, "unknown_block_ids")).map(String);
          return { content: { markdown, unknownBlockIds, partial: valueAt(data, "truncated") === true } };
        },
      });
      const end = endOf(content.markdown, position, maxChars);
      const more = end < content.markdown.length;
      if (more || content.partial) context.cut("markdown");
      return {
        markdown: content.markdown.slice(position, end),
        unknownBlockIds: more || content.unknownBlockIds.length === 0 ? undefined : content.unknownBlockIds,
        page: await page(more ? end : undefined),
      };
    },
  });
}

export const appendBlocks: NamedTool = writeTool({
  name: "append_blocks",
  description:
    "Add content to the end of a Notion page, as Markdown or as Notion's block objects. It never changes or removes what is there.",
  operations: [APPEND, EDIT_MARKDOWN],
  additive: true,
  input: z.object({
    pageId: pageId.describe("The page's id or link. With blocks, also a block to nest them in."),
    markdown: z.string().min(1).optional().describe("The content. Give this or blocks."),
    blocks: z
      .array(z.record(z.string(), z.unknown()))
      .min(1)
      .max(100)
      .optional()
      .describe("Block objects, in place of markdown. The bound is Notion's."),
    afterBlockId: bareId.optional().describe("With blocks: put them after this one, not at the end."),
  }),
  output: z.object({ id: text, blockIds: z.array(z.string()).optional() }),
  async run({ pageId, markdown, blocks, afterBlockId }, { request }) {
    requireOne({ markdown, blocks });
    if (markdown !== undefined) {
      if (afterBlockId !== undefined)
        throw invalidArgs("afterBlockId needs blocks: Markdown goes at the end.");
      // Notion marks this command deprecated, but its others can only replace text.
      const body = { type: "insert_content", insert_content: { content: markdown } };
      await request({ operation: EDIT_MARKDOWN, params: { page_id: pageId }, body });
      return { id: pageId };
    }
    const position = afterBlockId && { type: "after_block", after_block: { id: afterBlockId } };
    const body = { children: blocks, position };
    const { data } = await request({ operation: APPEND, params: { block_id: pageId }, body });
    // The blocks that were asked for, should Notion list later siblings too.
    const added = listOf(valueAt(data, "results")).slice(0, blocks?.length);
    return { id: pageId, blockIds: added.flatMap((block) => textAt(block, "id") ?? []) };
  },
});
