import { createHash } from "node:crypto";

/** A whole tree: each file's text by its path. */
export type Files = ReadonlyMap<string, string>;
export type Commit = {
  sha: string;
  parents: Commit[];
  message: string;
  author: string;
  date: string;
  files: Files;
};
export type Change = {
  filename: string;
  status: string;
  additions: number;
  deletions: number;
  patch: string;
};

const CONTEXT_LINES = 3;

export function shaOf(text: string): string {
  return createHash("sha1").update(text).digest("hex");
}

/** The date is no part of the SHA, so the demo's history has the same SHAs on any day. */
export function makeCommit(commit: Omit<Commit, "sha">): Commit {
  const { parents, message, files } = commit;
  return { ...commit, sha: shaOf(JSON.stringify([parents.map(({ sha }) => sha), message, [...files]])) };
}

/** A commit and its ancestors, newest first. */
export function historyOf(tip: Commit): Commit[] {
  const reached = new Set([tip]);
  for (const { parents } of reached) for (const parent of parents) reached.add(parent);
  return [...reached].sort((a, b) => b.date.localeCompare(a.date));
}

/** What `head` has that `base` lacks, oldest first. */
export function commitsAhead(base: Commit, head: Commit): Commit[] {
  const known = new Set(historyOf(base));
  return historyOf(head)
    .filter((commit) => !known.has(commit))
    .reverse();
}

export function mergeBase(base: Commit, head: Commit): Commit {
  const known = new Set(historyOf(base));
  return historyOf(head).find((commit) => known.has(commit)) ?? base;
}

/** Merges whole files. Undefined when both sides changed one. */
export function mergeFiles(base: Commit, head: Commit): Files | undefined {
  const common = mergeBase(base, head).files;
  const merged = new Map(base.files);
  for (const { filename } of changesBetween(common, head.files)) {
    const [ours, theirs] = [base.files.get(filename), head.files.get(filename)];
    if (ours !== common.get(filename) && ours !== theirs) return undefined;
    if (theirs === undefined) merged.delete(filename);
    else merged.set(filename, theirs);
  }
  return merged;
}

export function changesBetween(before: Files, after: Files): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((filename) => ({
      filename,
      status: !before.has(filename) ? "added" : after.has(filename) ? "modified" : "removed",
      ...diff(linesOf(before.get(filename)), linesOf(after.get(filename))),
    }));
}

function linesOf(text: string | undefined): string[] {
  return text?.trimEnd().split("\n") ?? [];
}

/** One hunk, from the first line that differs to the last. */
function diff(before: string[], after: string[]): Omit<Change, "filename" | "status"> {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  const above = before.slice(Math.max(0, start - CONTEXT_LINES), start);
  const below = before.slice(before.length - end).slice(0, CONTEXT_LINES);
  const range = (changed: string[]): string => {
    const length = above.length + changed.length + below.length;
    return `${length === 0 ? 0 : start - above.length + 1},${length}`;
  };
  const mark = (sign: string, lines: string[]): string[] => lines.map((line) => sign + line);
  const lines = [
    `@@ -${range(removed)} +${range(added)} @@`,
    ...mark(" ", above),
    ...mark("-", removed),
    ...mark("+", added),
    ...mark(" ", below),
  ];
  return { additions: added.length, deletions: removed.length, patch: lines.join("\n") };
}
