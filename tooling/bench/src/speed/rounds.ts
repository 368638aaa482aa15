import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import type { ServerProcess } from "../server-process.ts";
import type { Rig } from "./rig.ts";
import { idFor } from "./samples.ts";
import type { Workload } from "./workloads.ts";

export const CONCURRENCY = 16;
const REPLY_MS = 30_000;
/** Longer than the gateway holds a batch of activity records, whose writing is part of a call's cost. */
export const SETTLE_MS = 600;

export interface Subject {
  server: ServerProcess;
  workload: Workload;
  /** In each round. */
  calls: number;
}

/** One value for each round. */
export type Series = number[];

let callsMade = 0;

export interface Timing {
  calls: number;
  /** From the first call to the last reply. */
  wallMs: number;
  endedAt: number;
  /** Of each call, but for one that opened a connection which then had others. */
  latenciesMs: number[];
}

/**
 * Makes a subject's calls, and checks every reply and how many requests the vendor got.
 * After `forMs`, a client that has made one call starts no other.
 */
export async function load(
  rig: Rig,
  { server, workload, calls }: Subject,
  { clients = CONCURRENCY, forMs = Number.POSITIVE_INFINITY } = {},
): Promise<Timing> {
  const pool = new Pool(new URL(server.url).origin, { headersTimeout: REPLY_MS, bodyTimeout: REPLY_MS });
  const requestsBefore = rig.vendorRequests;
  const replies = new Map<string, string>();
  const began = performance.now();
  let started = 0;
  async function client(): Promise<number[]> {
    const times: number[] = [];
    while (started < calls && (times.length === 0 || performance.now() - began < forMs)) {
      started++;
      const id = idFor(callsMade++);
      const call = workload.call(id);
      const sentAt = performance.now();
      replies.set(id, await (await pool.request(call)).body.text());
      times.push(performance.now() - sentAt);
    }
    return times.length > 1 ? times.slice(1) : times;
  }
  const times = await Promise.all(Array.from({ length: clients }, client)).finally(() => pool.destroy());
  const endedAt = performance.now();
  // Checked afterwards, so that the checking does not slow the load.
  for (const [id, reply] of replies) workload.check(reply, id);
  equal(rig.vendorRequests - requestsBefore, started * (workload.requests ?? 1));
  return { calls: started, wallMs: endedAt - began, endedAt, latenciesMs: times.flat() };
}

/** Takes every subject in turn, in each round. The first rounds warm them up and are not counted. */
export async function interleave<Name extends string, Given, Result>(
  subjects: Record<Name, Given>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
  measure: (subject: Given) => Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(subjects) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const result = await measure(subjects[name]);
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}

/** Microseconds of the server's CPU for each call. Every subject needs a process of its own. */
export async function cpuPerCall<Name extends string>(
  rig: Rig,
  subjects: Record<Name, Subject>,
  rounds: number,
): Promise<Record<Name, Series>> {
  const series = await interleave(subjects, { rounds, warmUp: 2 }, async (subject) => {
    const before = await subject.server.usage();
    await load(rig, subject);
    await sleep(SETTLE_MS);
    return ((await subject.server.usage()).cpuMicros - before.cpuMicros) / subject.calls;
  });
  await Promise.all(Object.values<Subject>(subjects).map(({ server }) => server.stop()));
  return series;
}
