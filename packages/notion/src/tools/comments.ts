import { listTool, type NamedTool, requireOne, textAt, writeTool } from "@connecta/kit";
import * as z from "zod";
import { ADD_COMMENT, LIST_COMMENTS } from "../operations.ts";
import { bareId, idOrLink } from "../values/ids.ts";
import { listOf, plainText } from "../values/rich-text.ts";
import { LIMIT, resultsOf, text } from "./shapes.ts";

export const listComments: NamedTool = listTool({
  name: "list_comments",
  description:
    "List the open comments on a Notion page or block, with their discussions. It leaves out resolved comments, and a page's list leaves out those on its blocks.",
  operations: [LIST_COMMENTS],
  input: z.object({ pageId: idOrLink.describe("The page's id or link, or a block's id.") }),
  item: z.object({
    id: text,
    discussionId: text,
    text,
    author: z.object({ id: text, name: text }),
    createdTime: text,
    attachments: z.int().optional(),
  }),
  limit: LIMIT,
  async run({ pageId, limit }, { requestPage }) {
    const query = { block_id: pageId, page_size: limit };
    const { data, page } = await requestPage({ operation: LIST_COMMENTS, query });
    const items = resultsOf(data).map((comment) => ({
      id: textAt(comment, "id"),
      discussionId: textAt(comment, "discussion_id"),
      text: plainText(comment.rich_text),
      author: { id: textAt(comment, "created_by.id"), name: textAt(comment, "display_name.resolved_name") },
      createdTime: textAt(comment, "created_time"),
      attachments: listOf(comment.attachments).length || undefined,
    }));
    return { items, page };
  },
});

export const addComment: NamedTool = writeTool({
  name: "add_comment",
  description:
    "Comment on a Notion page or block, or reply in a discussion. It cannot resolve a discussion, or start one on a range of text.",
  operations: [ADD_COMMENT],
  additive: true,
  input: z.object({
    pageId: idOrLink.optional().describe("A page's id or link. Give exactly one of the three ids."),
    blockId: bareId.optional().describe("A block to comment on."),
    discussionId: bareId.optional().describe("A discussion to reply in, from list_comments."),
    markdown: z.string().min(1).describe("The comment, with inline Markdown."),
  }),
  output: z.object({ id: text, discussionId: text }),
  async run({ pageId, blockId, discussionId, markdown }, { request }) {
    requireOne({ pageId, blockId, discussionId });
    const parent = pageId === undefined ? { block_id: blockId } : { page_id: pageId };
    const body =
      discussionId === undefined ? { parent, markdown } : { discussion_id: discussionId, markdown };
    const { data } = await request({ operation: ADD_COMMENT, body });
    return { id: textAt(data, "id"), discussionId: textAt(data, "discussion_id") };
  },
});
