import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Spending } from "@connecta/gateway/store";
import { openStore } from "@connecta/store-postgres";
import { BUILT, TOKEN, writeDeployment } from "../deployment.ts";
import { median } from "../median.ts";
import { readOptions } from "../options.ts";
import { Cluster, installStore, query, STORE_KEY } from "../postgres.ts";
import { ServerProcess } from "../server-process.ts";
import { markdownTable } from "../table.ts";
import { connectorsAt } from "./connectors.ts";
import { CONDITIONS } from "./machine.ts";
import { Rig } from "./rig.ts";
import { interleave, load, SETTLE_MS } from "./rounds.ts";
import { cellsOf, HEADING, type Row } from "./row.ts";
import { RECORD } from "./samples.ts";
import { gatewayRead, gatewayWrite } from "./workloads.ts";

// What a call and a claim cost on PostgreSQL, in the gateway and in the database. It needs Linux's /proc.

const MICROS_PER_TICK = 10_000;

/** User and system time of the server, its processes, and those that have ended. */
function serverMicros(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  try {
    const ticks = [pid, ...children].flatMap((one) =>
      (readFileSync(`/proc/${one}/stat`, "utf8").split(") ").at(-1) as string).split(" ").slice(11, 15),
    );
    return ticks.reduce((sum, part) => sum + Number(part), 0) * MICROS_PER_TICK;
  } catch (error) {
    // One has ended since the list was read, and its time has moved to the server's own count.
    if (!/^(?:ENOENT|ESRCH)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    return serverMicros(pid);
  }
}

const { rounds, writes } = readOptions({ rounds: 5, writes: 1000 }).counts;
const claimsEach = Math.ceil(writes / 20);
await using cluster = await Cluster.start();
await using rig = await Rig.open();
const url = await cluster.database();
installStore(rig.directory);
const { serve } = writeDeployment(rig.directory, { store: url, connectors: connectorsAt(rig.vendorUrl) });
const server = await ServerProcess.start({ args: [...BUILT, ...serve], env: { CONNECTA_KEY: STORE_KEY } });

async function totals(): Promise<number[]> {
  const sql =
    "SELECT pg_current_wal_insert_lsn() - '0/0' AS log, pg_database_size(current_database()) AS size";
  const [{ log, size } = {}] = await query(url, sql);
  return [(await server.usage()).cpuMicros, serverMicros(cluster.pid), Number(log), Number(size)];
}
const MEASURES = [
  ["CPU in the gateway", "µs"],
  ["CPU in PostgreSQL", "µs"],
  ["PostgreSQL's log", "bytes"],
  ["Growth of the database", "bytes"],
] as const;

const subjects = {
  "1 KiB read": { server, workload: gatewayRead(RECORD, TOKEN), calls: writes * 4 },
  Write: { server, workload: gatewayWrite(TOKEN), calls: writes },
};
const costs = await interleave(subjects, { rounds, warmUp: 1 }, async (subject) => {
  const before = await totals();
  await load(rig, subject);
  await sleep(SETTLE_MS);
  return (await totals()).map((total, index) => (total - (before[index] as number)) / subject.calls);
});
await server.stop();
const rows: Row[] = Object.entries(costs).flatMap(([call, results]) =>
  MEASURES.map(([name, unit], index) => ({
    name: `${call}: ${name}`,
    unit,
    series: results.map((result) => result[index] as number),
  })),
);

const store = await openStore(url);
async function timeClaim(spending: Spending[]): Promise<number> {
  const [id, began] = [randomUUID(), performance.now()];
  const { kind } = await store.claim({
    ...{ id, fingerprint: id, caller: "bench", pool: "*", address: "a.b", operation: "POST /", step: 0 },
    ...{ setsState: false, replayMs: 600_000, leaseMs: 6000, request: new Uint8Array(300), spending },
    approvals: { newId: id, expireMs: 1 },
  });
  if (kind !== "claimed") throw new Error(`A claim ended as ${kind}.`);
  return performance.now() - began;
}
async function timeClaims(count: number, spending: Spending[]): Promise<number[]> {
  const times = [];
  while (times.length < count) times.push(await timeClaim(spending));
  return times;
}
async function perSecond(spending: Spending[]): Promise<number> {
  const began = performance.now();
  await Promise.all(Array.from({ length: 8 }, () => timeClaims(claimsEach, spending)));
  return (claimsEach * 8 * 1000) / (performance.now() - began);
}
const claims = {
  "A claim, alone, in ms": async () => median(await timeClaims(claimsEach * 4, [])),
  "Claims a second, 8 at once": () => perSecond([]),
  "Claims a second, 8 at once on one budget": () => perSecond([{ budget: "one", amount: 1, max: 1e9 }]),
};
const timed = await interleave(claims, { rounds, warmUp: 1 }, (measure) => measure());
await store.close();
rows.push(...Object.entries(timed).map(([name, series]) => ({ name, unit: "", series })));

console.log(`${CONDITIONS}; ${rounds} rounds.\n`);
console.log(markdownTable([HEADING, ...rows.map(cellsOf)].map((cells) => cells.slice(0, 2))));
