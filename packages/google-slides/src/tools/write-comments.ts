import { emailAddress, revisionId } from "@connecta/google-auth/tools";
import {
  invalidArgs,
  type JsonObject,
  type NamedTool,
  requireOne,
  type ToolContext,
  writeTool,
} from "@connecta/kit";
import * as z from "zod";
import { BATCH } from "../operations.ts";
import { commentIdsOf, editDeck, type Target, withComments } from "./edit-deck.ts";
import { id, presentationId, text } from "./shapes.ts";

const ACTIONS = { RESOLVED: "RESOLVE", OPEN: "REOPEN" };

const commentId = id.describe("The thread's id, from list_comments.");
const postId = id.describe("The post's id, from list_comments.");
const content = z
  .string()
  .regex(/\S/, "must not be blank")
  .describe("Plain text. Google takes 2048 bytes of UTF-8.");
const assigneeEmail = emailAddress.optional().describe("Whom to assign the thread to.");
const index = z.int().min(0);

const output = withComments.extend({ commentId: text, postId: text, saved: z.boolean().optional() });
const common = { operations: [BATCH], output };

/** `saved` is left out when Google did not say. */
async function send(
  context: ToolContext,
  args: Target & { commentId?: string; postId?: string },
  request: JsonObject,
): Promise<z.input<typeof output>> {
  const { replies, ...result } = await editDeck(context, args, [request]);
  const { commentId = args.commentId, postId = args.postId } = commentIdsOf(replies[0]);
  const state = result.commentUpdateState;
  const saved = state?.startsWith("ALL_") ? state === "ALL_SAVED" : undefined;
  return { ...result, commentId, postId, saved };
}

const anchorInput = z.object({
  objectId: id.describe("The page, shape or table to comment on."),
  textRange: z
    .object({
      startIndex: index.describe("In UTF-16 units, from 0."),
      endIndex: index.describe("Exclusive."),
    })
    .refine(({ startIndex, endIndex }) => startIndex < endIndex, "must end after it starts")
    .optional()
    .describe("Only this text of the shape or cell."),
  cell: z
    .object({ rowIndex: index.describe("From 0."), columnIndex: index.describe("From 0.") })
    .optional()
    .describe("Only this cell of the table."),
});

function anchorOf({ objectId, textRange: range, cell }: z.output<typeof anchorInput>): JsonObject {
  const textRange = range && { type: "FIXED_RANGE", ...range };
  if (cell && textRange) return { tableCellTextAnchor: { objectId, cellLocation: cell, textRange } };
  if (cell) return { tableAnchor: { objectId, tableRange: { location: cell, rowSpan: 1, columnSpan: 1 } } };
  return textRange ? { shapeTextAnchor: { objectId, textRange } } : { objectId };
}

const createComment = writeTool({
  ...common,
  name: "create_comment",
  description:
    "Open a comment thread on a slide, an element, some of its text or a table cell. It exists only if saved is true.",
  additive: true,
  input: z.object({
    presentationId,
    ...anchorInput.shape,
    content,
    assigneeEmail,
    requiredRevisionId: revisionId.optional(),
  }),
  run(args, context) {
    const assignee = args.assigneeEmail && { assigneeEmailAddress: args.assigneeEmail };
    return send(context, args, { insertComment: { content: args.content, ...anchorOf(args), ...assignee } });
  },
});

const createCommentReply = writeTool({
  ...common,
  name: "create_comment_reply",
  description: "Reply in a deck's comment thread. It does not resolve or reassign the thread.",
  additive: true,
  input: z.object({ presentationId, commentId, content }),
  run: (args, context) =>
    send(context, args, { addCommentReply: { commentId: args.commentId, post: { content: args.content } } }),
});

const updateCommentThread = writeTool({
  ...common,
  name: "update_comment_thread",
  description:
    "Resolve, reopen or reassign a deck's comment thread, by adding a post to it. It does one of these at a time.",
  input: z.object({
    presentationId,
    commentId,
    status: z.enum(["RESOLVED", "OPEN"]).optional().describe("The thread's new status."),
    assigneeEmail,
    content: content.optional().describe("A note to post. Reassigning needs one."),
  }),
  async run({ presentationId, commentId, status, ...rest }, context) {
    requireOne({ status, assigneeEmail: rest.assigneeEmail });
    if (status === undefined && rest.content === undefined)
      throw invalidArgs("To reassign a thread, give content too.");
    const post = { ...rest, ...(status && { commentAction: ACTIONS[status] }) };
    return send(context, { presentationId, commentId }, { addCommentReply: { commentId, post } });
  },
});

const updateCommentPost = writeTool({
  ...common,
  name: "update_comment_post",
  description: "Replace the text of a comment or reply in a deck. Only its author can.",
  input: z.object({ presentationId, commentId, postId, content }),
  run: ({ presentationId, ...post }, context) =>
    send(context, { presentationId, ...post }, { updateCommentPost: post }),
});

const deleteComment = writeTool({
  ...common,
  name: "delete_comment",
  description:
    "Delete a deck's comment thread with all its replies. Only its author can; to keep it, resolve it instead.",
  input: z.object({ presentationId, commentId }),
  run: (args, context) => send(context, args, { deleteComment: { commentId: args.commentId } }),
});

const deleteCommentReply = writeTool({
  ...common,
  name: "delete_comment_reply",
  description: "Delete one reply in a deck's comment thread. Only its author can.",
  input: z.object({ presentationId, commentId, postId }),
  run: ({ presentationId, ...reply }, context) =>
    send(context, { presentationId, ...reply }, { deleteCommentReply: reply }),
});

export const commentWrites: readonly NamedTool[] = [
  createComment,
  createCommentReply,
  updateCommentThread,
  updateCommentPost,
  deleteComment,
  deleteCommentReply,
];
