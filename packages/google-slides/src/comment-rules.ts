import { invalidArgs, type JsonObject, textAt, toBytes } from "@connecta/kit";
import { COMMENT_KINDS } from "./review.ts";

const MAX_COMMENT_BYTES = 2048;
const CONTENTS = ["insertComment.content", "addCommentReply.post.content", "updateCommentPost.content"];

export function checkComments(requests: readonly JsonObject[]): void {
  for (const request of requests) {
    for (const path of CONTENTS) {
      const { length } = toBytes(textAt(request, path) ?? "");
      if (length > MAX_COMMENT_BYTES)
        throw invalidArgs(
          `${path} is ${length} bytes of UTF-8, and Google takes ${MAX_COMMENT_BYTES}. Shorten it.`,
        );
    }
  }
}

/** Google saves a batch's comments apart from its edits, and answers 200 even if it saved none. */
export function commentWarnings(requests: readonly JsonObject[], reply: unknown): string[] | undefined {
  const comments = requests.filter((request) => COMMENT_KINDS.some((kind) => kind in request));
  const state = textAt(reply, "commentUpdateState");
  if (comments.length === 0 && !state?.startsWith("ALL_FAILED")) return undefined;
  const mixed = comments.length < requests.length;
  if (state === "ALL_SAVED" && !mixed) return undefined;
  const seen = `commentUpdateState is ${state ?? "absent"}`;
  const verdict = state?.startsWith("ALL_FAILED") ? "were not saved" : "are not confirmed as saved";
  const warnings = [
    state === "ALL_SAVED"
      ? `${seen}: the comment changes were saved.`
      : `${seen}: the comment changes ${verdict}, whatever ids came back. Check with list_comments before sending them again.`,
  ];
  if (mixed)
    warnings.push(
      "The deck edits were applied, apart from the comments. Do not repeat them; report the two outcomes separately.",
    );
  return warnings;
}
