import { ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../median.ts";
import { LIST } from "../speed/samples.ts";
import { whole } from "../table.ts";
import { type Name, nextId, readCall, type Stage } from "./stage.ts";

const OVERLOAD = 10;
const TICK_MS = 20;

interface Tally {
  served: number;
  shed: number;
}

async function list(stage: Stage, name: Name, tally: Tally): Promise<void> {
  const id = nextId();
  const { data, error } = await stage.ask(readCall(name, { path: LIST.path, query: { customer: id } }));
  const right = error
    ? error.code === "rate_limited" && Number(error.retryAfterMs) > 0
    : JSON.stringify(data).includes(id);
  ok(right, `Neither served nor shed: ${JSON.stringify(error)}`);
  tally[error ? "shed" : "served"]++;
}

/** Calls a second, from callers who each wait for their answer. */
async function capacityOf(stage: Stage, seconds: number): Promise<number> {
  const tally = { served: 0, shed: 0 };
  const began = performance.now();
  async function client(): Promise<void> {
    while (performance.now() - began < seconds * 1000) await list(stage, "greedy", tally);
  }
  await Promise.all(Array.from({ length: 16 }, client));
  return (tally.served * 1000) / (performance.now() - began);
}

/** Two callers ask for ten times what can be served, whatever they are told, while a third goes about its work. */
export async function flood(stage: Stage, seconds: number): Promise<string> {
  await capacityOf(stage, 2);
  const capacity = await capacityOf(stage, 3);
  const tallies = { greedy: { served: 0, shed: 0 }, greedier: { served: 0, shed: 0 } };
  const calls: Promise<void>[] = [];
  const probes: Promise<number>[] = [];
  const began = performance.now();
  for (let ms = 0; ms < seconds * 1000; ms = performance.now() - began) {
    while (calls.length < (capacity * OVERLOAD * ms) / 1000) {
      const name = calls.length % 4 === 0 ? "greedy" : "greedier";
      calls.push(list(stage, name, tallies[name]));
    }
    while (probes.length < ms / 200) probes.push(stage.probe());
    await sleep(TICK_MS);
  }
  const [waits] = await Promise.all([Promise.all(probes), Promise.all(calls)]);
  const took = (performance.now() - began) / 1000;
  const after = await capacityOf(stage, 3);
  const { greedy, greedier } = tallies;
  ok(greedy.shed > 0 && greedier.shed > 0, `A greedy caller was never shed: ${JSON.stringify(tallies)}`);
  ok(greedy.served > greedier.served / 2, "The caller who asked more was served far more");
  return [
    `It serves ${whole(capacity)} lists a second and was offered ${whole(calls.length / seconds)}; the last answer came after ${whole(took)} s.`,
    `Two callers, asking 1 to 3, were served ${whole(greedy.served)} and ${whole(greedier.served)}, and ${whole(greedy.shed + greedier.shed)} calls were shed.`,
    `A third had all ${waits.length} reads answered (median ${whole(median(waits))} ms, slowest ${whole(Math.max(...waits))}).`,
    `Afterwards it served ${whole(after)} a second.`,
  ].join(" ");
}
