import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { remoteSite } from "../remote.ts";
import { Rig } from "../rig.ts";
import { CONCURRENCY } from "../rounds.ts";
import type { Row } from "../row.ts";
import { SIZED, type Size } from "../samples.ts";
import { program, remote, search, write } from "./calls.ts";
import { chartOf } from "./chart.ts";
import { Field } from "./field.ts";
import { type Job, type Outcome, runJob, type Scale, titleOf } from "./job.ts";
import { read } from "./reads.ts";
import { tableOf, targetRows } from "./report.ts";

const SIZES = Object.keys(SIZED) as Size[];
const atEachSize = (job: (field: Field, size: Size) => Job) => (field: Field) =>
  SIZES.map((size) => job(field, size));

export const JOBS = {
  "peers:read": atEachSize(read),
  "peers:write": atEachSize(write),
  "peers:remote": atEachSize(remote),
  "peers:search": (field: Field) => [search(field)],
  "peers:program": atEachSize(program),
};
type Kind = keyof typeof JOBS;
export const KINDS = Object.keys(JOBS) as Kind[];

const CHART = fileURLToPath(new URL("../../../../../docs/peers.svg", import.meta.url));

/** Every read on the left; on the right, the other jobs at their smallest. */
function draw(outcomes: Outcome[], { rounds, pace, clients }: Scale, machine: string): void {
  const isLeft = ({ job }: Outcome): boolean => /^(?:read|search|program)/.test(job.name);
  const [left, right] = [outcomes.filter(isLeft), outcomes.filter((outcome) => !isLeft(outcome))];
  // A shortened run's figures do not belong in the docs.
  const file =
    pace >= 100 && rounds >= 5 && clients === CONCURRENCY
      ? CHART
      : join(mkdtempSync(join(tmpdir(), "connecta-chart-")), "peers.svg");
  writeFileSync(file, chartOf([left, right], machine));
  console.error(`The chart is in ${file}`);
}

export async function peers(
  kinds: Kind[],
  scale: Scale,
  machine: string,
): Promise<{ report: string; rows: Row[] }> {
  await using rig = await Rig.open();
  using site = await remoteSite(rig);
  const field = new Field(rig, site);
  const jobs = kinds.flatMap((kind) => JOBS[kind](field));
  const outcomes: Outcome[] = [];
  // Small before large, so that no small call is measured in a heap that large ones have grown.
  const rank = ({ size = "1 KiB" }: Job): number => SIZES.indexOf(size);
  for (const job of jobs.toSorted((a, b) => rank(a) - rank(b))) {
    console.error(`Measuring: ${titleOf(job)}`);
    outcomes[jobs.indexOf(job)] = await runJob(rig, job, scale);
  }
  if (kinds.length === KINDS.length) draw(outcomes, scale, machine);
  const heading = `Beside its peers, at pace ${scale.pace}, with up to ${scale.clients} calls at once:`;
  return { report: `${heading}\n\n${tableOf(outcomes)}`, rows: outcomes.flatMap(targetRows) };
}
