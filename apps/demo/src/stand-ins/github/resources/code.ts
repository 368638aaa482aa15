import { ok, type Reply } from "../../reply.ts";
import { type Commit, changesBetween, commitsAhead, historyOf, mergeBase } from "../git.ts";
import { type Call, found, paged, type Routes } from "../route.ts";
import { commitView, fileView, repositoryView } from "../views.ts";

function contents({ repo, query }: Call, path: string): Reply {
  const { files } = repo.resolve(query.ref);
  const text = files.get(path);
  if (text !== undefined) {
    const content = Buffer.from(text)
      .toString("base64")
      .replace(/.{1,60}/g, "$&\n");
    return ok({ ...fileView(repo, path, text), encoding: "base64", content });
  }
  const prefix = path === "" ? "" : `${path}/`;
  const names = [...files.keys()]
    .filter((file) => file.startsWith(prefix))
    .map((file) => file.slice(prefix.length).split("/")[0]);
  found(names[0]);
  return ok(
    [...new Set(names)].sort().map((name) => {
      const inner = files.get(prefix + name);
      return inner === undefined
        ? { type: "dir", name, path: prefix + name }
        : fileView(repo, prefix + name, inner);
    }),
  );
}

function changesOf({ parents, files }: Commit): ReturnType<typeof changesBetween> {
  return changesBetween(parents[0]?.files ?? new Map(), files);
}

function refView([name, { sha }]: [string, Commit]): object {
  return { name, commit: { sha } };
}

export const codeRoutes: Routes = {
  "GET ": ({ repo }) => ok(repositoryView(repo)),
  "GET /contents": (call) => contents(call, ""),
  "GET /contents/{path}": (call) => contents(call, call.params.path ?? ""),
  "GET /readme": (call) => contents(call, "README.md"),
  "GET /branches": ({ repo, query }) => paged([...repo.branches].map(refView), query),
  "GET /branches/{name}": ({ repo, params: { name = "" } }) =>
    ok({ name, commit: commitView(found(repo.branches.get(name))) }),
  "GET /tags": ({ repo, query }) => paged([...repo.tags].reverse().map(refView), query),

  "GET /commits": ({ repo, query }) => {
    const { sha, path, author, since } = query;
    const commits = historyOf(repo.resolve(sha))
      .filter(
        (commit) => !path || changesOf(commit).some(({ filename }) => `${filename}/`.startsWith(`${path}/`)),
      )
      .filter(
        (commit) =>
          (!author || commit.author === author) && (!since || Date.parse(commit.date) >= Date.parse(since)),
      );
    return paged(commits.map(commitView), query);
  },

  "GET /commits/{ref}": ({ repo, params }) => {
    const commit = repo.resolve(params.ref);
    return ok({ ...commitView(commit), files: changesOf(commit) });
  },

  "GET /commits/{ref}/check-runs": ({ repo, params }) => {
    const commit = repo.resolve(params.ref);
    const failure = repo.failures.get(commit);
    const run = {
      name: "test",
      head_sha: commit.sha,
      status: "completed",
      conclusion: failure ? "failure" : "success",
      output: { summary: failure ?? "All tests passed." },
    };
    const check_runs = commit.files.has(".github/workflows/ci.yml") ? [run] : [];
    return ok({ total_count: check_runs.length, check_runs });
  },

  "GET /compare/{range}": ({ repo, params }) => {
    const [from, to] = params.range?.split("...") ?? [];
    const [base, head] = [repo.resolve(from), repo.resolve(found(to))];
    const [ahead, behind] = [commitsAhead(base, head), commitsAhead(head, base).length];
    return ok({
      status: ahead.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      commits: ahead.map(commitView),
      files: changesBetween(mergeBase(base, head).files, head.files),
    });
  },
};
