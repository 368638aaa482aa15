import type { RequestView } from "@connecta/console/api";
import { textAt } from "@connecta/kit";
import type { KeptPlan } from "../../writes/payloads.ts";
import { callerOf, type Visit } from "../endpoint.ts";

type Kept = KeptPlan["steps"][number];

/** What the provider calls the operation, with its note on units. It comes from the index: nothing is sent. */
async function summaryOf(visit: Visit, { target, method, path }: Kept): Promise<string | undefined> {
  if (method === "CALL") return `Call ${path.slice(1)}.`;
  const caller = callerOf(visit);
  const access = await caller.pool.access(target.slice(0, target.indexOf(" ")));
  const details = access?.connection.tools.find(({ hatch }) => hatch === "details");
  if (access === undefined || details === undefined) return undefined;
  const context = visit.gateway.contextFor(caller, access, Date.now());
  return textAt(await details.call({ method, path }, context), "summary");
}

export async function requestView(visit: Visit, kept: Kept): Promise<RequestView> {
  const { reason: _reason, check: _check, ...request } = kept;
  // The connector may have left the configuration since. The request itself is still shown.
  return { ...request, summary: await summaryOf(visit, kept).catch(() => undefined) };
}
