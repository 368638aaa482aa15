import { ok } from "node:assert/strict";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type HttpCall, refundCall, toolCall } from "../mcp-call.ts";
import { median } from "../median.ts";
import { LIST, RECORD } from "../speed/samples.ts";
import { markdownTable, whole } from "../table.ts";
import { MIB, nextId, readCall, Stage, tokenOf } from "./stage.ts";

const MINUTE_MS = 60_000;
const PERIODS = 6;
/** A write's audit record is kept for ever, by design. */
const AUDIT_BYTES = 600;
const SLACK = 1.1;
/** Less than the smallest object, so that one kept for every other call fails. */
const LEAKED_BYTES_A_CALL = 8;
/** So that what a real gateway reaches in days, this one reaches in minutes. */
const SETTINGS = {
  activity: { keepDays: 2 / 1440 },
  writes: { keepResultsDays: 2 / 1440, replayMinutes: 1 },
  limits: { resultsTotalBytes: 32 * MIB },
};

const token = tokenOf("greedy");
const program = `return (await connecta.call("stripe.stripe_api_read", { path: "${RECORD.path}${nextId()}" })).data.status`;
/** Each second's calls. */
const MIX: [count: number, make: () => HttpCall][] = [
  [80, () => readCall("greedy", { path: RECORD.path + nextId() })],
  [3, () => readCall("greedy", { path: LIST.path, query: { customer: nextId() } })],
  [5, () => refundCall(`ch_${nextId()}`, token)],
  [5, () => toolCall("search_tools", { query: `refund order${Math.random().toString(36).slice(2)}` }, token)],
  [2, () => toolCall("execute_code", { code: program }, token)],
];
const WRITES_A_SECOND = 5;

interface Period {
  seconds: number;
  rssBytes: number[];
  liveBytes: number;
  storeBytes: number;
}

async function runFor(stage: Stage, ms: number): Promise<Period> {
  const rssBytes: number[] = [];
  for (const until = performance.now() + ms; performance.now() < until; ) {
    const calls = MIX.flatMap(([count, make]) => Array.from({ length: count }, () => stage.ask(make())));
    const [answers] = await Promise.all([Promise.all(calls), sleep(1000)]);
    for (const { error } of answers) ok(error === undefined, JSON.stringify(error));
    rssBytes.push((await stage.server.usage()).rssBytes);
  }
  const storeBytes = statSync(stage.store).size + statSync(`${stage.store}-wal`).size;
  return { seconds: rssBytes.length, rssBytes, liveBytes: await stage.server.liveBytes(), storeBytes };
}

/** Steady mixed traffic. It fails if live memory grows after the first third, or the last third takes more than the middle one. */
export async function soak(minutes: number): Promise<void> {
  await using stage = await Stage.open(SETTINGS);
  const periods: Period[] = [];
  while (periods.length < PERIODS) periods.push(await runFor(stage, (minutes * MINUTE_MS) / PERIODS));
  const perSecond = MIX.reduce((sum, [count]) => sum + count, 0);
  console.log(
    markdownTable([
      ["Minute", ...periods.map((_period, at) => whole(((at + 1) * minutes) / PERIODS))],
      ["Calls", ...periods.map(({ seconds }) => whole(seconds * perSecond))],
      ["Median resident MiB", ...periods.map(({ rssBytes }) => whole(median(rssBytes) / MIB))],
      ["Live MiB", ...periods.map(({ liveBytes }) => (liveBytes / MIB).toFixed(1))],
      ["Store MiB", ...periods.map(({ storeBytes }) => (storeBytes / MIB).toFixed(1))],
    ]),
  );
  const [middle, last] = [periods.slice(2, 4), periods.slice(4)] as [Period[], Period[]];
  const memoryOf = (some: Period[]): number => median(some.flatMap(({ rssBytes }) => rssBytes));
  const storeOf = (some: Period[]): number => (some.at(-1) as Period).storeBytes;
  const audit = last.reduce((sum, { seconds }) => sum + seconds * WRITES_A_SECOND * AUDIT_BYTES, 0);
  const later = [...middle, ...last];
  const calls = later.reduce((sum, { seconds }) => sum + seconds * perSecond, 0);
  const leaked = ((later.at(-1) as Period).liveBytes - (periods[1] as Period).liveBytes) / calls;
  ok(leaked <= LEAKED_BYTES_A_CALL, `${leaked.toFixed(0)} bytes a call were never let go`);
  ok(memoryOf(last) <= memoryOf(middle) * SLACK, "Memory did not level off");
  ok(storeOf(last) <= storeOf(middle) * SLACK + audit, "The store did not level off");
}
