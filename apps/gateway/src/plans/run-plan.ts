import { ConnectaError } from "@connecta/kit";
import type { ErrorBody } from "@connecta/kit/host";
import type { Caller } from "../access/pool.ts";
import { strictest } from "../access/write-rules.ts";
import type { Gateway } from "../gateway.ts";
import { newId } from "../keys.ts";
import { type Answer, type Call, takeRoad } from "../road.ts";
import type { PlanStart, PlanStore } from "../store/plan-store.ts";
import { every, MINUTE_MS, sleep, within } from "../time.ts";
import { LEASE_MS } from "../writes/flights.ts";
import { refusal } from "../writes/refusals.ts";
import { type Step, stepsLabel } from "./step.ts";

const POLL_MS = 100;
const NEEDS_A_CHANGE: ErrorBody["code"][] = [
  "invalid_args",
  "not_found",
  "conflict",
  "connector_call_failed",
];
const STOPPED_AS: Partial<Record<ErrorBody["code"], string>> = {
  write_outcome_unknown: "unknown",
  in_progress: "pending",
  approval_required: "not_sent",
  approval_denied: "not_sent",
};

export type PlanCall = Pick<Call, "reason" | "repeatOf" | "canElicit"> & { plan: string };

interface Run extends PlanCall {
  gateway: Gateway;
  caller: Caller;
  steps: Step[];
  deadline: number;
}

interface StepResult {
  id?: string;
  replayed?: true;
  repeatOf?: string;
  data: unknown;
}

const gone = (): ConnectaError =>
  new ConnectaError(
    "not_found",
    "There is no such plan, or it has expired. Writes that it had sent stand; read the present state before staging a new one.",
  );

const stillRunning = (): Answer => ({
  error: new ConnectaError(
    "in_progress",
    "The plan is still running. Make the same call again for its report; nothing is sent twice.",
    { retryAfterMs: 1000 },
  ).toJSON(),
});

/** The one approval, for the strictest of the steps. It is bound to the plan and to every request in it. */
async function approvalFor({
  gateway,
  caller,
  steps,
  plan,
  reason,
}: Run): Promise<Parameters<PlanStore["startPlan"]>[2]> {
  const mode = strictest(steps.map(({ approval }) => approval));
  if (mode === "host") return undefined;
  const digest = gateway.keys.digest(
    [
      "plan",
      mode,
      caller.name,
      plan,
      ...steps.flatMap(({ fingerprint, request }) => [request.origin, fingerprint]),
    ].join("\n"),
  );
  const shown = steps.map(({ request, twinId, unsettledId }) => ({
    ...request,
    check: undefined,
    twinId,
    unsettledId,
  }));
  return {
    need: { mode, digest },
    caller: caller.name,
    pool: caller.pool.name,
    address: `plan ${plan}`,
    operation: `${steps.length} writes`,
    approvals: {
      newId: newId("ap"),
      expireMs: Math.round(gateway.settings.approvals.expireMinutes * MINUTE_MS),
    },
    request: await gateway.ledger.payloads.sealRequest(caller.name, { steps: shown, reason }),
  };
}

async function report(
  { gateway, caller, steps, plan }: Run,
  done: StepResult[],
  sentNow: number,
  error?: ErrorBody,
): Promise<Answer> {
  const stopped = (error && STOPPED_AS[error.code]) ?? "failed";
  const writes = steps.map((_step, position) => {
    const result = done[position];
    if (result !== undefined) return { state: "succeeded", id: result.id, replayed: result.replayed };
    return position === done.length
      ? { state: stopped, id: error?.uncertainCall?.id }
      : { state: "not_sent" };
  });
  if (error !== undefined) {
    const otherwise = NEEDS_A_CHANGE.includes(error.code)
      ? " A plan cannot be changed: to correct or skip this step, stage a new plan of only the steps that are not done."
      : "";
    const message = `Step ${done.length + 1} of ${steps.length} stopped the plan: ${error.message} The steps before it are done, and the same call goes on from here.${otherwise}`;
    return { error: { ...error, message }, data: { plan, writes } };
  }
  const note = sentNow === 0 ? "Nothing new happened: this plan had already run." : undefined;
  // Forty whole replies would cost more tokens than the job, so they wait behind get_result.
  const more = await gateway.results.keep(
    caller.name,
    done.map(({ data }) => data),
    "The steps' own results are left out.",
  );
  return { data: { plan, writes, note }, more };
}

