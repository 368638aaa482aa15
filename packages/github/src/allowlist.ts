import type { OperationKey } from "@connecta/kit";

export const R = "/repos/{owner}/{repo}";
export const MERGE: OperationKey = `PUT ${R}/pulls/{pull_number}/merge`;

/** An App's repository permissions, by GitHub's names. */
export type Permission =
  "actions" | "checks" | "contents" | "issues" | "metadata" | "pull_requests" | "statuses";
export type OptionalWrite = "issues" | "pulls";

export interface Entry {
  /** Any one of these will do: GitHub serves pull requests through its issue routes too. */
  permissions: readonly Permission[];
  /** For a write that is off by default: a scope's `writes` must hold one of these. */
  optIn?: readonly OptionalWrite[];
  /** The only tool that makes it. */
  tool?: string;
  /** Only the provider makes it, for the credential test. */
  internal?: true;
}

/** Each line is a method and a path below a repository. */
function inRepository(entry: Entry, lines: string): [OperationKey, Entry][] {
  return lines
    .trim()
    .split(/\n\s*/)
    .map((line) => {
      const [method, path = ""] = line.split(" ");
      return [`${method} ${R}${path}`, entry];
    });
}

const EITHER: readonly Permission[] = ["issues", "pull_requests"];

/**
 * Every operation that this provider can make. Left out on purpose are reads that quote other repositories
 * (timelines, sub-issues, dependencies), since a token may see more than the scopes.
 */
export const ALLOWLIST: ReadonlyMap<OperationKey, Entry> = new Map([
  ...inRepository(
    { permissions: ["metadata"] },
    `GET
     GET /contributors
     GET /languages
     GET /license
     GET /tags
     GET /topics`,
  ),
  ...inRepository(
    { permissions: ["contents"] },
    `GET /branches
     GET /branches/{branch}
     GET /commits
     GET /commits/{commit_sha}/branches-where-head
     GET /commits/{ref}
     GET /compare/{basehead}
     GET /contents
     GET /contents/{path}
     GET /git/blobs/{file_sha}
     GET /git/commits/{commit_sha}
     GET /git/matching-refs/{ref}
     GET /git/ref/{ref}
     GET /git/tags/{tag_sha}
     GET /git/trees/{tree_sha}
     GET /readme
     GET /readme/{dir}
     GET /releases
     GET /releases/latest
     GET /releases/tags/{tag}
     GET /releases/{release_id}
     GET /releases/{release_id}/assets
     POST /releases
     PATCH /releases/{release_id}
     DELETE /releases/{release_id}`,
  ),
  ...inRepository(
    { permissions: EITHER },
    `GET /assignees
     GET /issues
     GET /issues/comments
     GET /issues/comments/{comment_id}
     GET /issues/{issue_number}
     GET /issues/{issue_number}/comments
     GET /issues/{issue_number}/events
     GET /issues/{issue_number}/labels
     GET /labels
     GET /labels/{name}
     GET /milestones
     GET /milestones/{milestone_number}`,
  ),
  ...inRepository(
    { permissions: ["pull_requests"] },
    `GET /commits/{commit_sha}/pulls
     GET /pulls
     GET /pulls/comments
     GET /pulls/comments/{comment_id}
     GET /pulls/{pull_number}
     GET /pulls/{pull_number}/comments
     GET /pulls/{pull_number}/commits
     GET /pulls/{pull_number}/files
     GET /pulls/{pull_number}/requested_reviewers
     GET /pulls/{pull_number}/reviews
     GET /pulls/{pull_number}/reviews/{review_id}
     GET /pulls/{pull_number}/reviews/{review_id}/comments`,
  ),
  ...inRepository(
    { permissions: ["checks"] },
    `GET /check-runs/{check_run_id}
     GET /check-runs/{check_run_id}/annotations
     GET /check-suites/{check_suite_id}
     GET /check-suites/{check_suite_id}/check-runs
     GET /commits/{ref}/check-runs
     GET /commits/{ref}/check-suites`,
  ),
  ...inRepository(
    { permissions: ["statuses"] },
    `GET /commits/{ref}/status
     GET /commits/{ref}/statuses`,
  ),
  ...inRepository(
    { permissions: ["actions"] },
    `GET /actions/jobs/{job_id}
     GET /actions/runs
     GET /actions/runs/{run_id}
     GET /actions/runs/{run_id}/artifacts
     GET /actions/runs/{run_id}/attempts/{attempt_number}
     GET /actions/runs/{run_id}/attempts/{attempt_number}/jobs
     GET /actions/runs/{run_id}/jobs
     GET /actions/workflows
     GET /actions/workflows/{workflow_id}
     GET /actions/workflows/{workflow_id}/runs`,
  ),
  ...inRepository({ permissions: ["issues"], optIn: ["issues"] }, "POST /issues"),
  ...inRepository(
    { permissions: EITHER, optIn: ["issues", "pulls"] },
    `PATCH /issues/comments/{comment_id}
     PATCH /issues/{issue_number}
     POST /issues/{issue_number}/assignees
     DELETE /issues/{issue_number}/assignees
     POST /issues/{issue_number}/comments
     POST /issues/{issue_number}/labels
     DELETE /issues/{issue_number}/labels/{name}
     POST /labels
     PATCH /labels/{name}`,
  ),
  ...inRepository(
    { permissions: ["pull_requests"], optIn: ["pulls"] },
    `POST /pulls
     PATCH /pulls/comments/{comment_id}
     PATCH /pulls/{pull_number}
     POST /pulls/{pull_number}/comments
     POST /pulls/{pull_number}/comments/{comment_id}/replies
     POST /pulls/{pull_number}/requested_reviewers
     DELETE /pulls/{pull_number}/requested_reviewers
     POST /pulls/{pull_number}/reviews
     PUT /pulls/{pull_number}/reviews/{review_id}
     POST /pulls/{pull_number}/reviews/{review_id}/events`,
  ),
  [MERGE, { permissions: ["contents"], tool: "merge_pull_request" }],
  ["GET /search/code", { permissions: ["contents"], tool: "search_scoped" }],
  ["GET /search/commits", { permissions: ["contents"], tool: "search_scoped" }],
  ["GET /search/issues", { permissions: EITHER, tool: "search_scoped" }],
  ["GET /search/repositories", { permissions: ["metadata"], tool: "search_scoped" }],
  ["GET /installation/repositories", { permissions: ["metadata"], tool: "list_scopes" }],
  ["GET /orgs/{org}/repos", { permissions: ["metadata"], tool: "list_scopes" }],
  ["GET /user/repos", { permissions: ["metadata"], tool: "list_scopes" }],
  ["GET /app", { permissions: [], internal: true }],
  ["GET /user", { permissions: [], internal: true }],
]);
