import { randomBytes } from "node:crypto";
import type { ZodError } from "zod";
import { Random } from "../random.ts";
import { type Reply, replyOrRefusal } from "../reply.ts";
import { routeTable } from "../route-table.ts";
import { type ReceivedRequest, type StandIn, serve } from "../serve.ts";
import { foundChurch } from "./church.ts";
import { lacks, Records, Refusal } from "./records.ts";
import { routes } from "./routes.ts";

type PlanningCenterStandInOptions = {
  /** Default 1. */
  seed?: number;
  /** The clock, in milliseconds. Plans and gifts are dated around its first reading. Default `Date.now`. */
  now?: () => number;
};

const findRoute = routeTable(routes);

function unfit(error: ZodError): Refusal {
  const problems = error.issues.map(({ path, message }) => `${path.join(".") || "attributes"}: ${message}`);
  const detail = `The demo's stand-in for Planning Center cannot take this. ${problems.join("; ")}.`;
  return new Refusal(422, "Unprocessable Entity", detail);
}

/** Starts a stand-in for Planning Center that holds a small church's people, services and giving, in memory. */
export function startPlanningCenter({
  seed = 1,
  now = Date.now,
}: PlanningCenterStandInOptions = {}): Promise<StandIn<{ appId: string; secret: string }>> {
  const credential = { appId: randomBytes(32).toString("hex"), secret: randomBytes(32).toString("hex") };
  const records = new Records();
  foundChurch(records, new Random(seed), now());

  function answer({ method, path, query, headers, body }: ReceivedRequest): Reply {
    if (headers.authorization !== `Basic ${btoa(`${credential.appId}:${credential.secret}`)}`)
      throw new Refusal(401, "Unauthorized", "The demo's stand-in makes a new token each time it starts.");
    const match = findRoute(method, path);
    if (!match) throw lacks(`${method} ${path}`, Object.keys(routes), 404);
    return match.route({ records, params: match.params, query, body, now: now() });
  }

  return serve(credential, (request) => replyOrRefusal(() => answer(request), unfit));
}
