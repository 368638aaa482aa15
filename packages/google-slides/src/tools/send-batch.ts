import { batchCall } from "@connecta/google-auth";
import { type JsonObject, type ToolContext, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { commentWarnings } from "../comment-rules.ts";
import { BATCH } from "../review.ts";
import { text, texts } from "./arguments.ts";

export const edited = z.object({ presentationId: z.string(), revisionId: text });
export const withComments = edited.extend({ commentUpdateState: text, warnings: texts });

export interface Target {
  presentationId: string;
  requiredRevisionId?: string;
}

export async function sendBatch(
  context: ToolContext,
  { presentationId, requiredRevisionId }: Target,
  requests: JsonObject[],
): Promise<z.input<typeof withComments> & { replies: unknown[] }> {
  const { data } = await context.request(
    batchCall({ operation: BATCH, params: { presentationId } }, requests, requiredRevisionId),
  );
  const replies = valueAt(data, "replies");
  return {
    presentationId,
    revisionId: textAt(data, "writeControl.requiredRevisionId"),
    commentUpdateState: textAt(data, "commentUpdateState"),
    warnings: commentWarnings(requests, data),
    replies: Array.isArray(replies) ? replies : [],
  };
}

/** The ids that a reply to a comment request holds. */
export function commentIdsOf(reply: unknown): { commentId?: string; postId?: string } {
  return {
    commentId: textAt(reply, "insertComment.commentThread.commentId"),
    postId:
      textAt(reply, "insertComment.commentThread.headPost.postId") ??
      textAt(reply, "addCommentReply.post.postId"),
  };
}
