import { ForgeError } from "../forge-error.ts";
import { inventoryOf } from "../research/inventory.ts";
import { researchSchema } from "../research/schema.ts";
import { FILES, readJson } from "../run/files.ts";
import { recordRun } from "../run/progress.ts";
import { loadRun } from "../run/run.ts";
import { resolveScope } from "../run/scope.ts";
import { type Command, FLAG, TEXTS } from "./command.ts";
import { closingLine, scopeLines } from "./status.ts";

function dropOf(given: string): [string, string] {
  // A path may hold "=" too, but never before a space.
  const [, pattern, reason] = /^((?:\S+ )??[/*]\S*)=(\S.*)$/.exec(given) ?? [];
  if (pattern && reason) return [pattern, reason];
  throw new ForgeError('Write --drop as "METHOD /path=The reason.", with * for anything.');
}

export const command: Command = {
  summary: "Settle what will be built, and record what will not",
  help: `scope [--resources A,B] [--auth A,B] [--sandbox] [--drop "PATTERN=REASON"]... [--list] [--reset]

  --resources  Build these, with no cap ("*" is all). Otherwise: 30 core endpoints, up to 50 with their dependencies.
  --auth       The mechanisms to build, by their ids in the research. Default: the first.
  --sandbox    Offer the vendor's sandbox as a mode.
  --drop       Leave operations out, as in "* /oauth/*=The gateway runs OAuth itself."
  --list       Show the resources and mechanisms, and change nothing.
  --reset      Forget what was asked for before. Otherwise a flag that is left out keeps its value.`,
  flags: { resources: TEXTS, auth: TEXTS, sandbox: FLAG, drop: TEXTS, list: FLAG, reset: FLAG },
  async run({ dir, flag, list, all, out }) {
    const run = loadRun(dir);
    const research =
      readJson(dir, FILES.research, researchSchema) ??
      (run.description && (await inventoryOf(dir, run.description, run.groupBy)).research);
    if (!research?.operations.length)
      throw new ForgeError(
        `No operation is known yet. Run "research", and list the operations in ${FILES.research}.`,
      );
    if (flag("list")) {
      for (const [name, { length }] of Map.groupBy(research.operations, ({ resource }) => resource))
        out(`${String(length).padStart(5)}  ${name}`);
      out(`Auth: ${research.auth.map(({ id, kind }) => `${id} (${kind})`).join(", ")}`);
      return 0;
    }
    const before = flag("reset") ? undefined : run.scope?.request;
    const chosen = (name: "resources" | "auth"): string[] =>
      list(name).length > 0 ? [...new Set(list(name))] : (before?.[name] ?? []);
    run.scope = resolveScope(research, {
      resources: chosen("resources"),
      auth: chosen("auth"),
      sandbox: flag("sandbox") || before?.sandbox === true,
      drop: { ...before?.drop, ...Object.fromEntries(all("drop").map(dropOf)) },
    });
    recordRun(dir, run);
    out([...scopeLines(run.scope), closingLine(dir, run)].join("\n"));
    return 0;
  },
};
