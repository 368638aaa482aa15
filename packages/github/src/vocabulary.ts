import type { Vocabulary } from "@connecta/kit";
import { R } from "./allowlist.ts";

const SLASHES = "Write a / in a branch's name as %2F.";

export const vocabulary: Vocabulary = {
  resources: {
    actions: ["ci", "pipeline", "build"],
    annotations: ["error", "warning", "lint"],
    "check-runs": ["ci", "test result", "check"],
    commits: ["history", "change", "log"],
    compare: ["diff", "ahead", "behind"],
    contents: ["file", "folder", "directory", "source code"],
    issues: ["bug", "ticket", "task"],
    milestones: ["sprint"],
    pulls: ["pr", "pull request"],
    releases: ["version", "changelog", "release notes"],
    reviews: ["approval", "code review"],
    runs: ["build", "ci run"],
    trees: ["all files", "file tree"],
  },
  phrases: {
    [`GET ${R}/compare/{basehead}`]: ["diff between branches"],
    [`GET ${R}/releases/latest`]: ["latest release", "current version"],
    [`GET ${R}`]: ["repository details", "default branch"],
    [`GET ${R}/contents`]: ["list top-level files"],
    [`GET ${R}/contents/{path}`]: ["read a file", "list a folder"],
    [`GET ${R}/commits/{ref}/check-runs`]: ["did the tests pass"],
    [`GET ${R}/actions/runs`]: ["failed builds"],
    [`GET ${R}/issues`]: ["list open issues"],
    [`GET ${R}/pulls`]: ["list open pull requests"],
    [`GET ${R}/pulls/{pull_number}/files`]: ["pull request diff", "changed files"],
    [`POST ${R}/issues`]: ["file a bug", "open an issue"],
    [`PATCH ${R}/issues/{issue_number}`]: ["close an issue", "reopen an issue", "edit an issue"],
    [`POST ${R}/issues/{issue_number}/comments`]: [
      "comment on an issue",
      "comment on a pull request",
      "comment on a PR",
    ],
    [`POST ${R}/pulls`]: ["open a pull request"],
    [`PATCH ${R}/pulls/{pull_number}`]: ["close a pull request"],
    [`POST ${R}/pulls/{pull_number}/reviews`]: ["approve a pull request", "request changes"],
    [`POST ${R}/releases`]: ["cut a release", "publish a version"],
  },
  common: [
    `GET ${R}`,
    ...["contents/{path}", "commits", "commits/{ref}", "compare/{basehead}", "branches", "actions/runs"].map(
      (path) => `GET ${R}/${path}`,
    ),
    ...["issues", "issues/{issue_number}", "pulls", "pulls/{pull_number}", "releases", "releases/latest"].map(
      (path) => `GET ${R}/${path}`,
    ),
    ...["issues", "issues/{issue_number}/comments", "pulls", "releases"].map((path) => `POST ${R}/${path}`),
  ],
  notes: {
    [`GET ${R}/branches/{branch}`]: SLASHES,
    [`GET ${R}/commits/{ref}`]: SLASHES,
    [`GET ${R}/compare/{basehead}`]: `basehead is base...head. ${SLASHES}`,
    [`GET ${R}/contents/{path}`]: "A file's content is base64.",
    [`GET ${R}/git/ref/{ref}`]: "ref is heads/main or tags/v1.",
    [`GET ${R}/issues`]: "It includes pull requests.",
    [`GET ${R}/pulls`]: "query.head is login:branch.",
    [`DELETE ${R}/releases/{release_id}`]: "The tag stays.",
    [`POST ${R}/pulls/{pull_number}/reviews`]: "Without event, the review stays pending.",
    [`POST ${R}/releases`]: "It publishes at once unless draft is true.",
  },
};
