import { randomBytes } from "node:crypto";
import type { ZodError } from "zod";
import { Random } from "../random.ts";
import { ok, type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { deploymentRoutes } from "./deployments.ts";
import { writeHistory } from "./history.ts";
import { projectRoutes } from "./projects.ts";
import { Refusal, type Routes } from "./route.ts";
import { TEAM_ID, Team } from "./team.ts";

type VercelStandInOptions = {
  /** The same seed gives the same ids on any day. Default 1. */
  seed?: number;
  /** The clock, in milliseconds. The business's history ends at its first reading. Default `Date.now`. */
  now?: () => number;
};

const ownTeam = ({ record }: Team): object => ({ ...record, membership: { role: "OWNER", confirmed: true } });

const routes: Routes = {
  "GET /v2/user": ({ user }) => ok({ user }),
  "GET /v2/teams": (team) => ok({ teams: [ownTeam(team)], pagination: { count: 1, next: null, prev: null } }),
  "GET /v2/teams/{teamId}": (team) => ok(ownTeam(team)),
  ...projectRoutes,
  ...deploymentRoutes,
};
const findRoute = routeTable(routes);

function unfit(error: ZodError): Refusal {
  const problems = error.issues.map(({ path, message }) => `${["body", ...path].join(".")}: ${message}`);
  return new Refusal(
    400,
    "bad_request",
    `The demo's stand-in for Vercel cannot take this. ${problems.join("; ")}.`,
  );
}

/** Starts a stand-in for Vercel that holds a small coffee roaster's sites, in memory. */
export async function startVercel({
  seed = 1,
  now = Date.now,
}: VercelStandInOptions = {}): Promise<StandIn & { teamId: string }> {
  const credential = randomBytes(12).toString("hex");
  const team = new Team(new Random(seed));
  writeHistory(team, now());

  function answer({ method, path, query, headers, body }: ReceivedRequest): Reply {
    if (headers.authorization !== `Bearer ${credential}`)
      throw new Refusal(
        403,
        "forbidden",
        "The token is not valid. The demo's stand-in makes a new one each time it starts.",
      );
    const match = findRoute(method, path);
    if (!match) {
      const offer = Object.keys(routes).join(", ");
      throw new Refusal(
        404,
        "not_found",
        `The demo's stand-in for Vercel does not implement ${method} ${path}. It implements: ${offer}.`,
      );
    }
    // Like a token made for one team, this one reaches that team when none is named.
    const named = match.params.teamId ?? query.teamId ?? query.slug ?? TEAM_ID;
    if (named !== TEAM_ID && named !== team.record.slug)
      throw new Refusal(403, "forbidden", `This token reaches only the team ${TEAM_ID}.`);
    return match.route(team, { params: match.params, query, body, now: now() });
  }

  const standIn = await serve(credential, (request) => replyOrRefusal(() => answer(request), unfit));
  return { ...standIn, teamId: TEAM_ID };
}
