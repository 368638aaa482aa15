import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SOURCE, STRIPE_KEY, scratchDirectory, stripeAt, writeDeployment } from "../deployment.ts";
import { serveOnLoopback } from "../loopback.ts";
import { ServerProcess } from "../server-process.ts";
import { BlindClients } from "./blind-client.ts";
import { Dice } from "./dice.ts";
import { FaultyVendor } from "./faulty-vendor.ts";
import { type Findings, findingsOf, type Kill, type LedgerRow } from "./findings.ts";

const CLIENTS = 16;
const VENDOR_TIMEOUT_MS = 1000;
const FORGETFUL = [
  "--conditions=connecta-source",
  fileURLToPath(new URL("forgetful-gateway.ts", import.meta.url)),
];

export interface FaultRun {
  writes: number;
  kills: number;
  seed: number;
  /** Runs the control, which must fail. */
  forgetful?: boolean;
}

/** Each process has a credential of its own, so the vendor can tell whose requests it holds. */
interface Replica {
  server: ServerProcess;
  credential: string;
}

async function exportLedger(config: string): Promise<LedgerRow[]> {
  const args = [...SOURCE, "writes", "export", "--config", config];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: {}, maxBuffer: 2 ** 30 });
  return stdout.split("\n").flatMap((line) => (line === "" ? [] : JSON.parse(line)));
}

/** Makes the writes through two gateways on one SQLite file, killing and replacing one after another. */
export async function runFaults({ writes, kills, seed, forgetful }: FaultRun): Promise<Findings> {
  using directory = scratchDirectory();
  const vendor = new FaultyVendor(seed);
  using site = await serveOnLoopback((request, response) => void vendor.handle(request, response));
  const { config, serve } = writeDeployment(directory.path, {
    connectors: { stripe: stripeAt(site.url, { credential: "${STRIPE_KEY}", timeoutMs: VENDOR_TIMEOUT_MS }) },
  });

  await using servers = new AsyncDisposableStack();
  let started = 0;
  async function startReplica(): Promise<Replica> {
    const credential = `${STRIPE_KEY}n${started++}`;
    const server = await ServerProcess.start({
      args: [...(forgetful ? FORGETFUL : SOURCE), ...serve],
      env: { STRIPE_KEY: credential, NODE_COMPILE_CACHE: join(directory.path, "cache") },
    });
    servers.defer(() => server.stop());
    return { server, credential };
  }
  const replicas = await Promise.all([startReplica(), startReplica()]);
  const clients = new BlindClients(seed, () => replicas.map(({ server }) => server.url));

  const retrying: Promise<unknown>[] = [];
  let made = 0;
  // A client moves on after a write's first call, or the waits on dead claims would leave little in flight.
  async function writeUpTo(count: number): Promise<void> {
    const client = async (): Promise<void> => {
      while (made < count) {
        const { first, all } = clients.write(`ch_${made++}`);
        retrying.push(all);
        await first;
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
  }

  const dice = new Dice(seed, "kills");
  const dealt: Kill[] = [];
  async function killOne(moment: number, lastChance: Promise<unknown>): Promise<void> {
    const place = dice.below(replicas.length) as 0 | 1;
    const { server, credential } = replicas[place];
    const held = () => [...vendor.held].filter((request) => request.credential === credential);
    let due = false;
    void lastChance.finally(() => {
      due = true;
    });
    while (!due && (made < moment || held().length === 0)) await sleep(2);
    if (!server.alive) throw new Error(`A gateway ended by itself.\n${server.stderr}`);

    const caught = held();
    const kill: Kill = { caught: caught.map(({ id }) => id), retryMs: [] };
    const dying = server.stop("SIGKILL");
    for (const { charge } of caught)
      retrying.push(clients.timeRetry(charge).then((ms) => kill.retryMs.push(ms)));
    dealt.push(kill);
    await dying;
    replicas[place] = await startReplica();
  }

  for (let round = 1; round <= kills; round++) {
    const count = Math.round((writes * round) / kills);
    const moment = made + dice.below(Math.max(1, count - made));
    const writing = writeUpTo(count);
    await Promise.all([writing, killOne(moment, writing)]);
  }
  await Promise.all(retrying);
  await servers.disposeAsync();
  return findingsOf({ writes, vendor, clients, kills: dealt, ledger: await exportLedger(config) });
}
