import { canonicalJson } from "@connecta/kit";
import * as z from "zod";
import { ForgeError } from "../forge-error.ts";
import { FILES, readJson, sha256, writeJson } from "./files.ts";
import type { Gap } from "./ledger.ts";
import type { Material } from "./material.ts";
import type { Scope } from "./scope.ts";

export const GATES = ["research", "auth", "build", "conventions", "validate"] as const;
export type GateName = (typeof GATES)[number];

const FORMAT = 1;

export const LIMITATION =
  "Built and checked against the vendor's material only. Nothing ran against a live account.";

export interface GateState {
  status: "pending" | "failed" | "passed" | "exhausted";
  /** Whole runs of the gate. */
  rounds: number;
  /** Whole runs in a row that resolved nothing. */
  idleRounds: number;
  /** A hash of the files that it last judged. */
  judged?: string;
}

export interface Run {
  format: typeof FORMAT;
  provider: { name: string; title: string };
  /** The description that research reads. Left out when there is only documentation. */
  description?: Material;
  /** More of the vendor's files, to cite and to validate against. */
  references: Material[];
  /** What makes a resource: `path`, `tags`, or an extension such as `x-area`. */
  groupBy: string;
  scope?: Scope;
  gates: Record<GateName, GateState>;
  gaps: Gap[];
  outcome?: "complete" | "partial";
  limitation: string;
}

export function newRun(start: Pick<Run, "provider" | "description" | "references" | "groupBy">): Run {
  const gates = Object.fromEntries(
    GATES.map((gate) => [gate, { status: "pending", rounds: 0, idleRounds: 0 }]),
  );
  return { format: FORMAT, ...start, gates: gates as Run["gates"], gaps: [], limitation: LIMITATION };
}

/** It catches an edit, not a forger: whoever can run forge can compute it. */
const sealOf = (run: unknown): string => sha256(`connecta-forge\n${canonicalJson(run)}`);

export function findRun(dir: string): Run | undefined {
  const edited = new ForgeError(
    `${FILES.run} was changed by something other than forge. Restore it from version control, or start again with "init --restart", which keeps your other files.`,
  );
  let stored: Record<string, unknown> | undefined;
  try {
    stored = readJson(dir, FILES.run, z.looseObject({}));
  } catch {
    throw edited;
  }
  if (stored === undefined) return undefined;
  const { seal, ...run } = stored;
  if (Number(run.format) > FORMAT)
    throw new ForgeError(
      `${FILES.run} is from a newer forge. Run: npm install --save-dev @connecta/forge@latest`,
    );
  if (seal !== sealOf(run)) throw edited;
  return run as unknown as Run;
}

export function loadRun(dir: string): Run {
  const run = findRun(dir);
  if (run !== undefined) return run;
  throw new ForgeError(
    `There is no ${FILES.run} here. Start with "init <name>", or name the provider's folder with --dir.`,
  );
}

export function saveRun(dir: string, run: Run): void {
  writeJson(dir, FILES.run, { ...run, seal: sealOf(run) });
}

export function scopeOf(run: Run): Scope {
  if (run.scope === undefined) throw new ForgeError('The run has no scope yet. Set it with "scope".');
  return run.scope;
}
