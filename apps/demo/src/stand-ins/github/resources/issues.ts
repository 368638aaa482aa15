import * as z from "zod";
import { ok } from "../../reply.ts";
import { ACTOR, type Issue, type Repository } from "../repository.ts";
import { invalid, paged, parse, type Query, type Routes } from "../route.ts";
import { issueView, noteView } from "../views.ts";

const labels = z.array(z.string());
const creation = z.strictObject({
  title: z.string().min(1),
  body: z.string().nullable().optional(),
  labels: labels.optional(),
});
const update = creation
  .partial()
  .extend({ state: z.enum(["open", "closed"]).optional(), state_reason: z.string().nullable().optional() });

/** Newest first, as GitHub lists them. */
export function inState<Item extends Issue>(
  issues: readonly Item[],
  { state = "open", direction }: Query,
): Item[] {
  const matching = issues.filter(
    ({ closed }) => state === "all" || (state === "closed") === (closed !== undefined),
  );
  return direction === "asc" ? matching : matching.reverse();
}

export function edit<Item extends Issue>(repo: Repository, issue: Item, body: unknown): Item {
  const { state, state_reason: _reason, ...fields } = parse(update, body);
  if (state === "open" && issue.pull?.merge) throw invalid("state", "invalid");
  if (state !== undefined) issue.closed = state === "closed" ? (issue.closed ?? repo.now) : undefined;
  return Object.assign(issue, fields);
}

export const issueRoutes: Routes = {
  "GET /issues": ({ repo, query }) => {
    const wanted = query.labels?.split(",") ?? [];
    const issues = inState(repo.issues, query).filter((issue) =>
      wanted.every((label) => issue.labels.includes(label)),
    );
    return paged(
      issues.map((issue) => issueView(repo, issue)),
      query,
    );
  },
  "POST /issues": ({ repo, body }) => ok(issueView(repo, repo.open(ACTOR, parse(creation, body))), 201),
  "GET /issues/{number}": ({ repo, params }) => ok(issueView(repo, repo.issue(params.number))),
  "PATCH /issues/{number}": ({ repo, params, body }) =>
    ok(issueView(repo, edit(repo, repo.issue(params.number), body))),
  "GET /issues/{number}/comments": ({ repo, params, query }) =>
    paged(repo.issue(params.number).comments.map(noteView), query),

  "POST /issues/{number}/comments": ({ repo, params, body }) => {
    const comment = repo.note(ACTOR, parse(z.strictObject({ body: z.string().min(1) }), body).body);
    repo.issue(params.number).comments.push(comment);
    return ok(noteView(comment), 201);
  },

  "POST /issues/{number}/labels": ({ repo, params, body }) => {
    const issue = repo.issue(params.number);
    issue.labels = [...new Set([...issue.labels, ...parse(z.strictObject({ labels }), body).labels])];
    return ok(issue.labels.map((name) => ({ name })));
  },
};
