import { suggest } from "@connecta/kit";
import * as z from "zod";
import { ForgeError } from "../forge-error.ts";
import { authGate } from "../gates/auth.ts";
import { buildGate } from "../gates/build.ts";
import { conventionsGate } from "../gates/conventions.ts";
import { type CheckResult, type Gate, runChecks } from "../gates/gate.ts";
import { researchGate } from "../gates/research.ts";
import { Subject } from "../gates/subject.ts";
import { validateGate } from "../gates/validate.ts";
import { FILES } from "../run/files.ts";
import { reconcile } from "../run/ledger.ts";
import { fingerprint, INPUTS, isOver, nextGate, outcomeOf, recordRun, statusOf } from "../run/progress.ts";
import { findRun, GATES, type GateName, LIMITATION, loadRun, scopeOf } from "../run/run.ts";
import { type Command, counted, FLAG, type Invocation, TEXT, TEXTS } from "./command.ts";
import { closingLine } from "./status.ts";

export const GATE_DEFINITIONS: Record<GateName, Gate> = {
  research: researchGate,
  auth: authGate,
  build: buildGate,
  conventions: conventionsGate,
  validate: validateGate,
};
const SHOWN = 25;
const WORDS = { passed: "pass", failed: "FAIL", skipped: "not run", broken: "NOT RUN" };

function schemaOf(name: GateName): object {
  const { checks, reads, unchecked } = GATE_DEFINITIONS[name];
  const files = Object.entries(reads).map(([file, schema]) => [
    file,
    z.toJSONSchema(schema, { io: "input" }),
  ]);
  const listed = checks.map(({ id, title, explainable }) => ({ id, title, explainable }));
  return { gate: name, reads: INPUTS[name], checks: listed, unchecked, schemas: Object.fromEntries(files) };
}

function linesOf({ checks, unchecked = [] }: Gate, results: CheckResult[]): string[] {
  const lines = results.flatMap(({ id, title, result, figure, explained, findings }) => {
    const notes = [figure, explained > 0 && `${explained} explained`].filter(Boolean).join("; ");
    const explainable = result === "failed" && checks.find((check) => check.id === id)?.explainable;
    return [
      `${WORDS[result].padEnd(8)}${id.padEnd(4)}${title}${notes && ` (${notes})`}`,
      ...findings.slice(0, SHOWN).map(({ subject, message }) => `          ${subject}: ${message}`),
      ...(findings.length > SHOWN
        ? [`          … and ${findings.length - SHOWN} more, which "status --json" lists.`]
        : []),
      ...(explainable
        ? [
            `          If one is right as it is, say why in ${FILES.explanations}: { "${id}": { "<subject>": "<reason>" } }`,
          ]
        : []),
    ];
  });
  return [...lines, ...unchecked.map((line) => `${"read".padEnd(8)}${line}`)];
}

/** Runs one gate and records it. Only the conventions can be judged without a run. */
async function judge(
  name: GateName,
  { dir, list, text, flag, out }: Invocation,
): Promise<{ clean: boolean; over: boolean }> {
  const gate = GATE_DEFINITIONS[name];
  const run = name === "conventions" ? findRun(dir) : loadRun(dir);
  const only = list("only").length > 0 ? list("only").map((id) => id.toUpperCase()) : undefined;
  const ids = gate.checks.map(({ id }) => id);
  const unknown = only?.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new ForgeError(`The ${name} gate has no check "${unknown}". It has ${ids.join(", ")}.`);
  const resource = text("scope");
  const resources = run ? scopeOf(run).resources.resolved.map((each) => each.name) : [];
  if (resource !== undefined && !resources.includes(resource))
    throw new ForgeError(`"${resource}" is not a resource in scope. ${suggest(resource, resources)}`);
  const before = run && GATES.slice(0, GATES.indexOf(name)).find((earlier) => !isOver(run.gates[earlier]));
  const whole = only === undefined && resource === undefined;
  if (before && whole)
    throw new ForgeError(
      `The ${before} gate comes first, and has not passed. Run "gate ${before}", or try single checks with --only.`,
    );

  const subject = new Subject(dir);
  const results = await runChecks(gate, subject, only, resource).finally(() => subject.close());
  const findings = results.flatMap(({ id, findings: own }) =>
    own.map((finding) => ({ check: id, ...finding })),
  );
  if (run) {
    const ran = new Set(
      results.filter(({ result }) => result === "passed" || result === "failed").map(({ id }) => id),
    );
    reconcile(run, {
      gate: name,
      findings,
      examined: (gap) =>
        ran.has(gap.check) && (resource === undefined || (gap.resource ?? resource) === resource),
      whole,
      judged: fingerprint(dir, run, name),
    });
    recordRun(dir, run);
  }
  const status = run
    ? statusOf(dir, run, name)
    : findings.length > 0
      ? "failed"
      : whole
        ? "passed"
        : "pending";
  if (flag("json"))
    out(
      JSON.stringify({
        gate: name,
        status,
        whole,
        checks: results,
        outcome: run?.outcome,
        limitation: LIMITATION,
      }),
    );
  else {
    const part = whole ? "" : " Only a whole run can pass it.";
    out(
      [
        ...linesOf(gate, results),
        `Gate ${name}: ${status}, with ${counted(findings.length, "gap")} found.${part}`,
        run ? closingLine(dir, run) : LIMITATION,
      ].join("\n"),
    );
  }
  return { clean: findings.length === 0, over: status === "passed" || status === "exhausted" };
}

export const command: Command = {
  summary: "Run a gate: research, auth, build, conventions or validate",
  help: `gate [${GATES.join(" | ")}] [--only R1,R2] [--scope RESOURCE] [--schema] [--json]

With no name, it runs each gate that is due, and stops at the first that fails.

  --only    Run these checks. Their gaps are recorded, and the gate cannot pass.
  --scope   Leave out what concerns other resources. Likewise.
  --schema  Print what the gate reads and checks, and run nothing.
  --json    Print each gate's result as one line of JSON.`,
  takesArgument: true,
  flags: { only: TEXTS, scope: TEXT, schema: FLAG, json: FLAG },
  async run(invocation) {
    const { dir, argument, flag, list, text, out } = invocation;
    const named = GATES.find((gate) => gate === argument);
    if (argument !== undefined && named === undefined)
      throw new ForgeError(`There is no gate "${argument}". The gates are ${GATES.join(", ")}.`);
    if (flag("schema")) {
      out(JSON.stringify(named ? schemaOf(named) : GATES.map(schemaOf), null, 2));
      return 0;
    }
    if (named) return (await judge(named, invocation)).clean ? 0 : 1;
    if (list("only").length > 0 || text("scope") !== undefined)
      throw new ForgeError("Name the gate that --only or --scope is for.");
    let ran = false;
    for (const gate of GATES) {
      if (nextGate(dir, loadRun(dir)) !== gate) continue;
      ran = true;
      if (!(await judge(gate, invocation)).over) return 1;
    }
    const run = loadRun(dir);
    const outcome = outcomeOf(dir, run);
    if (!ran) out(flag("json") ? JSON.stringify({ outcome, limitation: LIMITATION }) : closingLine(dir, run));
    return outcome === "complete" ? 0 : 1;
  },
};
