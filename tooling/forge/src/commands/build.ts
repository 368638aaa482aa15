import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { compile } from "@connecta/openapi";
import { readDescription } from "@connecta/openapi/node";
import { ForgeError } from "../forge-error.ts";
import { scopedDescription } from "../generate/describe-scope.ts";
import { type Plan, planPackage } from "../generate/plan.ts";
import { isInWorkspace, manifestOf, projectFilesOf } from "../generate/project.ts";
import { sourcesOf } from "../generate/sources.ts";
import { loadResearch } from "../research/schema.ts";
import { FROM_SOURCE, writeFile } from "../run/files.ts";
import { pathOf } from "../run/material.ts";
import { isGenerated, isOver } from "../run/progress.ts";
import { loadRun } from "../run/run.ts";
import { type Command, counted } from "./command.ts";

/** In a thread of its own, because the compiler's command reads the process's arguments. */
async function writeIndex(dir: string, { compiledFrom }: Plan): Promise<void> {
  const worker = new Worker(
    new URL(FROM_SOURCE ? "../compile-worker.ts" : "./compile-worker.js", import.meta.url),
    {
      argv: [join(dir, compiledFrom.file), "--accept-new"],
      execArgv: FROM_SOURCE ? ["--conditions=connecta-source"] : [],
      workerData: { folder: pathToFileURL(`${dir}/`).href, source: compiledFrom.source },
      stdout: true,
      stderr: true,
    },
  );
  const [[code], problems] = await Promise.all([
    once(worker, "exit"),
    text(worker.stderr),
    text(worker.stdout),
  ]);
  if (code !== 0) throw new ForgeError(`The index could not be compiled. ${problems}`);
}

export const command: Command = {
  summary: "Generate the package, with each open judgment marked",
  help: `build

Writes each file of the package that does not exist yet, and overwrites none. To generate one afresh, delete it.
After a change of scope or description, run the package's compile script.`,
  flags: {},
  async run({ dir, out }) {
    const run = loadRun(dir);
    if (!isOver(run.gates.research))
      throw new ForgeError('A package is built from finished research. Run "gate research" first.');
    const read = run.description && (await readDescription(pathOf(dir, run.description)));
    const description = scopedDescription(dir, read?.description);
    const plan = planPackage(run, loadResearch(dir), compile(description));
    const written: string[] = [];
    if (!existsSync(join(dir, "api/routes.json"))) {
      await writeIndex(dir, plan);
      written.push("api/");
    }
    const manifest = manifestOf(dir, plan);
    if (!isGenerated(dir) || !existsSync(join(dir, "package.json"))) {
      writeFile(dir, "package.json", manifest);
      written.push("package.json");
    }
    for (const [file, content] of Object.entries({
      ...projectFilesOf(dir, plan, JSON.parse(manifest).name),
      ...sourcesOf(plan),
    })) {
      if (existsSync(join(dir, file))) continue;
      writeFile(dir, file, content);
      written.push(file);
    }
    out(
      written.length > 0 ? `Wrote ${written.join(", ")}.` : "Every file exists already. Nothing was written.",
    );
    out(
      `To decide: ${counted(plan.doubts.length, "verdict")}, ${counted(plan.secretNames.length, "secret")} and the paging of ${counted(plan.lists.length, "list")}.`,
    );
    out(
      `Next: ${isInWorkspace(dir) ? "pnpm install --no-frozen-lockfile" : "npm install"}, then connecta-forge gate auth`,
    );
    return 0;
  },
};
