import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { connectorsAt } from "./connectors.ts";
import type { Rig } from "./rig.ts";
import { cpuPerCall, load, type Subject } from "./rounds.ts";
import type { Row } from "./row.ts";
import { gatewayWrite } from "./workloads.ts";

const CALLS = 1000;
const LEDGER_ROWS = 1_000_000;

/** Adds settled writes whose ids and fingerprints are scattered through the indexes, as real ones are. */
function fillLedger(store: string): void {
  using db = new DatabaseSync(store);
  db.exec(`PRAGMA cache_size = -500000;
    WITH RECURSIVE row (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM row WHERE n < ${LEDGER_ROWS})
    INSERT INTO writes (id, state, fingerprint, caller, pool, address, operation, step, idempotency_key,
      fence, lease_until, claimed_at, settled_at)
    SELECT 'w_' || lower(char(48 + abs(random() % 43))) || substr(lower(hex(randomblob(8))), 2), 'succeeded',
      '1:' || char(45 + abs(random() % 78), 45 + abs(random() % 78)) || substr(hex(randomblob(21)), 2),
      'bench', '*', 'stripe.stripe_api_write', 'POST /v1/refunds', 0, 'w_' || hex(randomblob(8)), 2, n, n, n
    FROM row`);
}

/** Counts the flushes that the kernel is asked for, between a warm gateway's first write and its last. */
async function flushes(rig: Rig): Promise<Row[]> {
  if (spawnSync("strace", ["-o", "/dev/null", "true"]).status !== 0) {
    console.error("Flushes are not counted, because strace cannot be run here.");
    return [];
  }
  const trace = join(rig.directory, "flushes.txt");
  const { args, token } = rig.install({ connectors: connectorsAt(rig.vendorUrl) });
  // -D keeps the gateway our own child, and -y names each flushed file.
  const through = ["strace", "-D", "-f", "-y", "-e", "trace=fsync,fdatasync", "-o", trace];
  const subject = { server: await rig.start({ args, through }), workload: gatewayWrite(token), calls: 1 };
  const count = (file: RegExp): number => readFileSync(trace, "utf8").match(file)?.length ?? 0;
  const counts = (): [number, number] => [count(/\.db-wal>/g), count(/\.db>/g)];
  await load(rig, subject);
  const [logBefore, mainBefore] = counts();
  // One at a time, so that no write can share a commit with another.
  for (let call = 0; call < CALLS; call++) await load(rig, subject);
  const [logAfter, mainAfter] = counts();
  await subject.server.stop();
  const [log, checkpoints] = [logAfter - logBefore, mainAfter - mainBefore];
  if (log < CALLS) throw new Error(`${CALLS} writes made only ${log} flushes: their claims are not durable.`);
  // A checkpoint flushes the main file once and the log twice: before it is copied, and when it starts anew.
  return [
    { name: "Write: durable commits", unit: "", series: [(log - 2 * checkpoints) / CALLS], atMost: 2 },
    { name: "Write: flushes, checkpoints included", unit: "", series: [(log + checkpoints) / CALLS] },
  ];
}

export async function writes(rig: Rig, rounds: number): Promise<Row[]> {
  async function subject(prepare?: (store: string) => void): Promise<Subject> {
    const { args, token, store } = rig.install({ connectors: connectorsAt(rig.vendorUrl) });
    prepare?.(store);
    return { server: await rig.start({ args }), workload: gatewayWrite(token), calls: CALLS };
  }
  const { full, fresh } = await cpuPerCall(
    rig,
    { full: await subject(fillLedger), fresh: await subject() },
    rounds,
  );
  return [
    { name: "Write: new ledger", unit: "µs", series: fresh },
    {
      name: "Write: a million in the ledger",
      unit: "µs",
      series: full,
      beside: { name: "new ledger", series: fresh },
      atMost: 1.2,
    },
    ...(await flushes(rig)),
  ];
}
