import { randomBytes } from "node:crypto";
import { ok, type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { timestamp } from "../time.ts";
import { writeHistory } from "./history.ts";
import { ACTOR, OWNER } from "./repository.ts";
import { codeRoutes } from "./resources/code.ts";
import { issueRoutes } from "./resources/issues.ts";
import { pullRoutes } from "./resources/pulls.ts";
import { releaseRoutes } from "./resources/releases.ts";
import { found, paged, type Query, Refusal } from "./route.ts";
import { search } from "./search.ts";
import { repositoryView } from "./views.ts";

type GitHubStandInOptions = {
  /** The clock, in milliseconds. The history ends at its first reading. Default `Date.now`. */
  now?: () => number;
};

const findRoute = routeTable({ ...codeRoutes, ...issueRoutes, ...pullRoutes, ...releaseRoutes });

/** Starts a stand-in for GitHub that holds a small coffee roaster's two repositories, in memory. */
export function startGitHub({ now = Date.now }: GitHubStandInOptions = {}): Promise<StandIn> {
  const credential = ["ghp", randomBytes(18).toString("hex")].join("_");
  const repositories = writeHistory(now());

  function answer({ method, path, headers, body, query: given }: ReceivedRequest): Reply {
    if (headers.authorization?.replace(/^(?:bearer|token) /i, "") !== credential)
      throw new Refusal(401, "Bad credentials");
    const query: Query = Object.fromEntries(
      Object.entries(given).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
    );
    if (method === "GET") {
      if (path === "/user") return ok({ login: ACTOR, type: "User" });
      if (path === "/user/repos" || path.toLowerCase() === `/orgs/${OWNER}/repos`)
        return paged(repositories.map(repositoryView), query);
      if (path.startsWith("/search/")) return search(repositories, path.slice("/search/".length), query);
    }
    const [, name, below = ""] = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(path) ?? [];
    // A file's path is one value, however many slashes it has.
    const match =
      name &&
      findRoute(
        method,
        below.replace(/(?<=^\/contents\/).+/, (file) => file.replaceAll("/", "%2F")),
      );
    if (!match)
      throw new Refusal(404, `The demo's stand-in for GitHub does not implement ${method} ${path}.`);
    const repo = found(repositories.find(({ fullName }) => fullName === name.toLowerCase()));
    repo.now = timestamp(now());
    return match.route({ repo, params: match.params, query, body });
  }

  return serve(credential, (request) => replyOrRefusal(() => answer(request)));
}