async function runSteps(
  run: Run,
  { fence, plan, done: sealed }: Extract<PlanStart, { kind: "started" }>,
): Promise<Answer> {
  const { gateway, caller, steps, reason, canElicit } = run;
  const { store, keys } = gateway;
  const label = (position: number): string => `${stepsLabel(caller.name, plan.id)}\n${position}`;
  const done = await Promise.all(
    sealed.map((result, position) => keys.open<StepResult>(result, label(position))),
  );
  const stopRenewing = every(
    LEASE_MS / 4,
    () => void store.advancePlan(plan.id, fence, LEASE_MS).catch(() => {}),
  );
  try {
    for (const { address, args, fingerprint, stagedAt, twinId, request } of steps.slice(done.length)) {
      const position = done.length;
      const step = {
        key: `${plan.id}\n${position}`,
        fingerprint,
        origin: request.origin,
        stagedAt,
        twinId,
        approver: plan.approver,
        approved: plan.approvalMode ?? "host",
      } as const;
      // `repeatOf` is about the step that stopped the plan. Once that is done, the same call goes on without it.
      const unspent = position === sealed.length && done.every((result) => result.repeatOf !== run.repeatOf);
      const repeatOf = unspent ? run.repeatOf : undefined;
      const answer = await takeRoad(gateway, caller, {
        address,
        args,
        mayWrite: true,
        reason,
        repeatOf,
        canElicit,
        step,
      });
      if (answer.error !== undefined) return await report(run, done, 0, answer.error);
      const result: StepResult = {
        id: answer.write?.id,
        replayed: answer.write?.replayed,
        repeatOf,
        data: answer.data,
      };
      if (
        !(await store.advancePlan(
          plan.id,
          fence,
          LEASE_MS,
          await keys.seal(JSON.stringify(result), label(position)),
        ))
      )
        return stillRunning();
      done.push(result);
    }
    return await report(run, done, done.length - sealed.length);
  } finally {
    stopRenewing();
    await store.advancePlan(plan.id, fence, 0).catch(() => {});
  }
}

async function start(run: Run): Promise<Answer> {
  const { gateway } = run;
  const approval = await approvalFor(run);
  for (;;) {
    const outcome = await gateway.store.startPlan(run.plan, LEASE_MS, approval);
    if (outcome.kind === "started") return runSteps(run, outcome);
    if (outcome.kind === "gone") throw gone();
    if (outcome.kind !== "busy") {
      const isNew = outcome.kind === "needs_approval" && outcome.isNew;
      if (isNew && !(outcome.approval.mode === "elicit" && run.canElicit)) gateway.announce(outcome.approval);
      throw refusal(outcome);
    }
    if (Date.now() + POLL_MS >= run.deadline) return stillRunning();
    await sleep(POLL_MS);
  }
}

/** Runs a plan in order, through the ledger, from wherever it had got to. It goes on if the caller leaves. */
export async function runPlan(gateway: Gateway, caller: Caller, call: PlanCall): Promise<Answer> {
  const { answerMs } = gateway.settings.limits;
  const deadline = Date.now() + answerMs;
  const plan = await gateway.store.getPlan(call.plan);
  if (plan?.caller !== caller.name) throw gone();
  const steps = await gateway.keys.open<Step[]>(plan.steps, stepsLabel(caller.name, plan.id));
  const running = start({ ...call, gateway, caller, steps, deadline }).catch(
    (error): Answer => ({ error: gateway.explain(error, "The plan").toJSON() }),
  );
  return (await within(gateway.track(running), answerMs)) ?? stillRunning();
}
