import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson } from "@connecta/kit";
import { FILES, sha256 } from "./files.ts";
import { GATES, type GateName, type GateState, type Run, saveRun } from "./run.ts";

const CODE = ["src/**", "api/*", "test/**"];

/** What each gate judges. A change to one of these makes its verdict stale. */
export const INPUTS: Record<GateName, string[]> = {
  research: [FILES.research],
  auth: [FILES.research, ...CODE],
  build: [FILES.research, FILES.explanations, ...CODE, "README.md"],
  conventions: [...CODE, "README.md"],
  validate: [FILES.reading, FILES.explanations, ...CODE],
};

export function filesIn(dir: string, patterns: string[]): string[] {
  return globSync(patterns, { cwd: dir })
    .filter((file) => statSync(join(dir, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
}

export function fingerprint(dir: string, run: Run, gate: GateName): string {
  const files = filesIn(dir, INPUTS[gate]).map((file) => [file, sha256(readFileSync(join(dir, file)))]);
  return sha256(canonicalJson([run.scope, run.description, run.references, files]));
}

export const isOver = ({ status }: GateState): boolean => status === "passed" || status === "exhausted";

export function statusOf(dir: string, run: Run, gate: GateName): GateState["status"] | "stale" {
  const state = run.gates[gate];
  return isOver(state) && state.judged !== fingerprint(dir, run, gate) ? "stale" : state.status;
}

export function nextGate(dir: string, run: Run): GateName | undefined {
  return GATES.find((gate) => !isOver(run.gates[gate]) || statusOf(dir, run, gate) === "stale");
}

export function outcomeOf(dir: string, run: Run): Run["outcome"] {
  if (nextGate(dir, run) !== undefined) return undefined;
  return GATES.every((gate) => run.gates[gate].status === "passed") ? "complete" : "partial";
}

/** Saves a run with its outcome as it now stands, since the plugin's hooks read that and compute nothing. */
export function recordRun(dir: string, run: Run): void {
  run.outcome = outcomeOf(dir, run);
  saveRun(dir, run);
}

export const isGenerated = (dir: string): boolean => existsSync(join(dir, "src/index.ts"));

/** The forge command to run next, if any is left. */
export function nextCommand(dir: string, run: Run): string | undefined {
  if (run.scope === undefined && run.description !== undefined) return "scope";
  if (!existsSync(join(dir, FILES.research))) return "research";
  if (run.scope === undefined) return "scope";
  const gate = nextGate(dir, run);
  if (gate === undefined) return undefined;
  return gate !== "research" && !isGenerated(dir) ? "build" : `gate ${gate}`;
}
