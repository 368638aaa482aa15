import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import {
  BUILT,
  remoteAt,
  SOURCE,
  STRIPE_KEY,
  scratchDirectory,
  stripeAt,
  writeDeployment,
} from "../deployment.ts";
import { serveOnLoopback } from "../loopback.ts";
import { Cluster, installStore, STORE_KEY } from "../postgres.ts";
import { CACHED, ServerProcess } from "../server-process.ts";
import { BlindClients } from "./blind-client.ts";
import { Dice } from "./dice.ts";
import { FaultyVendor } from "./faulty-vendor.ts";
import { type Findings, findingsOf, type Kill, type LedgerRow } from "./findings.ts";
import { causeOutage, type Outage } from "./outage.ts";
import { roundRobin } from "./round-robin.ts";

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
  /** With this, the run is on three replicas behind a proxy, and their PostgreSQL is restarted so many times. */
  restarts?: number;
  /** Runs the control, which must fail. */
  forgetful?: boolean;
}

/** Each process has a credential of its own, so the vendor can tell whose requests it holds. */
interface Replica {
  server: ServerProcess;
  credential: string;
}

async function exportLedger(command: string[], config: string): Promise<LedgerRow[]> {
  const args = [...command, "writes", "export", "--config", config];
  const env = { ...CACHED, CONNECTA_KEY: STORE_KEY };
  const { stdout } = await promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 30 });
  return stdout.split("\n").flatMap((line) => (line === "" ? [] : JSON.parse(line)));
}

/** Makes the writes through gateways that share a store, killing and replacing one after another. */
export async function runFaults({
  writes,
  kills,
  seed,
  restarts = 0,
  forgetful,
}: FaultRun): Promise<Findings> {
  using directory = scratchDirectory();
  await using cluster = restarts > 0 ? await Cluster.start() : undefined;
  if (cluster) installStore(directory.path);
  // Replicas are run as built, which also shows that the gateway and the store's package fit together.
  const command = cluster ? BUILT : SOURCE;
  const vendor = new FaultyVendor(seed);
  using site = await serveOnLoopback((request, response) => void vendor.handle(request, response));
  const own = { credential: "${STRIPE_KEY}", timeoutMs: VENDOR_TIMEOUT_MS };
  const { config, serve } = writeDeployment(directory.path, {
    connectors: { stripe: stripeAt(site.url, own), remote: remoteAt({ url: `${site.url}/mcp`, ...own }) },
    ...(cluster && { store: await cluster.database() }),
  });

  await using servers = new AsyncDisposableStack();
  let started = 0;
  async function startReplica(): Promise<Replica> {
    const credential = `${STRIPE_KEY}n${started++}`;
    const server = await ServerProcess.start({
      args: [...(forgetful ? FORGETFUL : command), ...serve],
      env: {
        STRIPE_KEY: credential,
        CONNECTA_KEY: STORE_KEY,
      },
    });
    servers.defer(() => server.stop());
    return { server, credential };
  }
  const replicas = await Promise.all(Array.from({ length: cluster ? 3 : 2 }, startReplica));
  const urls = (): string[] => replicas.map(({ server }) => server.url);
  using proxy = cluster && (await roundRobin(urls));
  const clients = new BlindClients(seed, proxy ? () => [proxy.url] : urls);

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

  /** Waits for a fault's moment, and then for writes in flight that it can catch. */
  async function strikeAt(moment: number, lastChance: Promise<unknown>, held: () => number): Promise<void> {
    let due = false;
    void lastChance.finally(() => {
      due = true;
    });
    while (!due && (made < moment || held() === 0)) await sleep(2);
  }

  const outages: Outage[] = [];
  async function restartDatabase(moment: number, lastChance: Promise<unknown>): Promise<void> {
    const held = (): number => vendor.held.size;
    await strikeAt(moment, lastChance, held);
    outages.push(await causeOutage(cluster as Cluster, outages.length, urls(), held));
  }

  const dice = new Dice(seed, "kills");
  const dealt: Kill[] = [];
  async function killOne(moment: number, lastChance: Promise<unknown>): Promise<void> {
    const place = dice.below(replicas.length);
    const { server, credential } = replicas[place] as Replica;
    const held = () => [...vendor.held].filter((request) => request.credential === credential);
    await strikeAt(moment, lastChance, () => held().length);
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

  const rounds = kills + restarts;
  for (let round = 1; round <= rounds; round++) {
    const count = Math.round((writes * round) / rounds);
    const moment = made + dice.below(Math.max(1, count - made));
    const writing = writeUpTo(count);
    const strike = outages.length < Math.round((restarts * round) / rounds) ? restartDatabase : killOne;
    await Promise.all([writing, strike(moment, writing)]);
  }
  await Promise.all(retrying);
  const ended = replicas.find(({ server }) => !server.alive);
  if (ended) throw new Error(`A gateway ended by itself.\n${ended.server.stderr}`);
  await servers.disposeAsync();
  return findingsOf({
    writes,
    vendor,
    clients,
    kills: dealt,
    outages,
    ledger: await exportLedger(command, config),
  });
}
