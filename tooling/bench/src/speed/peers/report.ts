import { median } from "../../median.ts";
import { markdownTable, whole } from "../../table.ts";
import { figure, type Row, ratioOf } from "../row.ts";
import { BARE } from "./field.ts";
import { type Outcome, titleOf } from "./job.ts";

/** By nearest rank, of values in rising order. */
const percentile = (sorted: number[], percent: number): number =>
  sorted[Math.ceil((sorted.length * percent) / 100) - 1] as number;

export const duration = (micros: number): string =>
  micros < 1000 ? `${whole(micros)} µs` : `${figure(micros / 1000)} ms`;

function linesOf({ job, measured, failed }: Outcome): string[][] {
  const bare = measured.find(({ name }) => name === BARE);
  return job.entrants.map((entrant, place) => {
    const start = [place === 0 ? titleOf(job) : "", entrant.name];
    const own = measured.find(({ name }) => name === entrant.name);
    const note =
      "cannot" in entrant
        ? `Cannot: ${entrant.cannot}`
        : failed?.[entrant.name]
          ? `Failed: ${failed[entrant.name]}`
          : "";
    if (!own) return [...start, ...Array(6).fill(""), note];
    const { cpuMicros, latenciesMs, perSecond, calls } = own;
    const latency = (percent: number): string => duration(percentile(latenciesMs, percent) * 1000);
    return [
      ...start,
      duration(median(cpuMicros)),
      bare ? figure(ratioOf(cpuMicros, bare.cpuMicros)) : "",
      latency(50),
      latenciesMs.length < 100 ? `${latency(99)} (slowest)` : latency(99),
      figure(median(perSecond)),
      whole(calls),
      note,
    ];
  });
}

export const tableOf = (outcomes: Outcome[]): string =>
  markdownTable([
    ["Job", "Server", "CPU per call", "× bare proxy", "p50", "p99", "Calls a second", "Calls", "Note"],
    ...outcomes.flatMap(linesOf),
  ]);

export function targetRows({ job, measured }: Outcome): Row[] {
  function cpuOf(wanted: string): number[] {
    const found = measured.find(({ name }) => name === wanted);
    if (!found) throw new Error(`${titleOf(job)} has a target for ${wanted}, which was not measured.`);
    return found.cpuMicros;
  }
  return (job.targets ?? []).map(({ of, beside, atMost }) => ({
    name: `${titleOf(job)}: ${of}`,
    unit: "µs",
    series: cpuOf(of),
    beside: { name: beside, series: cpuOf(beside) },
    atMost,
  }));
}
