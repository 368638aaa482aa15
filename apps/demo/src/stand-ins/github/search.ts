import type { Reply } from "../reply.ts";
import { historyOf } from "./git.ts";
import { OWNER, type Repository } from "./repository.ts";
import { found, invalid, paged, type Query } from "./route.ts";
import { commitView, fileView, issueView, repositoryView } from "./views.ts";

/** Something that can be found: its words, the qualifiers that it satisfies, and its record. */
type Candidate = { text: string; facts: string[]; view: object };

const QUALIFIERS = ["author", "extension", "filename", "is", "label", "org", "path", "repo", "state", "user"];

const KINDS = new Map<string, (repo: Repository) => Candidate[]>([
  [
    "repositories",
    (repo) => [{ text: `${repo.name} ${repo.description}`, facts: [], view: repositoryView(repo) }],
  ],
  ["code", codeOf],
  ["commits", commitsOf],
  ["issues", issuesOf],
]);

function codeOf(repo: Repository): Candidate[] {
  return [...repo.resolve().files].map(([path, text]) => {
    const parts = path.split("/");
    const folders = parts.map((_, index) => `path:${parts.slice(0, index + 1).join("/")}`);
    const facts = [...folders, `filename:${parts.at(-1)}`, `extension:${path.split(".").at(-1)}`];
    return { text, facts, view: { ...fileView(repo, path, text), repository: { full_name: repo.fullName } } };
  });
}

function commitsOf(repo: Repository): Candidate[] {
  return historyOf(repo.resolve()).map((commit) => ({
    text: commit.message,
    facts: [`author:${commit.author}`],
    view: { ...commitView(commit), repository: { full_name: repo.fullName } },
  }));
}

function issuesOf(repo: Repository): Candidate[] {
  return repo.issues.toReversed().map((issue) => {
    const { title, body, comments, author, labels, closed, pull } = issue;
    const state = closed ? "closed" : "open";
    const kinds = [state, pull ? "pr" : "issue", ...(pull?.merge ? ["merged"] : [])];
    const facts = [
      `state:${state}`,
      `author:${author}`,
      ...kinds.map((kind) => `is:${kind}`),
      ...labels.map((label) => `label:${label}`),
    ];
    return {
      text: [title, body, ...comments.map((comment) => comment.body)].join("\n"),
      facts,
      view: issueView(repo, issue),
    };
  });
}

export function search(repositories: readonly Repository[], kind: string, query: Query): Reply {
  const candidatesOf = found(KINDS.get(kind));
  const terms = [...(query.q ?? "").toLowerCase().matchAll(/(-?)(?:([a-z-]+):)?(?:"([^"]*)"|(\S+))/g)];
  if (terms.length === 0) throw invalid("q", "missing");
  if (terms.some(([, , qualifier]) => qualifier && !QUALIFIERS.includes(qualifier))) {
    throw invalid("q", "invalid", `The demo's stand-in knows these qualifiers: ${QUALIFIERS.join(", ")}.`);
  }
  const hits = repositories.flatMap((repo) =>
    candidatesOf(repo).filter(({ text, facts }) => {
      const known = [...facts, `repo:${repo.fullName}`, `user:${OWNER}`, `org:${OWNER}`].map((fact) =>
        fact.toLowerCase(),
      );
      return terms.every(([, sign, qualifier, quoted, bare = ""]) => {
        const value = quoted ?? bare;
        return (
          (qualifier ? known.includes(`${qualifier}:${value}`) : text.toLowerCase().includes(value)) !==
          (sign === "-")
        );
      });
    }),
  );
  return paged(hits, query, (page) => ({
    total_count: hits.length,
    incomplete_results: false,
    items: page.map(({ view }) => view),
  }));
}
