import type { OperationKey, Review } from "@connecta/kit";
import { ALLOWLIST, type OptionalWrite, R } from "./allowlist.ts";

const DOWNLOAD =
  "It answers with a signed download link, which is a credential. A person can get the file on GitHub.";
const SECRETS = "Secrets, variables and keys are never read or changed here.";
const TOKENS = "It issues or reveals a credential.";

const REASONS: Record<OperationKey, string> = {
  "GET */logs": DOWNLOAD,
  "GET *ball/{ref}": DOWNLOAD,
  "GET */{archive_format}": DOWNLOAD,
  [`GET ${R}/releases/assets/{asset_id}`]: DOWNLOAD,
  [`POST ${R}/releases/{release_id}/assets`]: "Uploads are not offered.",
  [`POST ${R}/releases/generate-notes`]: "Create a draft release with generate_release_notes: true instead.",
  [`PUT ${R}/pulls/{pull_number}/merge-async`]: "It would skip the guards of merge_pull_request. Use that.",
  "*/secrets*": SECRETS,
  "*/variables*": SECRETS,
  "*/keys*": SECRETS,
  "POST */access_tokens": TOKENS,
  "POST *-token": TOKENS,
  "* /applications/*": TOKENS,
  "POST /app-manifests/*": TOKENS,
};

const SETS_STATE: readonly OperationKey[] = [
  `PATCH ${R}/releases/{release_id}`,
  `PATCH ${R}/issues/{issue_number}`,
  `PATCH ${R}/issues/comments/{comment_id}`,
  `* ${R}/issues/{issue_number}/assignees`,
  `* ${R}/issues/{issue_number}/labels*`,
  `PATCH ${R}/labels/{name}`,
  `PATCH ${R}/pulls/*`,
  `PUT ${R}/pulls/{pull_number}/reviews/{review_id}`,
];

/** The allowlist, less the optional writes that no scope turns on. */
export function review(enabled: ReadonlySet<OptionalWrite>): Review {
  const reads: OperationKey[] = [];
  const writes: OperationKey[] = [];
  const namedOnly: Record<OperationKey, string> = {};
  const refused = { ...REASONS };
  for (const [key, { optIn, tool, internal }] of ALLOWLIST) {
    if (internal) continue;
    if (tool !== undefined) namedOnly[key] = tool;
    else if (optIn?.some((kind) => enabled.has(kind)) === false) {
      refused[key] = `It is off until the operator adds "${optIn.join('" or "')}" to a scope's writes.`;
    } else (key.startsWith("GET ") ? reads : writes).push(key);
  }
  return {
    rest: { refused: "Only reviewed operations inside a repository are offered. Search for one of those." },
    reads,
    writes,
    namedOnly,
    refused,
    setsState: SETS_STATE,
  };
}
