import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { readOptions } from "../options.ts";
import { markdownTable } from "../table.ts";
import { consolePages } from "./console.ts";
import { google } from "./google.ts";
import { CONDITIONS, MACHINE } from "./machine.ts";
import { KINDS, peers } from "./peers/run.ts";
import { programs } from "./programs.ts";
import { remote } from "./remote.ts";
import { Rig } from "./rig.ts";
import { CONCURRENCY } from "./rounds.ts";
import { cellsOf, HEADING, type Row } from "./row.ts";
import { signIn } from "./sign-in.ts";
import { startUp } from "./start-up.ts";
import { writes } from "./writes.ts";

const PARTS = {
  writes,
  programs,
  google,
  remote,
  signin: signIn,
  console: consolePages,
  start: startUp,
};

const { counts, parts } = readOptions({ rounds: 5, pace: 100, clients: CONCURRENCY }, [
  "peers",
  ...KINDS,
  ...Object.keys(PARTS),
  "search",
  "tasks",
]);

const rows: Row[] = [];
const kinds = KINDS.filter((kind) => parts.includes("peers") || parts.includes(kind));
const compared = kinds.length > 0 ? await peers(kinds, counts, MACHINE) : undefined;
rows.push(...(compared?.rows ?? []));
for (const [name, measure] of Object.entries(PARTS)) {
  if (!parts.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  await using rig = await Rig.open();
  rows.push(...(await measure(rig, counts.rounds)));
}
if (compared || rows.length > 0) {
  console.log(`${CONDITIONS}; ${counts.rounds} rounds at concurrency ${CONCURRENCY}.\n`);
  if (compared) console.log(`${compared.report}\n`);
  if (rows.length > 0) console.log(markdownTable([HEADING, ...rows.map(cellsOf)]));
}
if (parts.includes("search")) {
  // A process of its own, since it measures its own CPU with a gateway inside it.
  const script = fileURLToPath(new URL("../search/main.ts", import.meta.url));
  execFileSync(process.execPath, ["--conditions=connecta-source", script], { stdio: "inherit" });
}
if (parts.includes("tasks")) {
  // Loaded last, so that the tokenizer's tables are not in the heap while time is measured.
  const { tokenReport } = await import("../tasks/report.ts");
  console.log(`\n${await tokenReport()}`);
}
