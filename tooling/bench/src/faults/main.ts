import { readOptions } from "../options.ts";
import { markdownTable, whole } from "../table.ts";
import { runFaults } from "./fault-run.ts";
import { type Findings, problemsIn } from "./findings.ts";

const DEAD_CLAIM_LIMIT_MS = 10_000;

const ROWS: Record<string, (found: Findings) => number> = {
  "Distinct writes": (found) => found.writes,
  "Calls, retries included": ({ calls }) => calls.waits + calls["times out"] + calls["hangs up"],
  "Requests that the vendor mishandled": ({ conduct }) =>
    [...conduct].reduce((sum, [name, times]) => (/^answers( late)?$/.test(name) ? sum : sum + times), 0),
  SIGKILLs: (found) => found.kills,
  "SIGKILLs that caught a claimed write in flight": (found) => found.killsInFlight,
  "Claims left by dead processes": (found) => found.deadClaims,
  "Longest wait of a retry after a SIGKILL, ms": (found) => found.slowestRetryMs,
  "In the ledger as succeeded": (found) => found.succeeded,
  "In the ledger as unknown": (found) => found.unknown,
  "Writes that arrived": (found) => found.arrived,
  "**Writes that arrived more than once**": (found) => found.arrivedTwice,
  "**Arrivals not in the ledger as succeeded or unknown**": (found) => found.unaccounted,
};

const run = readOptions({ writes: 10_000, kills: 100, seed: 1 }).counts;
console.error(`Making ${whole(run.writes)} writes with ${run.kills} kills, seed ${run.seed}`);
const real = await runFaults(run);
console.error("Making them again, over a store that forgets its claims");
const control = await runFaults({ ...run, forgetful: true });

const problems = problemsIn(real);
if (real.slowestRetryMs > DEAD_CLAIM_LIMIT_MS)
  problems.push(`A retry waited more than ${whole(DEAD_CLAIM_LIMIT_MS)} ms to learn of a dead claim.`);
if (control.arrivedTwice === 0 || control.unaccounted === 0)
  problems.push("The run did not catch the store that forgets its claims, so it shows nothing.");

console.log(
  markdownTable([
    [`Seed ${run.seed}`, "Connecta", "Over a store that forgets its claims"],
    ...Object.entries(ROWS).map(([name, read]) => [name, whole(read(real)), whole(read(control))]),
  ]),
);
console.log(`\n${problems.length === 0 ? "Passed." : `Failed:\n${problems.join("\n")}`}`);
process.exitCode = problems.length === 0 ? 0 : 1;
