import * as z from "zod";
import { ok } from "../../reply.ts";
import { changesBetween, commitsAhead, mergeBase } from "../git.ts";
import { ACTOR, OWNER } from "../repository.ts";
import { invalid, paged, parse, Refusal, type Routes } from "../route.ts";
import { commitView, noteView, pullView } from "../views.ts";
import { edit, inState } from "./issues.ts";

const text = z.string().optional();
const creation = z.strictObject({
  title: z.string().min(1),
  head: z.string(),
  base: z.string(),
  body: text,
  draft: z.boolean().optional(),
});
const merging = z.strictObject({
  sha: text,
  merge_method: z.enum(["merge", "squash", "rebase"]).default("merge"),
  commit_title: text,
  commit_message: text,
});
const reviewing = z.strictObject({
  event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]),
  body: z.string().default(""),
  commit_id: text,
});
const REVIEW_STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" };

export const pullRoutes: Routes = {
  "GET /pulls": ({ repo, query }) => {
    const pulls = inState(repo.pulls, query).filter(
      ({ pull }) =>
        (!query.head || query.head === `${OWNER}:${pull.head}`) && (!query.base || query.base === pull.base),
    );
    return paged(
      pulls.map((pull) => pullView(repo, pull)),
      query,
    );
  },
  "POST /pulls": ({ repo, body }) => ok(pullView(repo, repo.propose(ACTOR, parse(creation, body))), 201),
  "GET /pulls/{number}": ({ repo, params }) => ok(pullView(repo, repo.pull(params.number))),
  "PATCH /pulls/{number}": ({ repo, params, body }) =>
    ok(pullView(repo, edit(repo, repo.pull(params.number), body))),
  "GET /pulls/{number}/commits": ({ repo, params, query }) =>
    paged(commitsAhead(...repo.endsOf(repo.pull(params.number).pull)).map(commitView), query),
  "GET /pulls/{number}/reviews": ({ repo, params, query }) =>
    paged(repo.pull(params.number).pull.reviews.map(noteView), query),

  "GET /pulls/{number}/files": ({ repo, params, query }) => {
    const [base, head] = repo.endsOf(repo.pull(params.number).pull);
    return paged(changesBetween(mergeBase(base, head).files, head.files), query);
  },

  "POST /pulls/{number}/reviews": ({ repo, params, body }) => {
    const { author, pull } = repo.pull(params.number);
    const { event, body: said } = parse(reviewing, body);
    if (author === ACTOR && event !== "COMMENT")
      throw invalid("event", "custom", "You cannot judge your own pull request.");
    const review = repo.note(ACTOR, said, REVIEW_STATES[event]);
    pull.reviews.push(review);
    return ok(noteView(review));
  },

  "PUT /pulls/{number}/merge": ({ repo, params, body }) => {
    const request = repo.pull(params.number);
    const { sha, merge_method, commit_title, commit_message } = parse(merging, body);
    if (sha !== undefined && sha !== repo.resolve(request.pull.head).sha)
      throw new Refusal(409, "The head branch has changed.");
    if (merge_method === "rebase") throw new Refusal(405, "This repository does not allow rebase merges.");
    const message = [commit_title ?? `${request.title} (#${request.number})`, commit_message]
      .filter(Boolean)
      .join("\n\n");
    const commit = repo.merge(request, ACTOR, message, merge_method === "squash");
    return ok({ sha: commit.sha, merged: true, message: "The pull request was merged." });
  },
};
