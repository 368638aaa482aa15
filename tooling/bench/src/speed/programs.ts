import { deepStrictEqual } from "node:assert/strict";
import { stripeAt } from "../deployment.ts";
import { answerIn, toolCall } from "../mcp-call.ts";
import type { Rig } from "./rig.ts";
import { CONCURRENCY, cpuPerCall, type Subject } from "./rounds.ts";
import type { Row } from "./row.ts";
import { RECORD } from "./samples.ts";
import { gatewayRead, type Workload } from "./workloads.ts";

const READS = 100;
const unit = "µs";

const trivial = (token: string): Workload => ({
  requests: 0,
  call: (id) => toolCall("execute_code", { code: `return ${JSON.stringify(id)};` }, token),
  check: (reply, id) => deepStrictEqual(answerIn(reply), { data: { result: id } }),
});

/** The same read as the direct one, many times over, returning only how many came back right. */
const reading = (token: string): Workload => ({
  requests: READS,
  call(id) {
    const code = `
      const read = () => connecta.call("stripe.stripe_api_read", { path: ${JSON.stringify(RECORD.path + id)} });
      const replies = await Promise.all(Array.from({ length: ${READS} }, read));
      return replies.filter(({ data }) => data.data.id.endsWith(${JSON.stringify(id)})).length;`;
    return toolCall("execute_code", { code }, token);
  },
  check: (reply) => deepStrictEqual(answerIn(reply), { data: { result: READS } }),
});

export async function programs(rig: Rig, rounds: number): Promise<Row[]> {
  async function gateway(workload: (token: string) => Workload, calls: number): Promise<Subject> {
    // So that programs have no more requests in flight than the direct callers do.
    const stripe = stripeAt(rig.vendorUrl, {
      callAdmission: { maxConcurrent: CONCURRENCY, rate: { requests: 1e6, perMs: 1 } },
    });
    const { args, token } = rig.install({ connectors: { stripe } });
    return { server: await rig.start({ args }), workload: workload(token), calls };
  }
  const subjects = {
    empty: await gateway(trivial, 400),
    inside: await gateway(reading, 40),
    direct: await gateway((token) => gatewayRead(RECORD, token), 4000),
  };
  const { empty, inside, direct } = await cpuPerCall(rig, subjects, rounds);
  return [
    { name: "A trivial program", unit, series: empty, atMost: 5000 },
    {
      name: `1 KiB read, as one of a program's ${READS}`,
      unit,
      series: inside.map((whole, round) => (whole - (empty[round] as number)) / READS),
      beside: { name: "a direct read", series: direct },
      atMost: 1,
    },
  ];
}
