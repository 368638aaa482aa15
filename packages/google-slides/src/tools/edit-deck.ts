import { sendBatch } from "@connecta/google-auth/tools";
import { type JsonObject, type ToolContext, textAt } from "@connecta/kit";
import * as z from "zod";
import { commentWarnings } from "../comment-rules.ts";
import { BATCH } from "../operations.ts";
import { text, texts } from "./shapes.ts";

export const edited = z.object({ presentationId: z.string(), revisionId: text });
export const withComments = edited.extend({ commentUpdateState: text, warnings: texts });

export interface Target {
  presentationId: string;
  requiredRevisionId?: string;
}

export async function editDeck(
  context: ToolContext,
  { presentationId, requiredRevisionId }: Target,
  requests: JsonObject[],
): Promise<z.input<typeof withComments> & { replies: unknown[] }> {
  const call = { operation: BATCH, params: { presentationId } };
  const { data, ...sent } = await sendBatch(context, call, requests, requiredRevisionId);
  return {
    presentationId,
    ...sent,
    commentUpdateState: textAt(data, "commentUpdateState"),
    warnings: commentWarnings(requests, data),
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
