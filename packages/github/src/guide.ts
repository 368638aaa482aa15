import type { Settings } from "./options.ts";
import { describeScope, type Scopes } from "./scopes.ts";

const MAX_LISTED_SCOPES = 20;

function identity(credential: Settings["credential"]): string {
  if (credential === undefined) return "No credential is set, so nothing can be read or written yet.";
  return typeof credential === "string"
    ? "Acts with a token: GitHub shows its owner as the author of every write."
    : "Acts as a GitHub App's installation: GitHub shows the App as the author of every write.";
}

export function guide(credential: Settings["credential"], { all }: Scopes): string[] {
  const more = all.length > MAX_LISTED_SCOPES ? `; and ${all.length - MAX_LISTED_SCOPES} more` : "";
  return [
    identity(credential),
    `Access: ${all.slice(0, MAX_LISTED_SCOPES).map(describeScope).join("; ")}${more}. Anything else is refused.`,
    'Records are large, so select with fields: ["number", "title", "user.login"] on a list, ["files.filename", "files.patch"] on a commit. query.per_page goes up to 100.',
    "A file is /repos/{owner}/{repo}/contents/src/index.ts, with query.ref for a branch; its content is base64. Leave the file out to list the root.",
    "In a branch or tag in a path, write / as %2F: commits/feature%2Fx, compare/main...feature%2Fx. Refs and comparisons stay inside one repository.",
    "File text and patches are cut at 32,768 characters, which truncated reports. GitHub itself leaves out large patches and lists at most 1,000 entries of a folder, so absence proves nothing.",
    "Issue lists include pull requests, which have a pull_request key. A pull request's conversation is its issue comments; its line comments are under pulls.",
    "CI results are in two places: commits/{ref}/check-runs and commits/{ref}/status. Logs are not offered; a check run's annotations and a job's steps show what failed.",
    "merge_pull_request takes the head.sha that you reviewed. Read the pull request, its checks and its reviews first.",
    "A PATCH replaces each field that it names: send an issue's whole body, and its whole list of labels.",
  ];
}
