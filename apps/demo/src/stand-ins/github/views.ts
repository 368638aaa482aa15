// Records as GitHub names their fields, without the many links that it adds.

import { type Commit, changesBetween, mergeBase, mergeFiles, shaOf } from "./git.ts";
import { type Issue, type Note, OWNER, type PullRequest, type Repository } from "./repository.ts";

const API = "https://api.github.example.com";

export function repositoryView({ id, name, fullName, description, issues }: Repository): object {
  return {
    id,
    name,
    full_name: fullName,
    owner: { login: OWNER, type: "Organization" },
    private: true,
    description,
    default_branch: "main",
    open_issues_count: issues.filter(({ closed }) => !closed).length,
    // A real one would let its holder clone the repository. The provider withholds it.
    temp_clone_token: shaOf(fullName).slice(0, 29).toUpperCase(),
  };
}

export function commitView({ sha, parents, message, author, date }: Commit): object {
  return {
    sha,
    commit: { message, author: { name: author, date } },
    author: { login: author },
    parents: parents.map((parent) => ({ sha: parent.sha })),
  };
}

export function fileView({ fullName }: Repository, path: string, text: string): object {
  const size = Buffer.byteLength(text);
  const sha = shaOf(`blob ${size}\0${text}`);
  const download_url = `https://raw.github.example.com/${fullName}/main/${path}?token=${sha.slice(0, 29).toUpperCase()}`;
  return { type: "file", name: path.split("/").at(-1), path, sha, size, download_url };
}

export function noteView({ id, author, body, date, state }: Note): object {
  return {
    id,
    user: { login: author },
    body,
    ...(state ? { state, submitted_at: date } : { created_at: date }),
  };
}

function summaryOf({ id, number, title, body, author, labels, created, closed, comments }: Issue): object {
  return {
    id,
    number,
    title,
    body,
    state: closed ? "closed" : "open",
    user: { login: author },
    labels: labels.map((name) => ({ name })),
    comments: comments.length,
    created_at: created,
    closed_at: closed ?? null,
  };
}

export function issueView({ fullName }: Repository, issue: Issue): object {
  const pull_request = issue.pull && { merged_at: issue.pull.merge?.commit.date ?? null };
  return { ...summaryOf(issue), repository_url: `${API}/repos/${fullName}`, pull_request };
}

export function pullView(repo: Repository, request: PullRequest): object {
  const { pull } = request;
  const [base, head] = repo.endsOf(pull);
  const side = (ref: string, { sha }: Commit): object => ({ ref, sha, repo: { full_name: repo.fullName } });
  const mergeable = mergeFiles(base, head) !== undefined;
  return {
    ...summaryOf(request),
    head: side(pull.head, head),
    base: side(pull.base, base),
    draft: pull.draft,
    changed_files: changesBetween(mergeBase(base, head).files, head.files).length,
    mergeable,
    mergeable_state: !mergeable ? "dirty" : pull.draft || repo.failures.has(head) ? "blocked" : "clean",
    merged: pull.merge !== undefined,
    merged_at: pull.merge?.commit.date ?? null,
    merge_commit_sha: pull.merge?.commit.sha ?? null,
  };
}
