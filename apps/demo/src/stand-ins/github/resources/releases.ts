import * as z from "zod";
import { ok } from "../../reply.ts";
import { commitsAhead, historyOf } from "../git.ts";
import type { Release, Repository } from "../repository.ts";
import { type Call, found, paged, parse, type Routes } from "../route.ts";

const [text, flag] = [z.string().optional(), z.boolean().optional()];
const fields = z.object({
  tag_name: z.string().regex(/^[^\s~^:?*[\\]+$/),
  target_commitish: text,
  name: text,
  body: text,
  draft: flag,
  prerelease: flag,
});
const creation = fields.extend({ generate_release_notes: flag });

function releaseOf({ repo, params }: Call): Release {
  return found(repo.releases.find(({ id }) => id === Number(params.id)));
}

function latestOf(repo: Repository): Release | undefined {
  return repo.releases.find(({ draft, prerelease }) => !draft && !prerelease);
}

/** The titles of the pull requests that were merged since the latest release. */
function notesFor(repo: Repository, target: string | undefined): string {
  const [latest, tip] = [latestOf(repo), repo.resolve(target)];
  const commits = latest ? commitsAhead(repo.resolve(latest.tag_name), tip) : historyOf(tip);
  const merged = repo.pulls.filter(({ pull }) => pull.merge && commits.includes(pull.merge.commit));
  return merged.map(({ title, author, number }) => `* ${title} by @${author} in #${number}`).join("\n");
}

export const releaseRoutes: Routes = {
  "GET /releases": ({ repo, query }) => paged(repo.releases, query),
  "GET /releases/latest": ({ repo }) => ok(found(latestOf(repo))),
  "GET /releases/tags/{tag}": ({ repo, params }) =>
    ok(found(repo.releases.find(({ tag_name, draft }) => !draft && tag_name === params.tag))),
  "GET /releases/{id}": (call) => ok(releaseOf(call)),

  "POST /releases": ({ repo, body }) => {
    const { generate_release_notes, ...release } = parse(creation, body);
    if (generate_release_notes)
      release.body = [release.body, notesFor(repo, release.target_commitish)].filter(Boolean).join("\n\n");
    return ok(repo.saveRelease(release), 201);
  },

  "PATCH /releases/{id}": (call) => {
    const release = releaseOf(call);
    return ok(
      call.repo.saveRelease({ tag_name: release.tag_name, ...parse(fields.partial(), call.body) }, release),
    );
  },

  "DELETE /releases/{id}": (call) => {
    call.repo.releases.splice(call.repo.releases.indexOf(releaseOf(call)), 1);
    return ok(undefined, 204);
  },
};
