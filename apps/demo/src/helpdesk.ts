import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, type Answer, agentAt } from "./agent.ts";
import type { Deployment } from "./deployment.ts";

type Charge = { id: string; status: string; amount_refunded: number; disputed: boolean };

const DAY_SECONDS = 86_400;
const WATCH_MS = 1000;

/** The arguments of a refund, and of a plan of two more. */
async function chooseWrites(use: Agent): Promise<object[]> {
  async function dataOf(name: string, args: object): Promise<Answer["data"]> {
    const { data, error } = await use(name, args);
    if (error) throw new Error(`The demo's helpdesk failed: ${error.message}`);
    return data;
  }

  // Older than this week's double charges, which are left for the visitor's own agent to find.
  const query = { limit: 8, created: { lt: Math.floor(Date.now() / 1000) - 10 * DAY_SECONDS } };
  const listed = await dataOf("call_tool", {
    address: "billing.stripe_api_read",
    args: { path: "/v1/charges", query },
  });
  const [torn, ...late] = (listed.data.data as Charge[]).filter(
    (one) => one.status === "succeeded" && !one.amount_refunded && !one.disputed,
  );
  const address = "billing.stripe_api_write";
  const refund = (charge: Charge | undefined, amount: number): object => ({
    method: "POST",
    path: "/v1/refunds",
    body: { charge: charge?.id, amount, reason: "requested_by_customer" },
  });
  const stage = (charge: Charge): string =>
    `await connecta.stage("${address}", ${JSON.stringify(refund(charge, 500))});`;
  const staged = await dataOf("execute_code", { code: late.slice(0, 2).map(stage).join("\n") });
  return [
    {
      address,
      args: refund(torn, 1700),
      reason: "One bag arrived torn open. The customer sent a photo and would like that bag refunded.",
    },
    { plan: staged.plan?.id, reason: "These orders were delivered a week late, so each gets $5 back." },
  ];
}

/**
 * Plays a support agent whose pool needs approval, so that the console starts with a write and a plan to decide.
 * An approved write leaves only when its agent calls again, so this one does, until `signal` aborts.
 */
export async function startHelpdesk(url: string, deployment: Deployment, signal: AbortSignal): Promise<void> {
  const use = agentAt(url, deployment.helpdeskToken);
  const open = new Set(await chooseWrites(use));

  async function callAgain(): Promise<void> {
    for (const write of open) {
      const { error } = await use("call_destructive_tool", write);
      if (error === undefined || error.code === "approval_denied") open.delete(write);
    }
  }

  // It watches the gauges, because calling until someone decides would fill the console's Activity page.
  async function watch(): Promise<void> {
    const headers = { authorization: `Bearer ${deployment.settings.telemetry?.metricsToken}` };
    for (let seen = ""; open.size > 0; await sleep(WATCH_MS, undefined, { signal })) {
      const metrics = await (await fetch(new URL("/metrics", url), { headers, signal })).text();
      const gauges = String(metrics.match(/^connecta_(?:approvals_waiting|writes_frozen) .*/gm));
      if (gauges !== seen) await callAgain();
      seen = gauges;
    }
  }

  await callAgain();
  watch().catch((error: Error) => {
    if (!signal.aborted) console.error(`The demo's helpdesk stopped: ${error.message}`);
  });
}
