import { listTool, type NamedTool } from "@connecta/kit";
import * as z from "zod";
import type { Deck, DeckPage, Post, Thread } from "../deck.ts";
import { GET, GET_PAGE } from "../operations.ts";
import { listPage, readRecord } from "./content-pages.ts";
import { id, presentationId, text, texts } from "./shapes.ts";

const MAX_REPLIES = 50;
const ANCHORS = "objectId,commentAnchors";
const DECK_MASK = `comments,slides(${ANCHORS},slideProperties(notesPage(${ANCHORS}))),layouts(${ANCHORS}),masters(${ANCHORS})`;
const commentsViewMode = "COMMENTS_VIEW_MODE_INCLUDED";

const flag = z.boolean().optional();
const post = z.object({
  postId: text,
  author: text,
  mine: flag,
  content: text,
  createTime: text,
  action: text,
  assigneeEmail: text,
  deleted: flag,
});
const item = z.object({
  commentId: text,
  status: text,
  pageObjectId: text,
  objectIds: texts,
  quote: text,
  headPost: post,
  replies: z.array(post),
  truncated: texts,
});

type Anchor = Pick<z.input<typeof item>, "pageObjectId" | "objectIds">;

function postOf({
  postId,
  author,
  content,
  createTime,
  commentAction,
  assigneeEmail,
  deleted,
}: Post): z.input<typeof post> {
  return {
    postId,
    author: author?.displayName,
    mine: author?.me,
    content,
    createTime,
    action: commentAction,
    assigneeEmail,
    deleted,
  };
}

function anchorsOf(page: DeckPage): [string | undefined, Anchor][] {
  const own = (page.commentAnchors ?? []).map(
    ({ anchorId, objectAnchors = [] }): [string | undefined, Anchor] => [
      anchorId,
      { pageObjectId: page.objectId, objectIds: objectAnchors.flatMap(({ objectId }) => objectId ?? []) },
    ],
  );
  const notes = page.slideProperties?.notesPage;
  return notes ? [...own, ...anchorsOf(notes)] : own;
}

function threadOf(thread: Thread, anchor: Anchor | undefined): z.input<typeof item> {
  const { commentId, status, plainTextQuote, headPost = {}, replies = [] } = thread;
  return {
    commentId,
    status,
    ...anchor,
    quote: plainTextQuote,
    headPost: postOf(headPost),
    replies: replies.slice(-MAX_REPLIES).map(postOf),
    truncated: replies.length > MAX_REPLIES ? ["replies[]"] : undefined,
  };
}

export const listComments: NamedTool = listTool({
  name: "list_comments",
  description:
    "List the comment threads of a deck or one page, open and resolved, with where each is anchored. A thread shows its latest 50 replies; the API read has all.",
  operations: [GET, GET_PAGE],
  input: z.object({ presentationId, pageObjectId: id.optional().describe("Only this page's threads.") }),
  item,
  limit: { default: 50, max: 500, whose: "ours" },
  unbound: ["fields"],
  async run({ presentationId, pageObjectId, limit }, context) {
    const read = await readRecord<Deck & DeckPage>(
      context,
      pageObjectId === undefined
        ? {
            operation: GET,
            params: { presentationsId: presentationId },
            query: { commentsViewMode, fields: DECK_MASK },
          }
        : {
            operation: GET_PAGE,
            params: { presentationId, pageObjectId },
            query: { commentsViewMode, fields: `comments,${ANCHORS}` },
          },
    );
    const { comments = [], slides = [], layouts = [], masters = [] } = read;
    const anchors = new Map([read, ...slides, ...layouts, ...masters].flatMap(anchorsOf));
    const threads = comments.map((thread) => threadOf(thread, anchors.get(thread.anchorId)));
    const result = await listPage(context, threads, limit);
    if (result.items.some(({ truncated }) => truncated)) context.cut("items[].replies[]");
    return result;
  },
});
