import { readDescription } from "@connecta/openapi/node";
import { ForgeError } from "../forge-error.ts";
import { inventoryOf } from "../research/inventory.ts";
import { keepCopy, type Taken, take, takeAs } from "../run/material.ts";
import { recordRun } from "../run/progress.ts";
import { findRun, newRun } from "../run/run.ts";
import { type Command, FLAG, TEXT, TEXTS } from "./command.ts";
import { closingLine } from "./status.ts";

const RESERVED =
  /^(?:delete|default|import|export|package|function|class|new|case|switch|static|public|private)$/;

/** A description in several files is kept as one, since the copy could not reach the others. */
async function takeDescription(path: string): Promise<Taken> {
  const whole = take(path);
  const { description, sources } = await readDescription(path);
  if (Object.keys(sources).length === 1) return whole;
  return takeAs(`${whole.material.name}.bundled.json`, Buffer.from(JSON.stringify(description)));
}

export const command: Command = {
  summary: "Start a run, or resume one",
  help: `init <name> [--description FILE] [--reference FILE]... [--title TEXT] [--group-by KEY] [--restart]

  --description  OpenAPI, Swagger or Discovery; JSON or YAML; gzipped or not. Without one, you write the research.
  --reference    Another of the vendor's files, to cite. If it is a description, Validate compares with it too.
  --title        The vendor's name, for people.
  --group-by     What makes a resource: path (the default), tags, or an extension such as x-area.
  --restart      Forget the scope, the gates and the gaps. Other files are kept.

Run again, it keeps the run and takes in the files that you name.`,
  takesArgument: true,
  flags: { description: TEXT, reference: TEXTS, title: TEXT, "group-by": TEXT, restart: FLAG },
  async run({ dir, argument, text, all, flag, out }) {
    const earlier = flag("restart") ? undefined : findRun(dir);
    const name = argument ?? earlier?.provider.name ?? "";
    if (!/^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/.test(name) || name.length > 32 || RESERVED.test(name))
      throw new ForgeError(
        'Name the provider in up to 32 lower-case letters, digits and dashes, as in "init acme-crm". A JavaScript keyword will not do.',
      );
    if (earlier && earlier.provider.name !== name)
      throw new ForgeError(
        `This folder has a run for ${earlier.provider.name}. Use another folder, or --restart.`,
      );
    const title =
      text("title") ??
      earlier?.provider.title ??
      name.replace(/(^|-)(.)/g, (_all, dash, letter) => (dash && " ") + letter.toUpperCase());
    if (!/^\S.{0,49}$/.test(title))
      throw new ForgeError("--title must be one line of at most 50 characters.");
    const groupBy = text("group-by") ?? earlier?.groupBy ?? "path";
    if (!/^(?:path|tags|x-[\w-]+)$/.test(groupBy))
      throw new ForgeError("--group-by must be path, tags, or an extension such as x-area.");

    const path = text("description");
    const described = path === undefined ? undefined : await takeDescription(path);
    const description = described?.material ?? earlier?.description;
    const taken = all("reference").map(take);
    const given = taken.map(({ material }) => material);
    const references = [
      ...(earlier?.references ?? []).filter((old) => !given.some((each) => each.name === old.name)),
      ...given,
    ];
    if (new Set([description, ...references].map((each) => each?.name)).size <= references.length)
      throw new ForgeError("Two of the vendor's files have the same name. Rename one.");
    for (const file of [described ?? [], taken].flat()) keepCopy(dir, file);
    if (description) {
      const { operations, resources } = (await inventoryOf(dir, description, groupBy)).research;
      if (operations.length === 0) throw new ForgeError(`${description.name} describes no usable operation.`);
      out(`${description.name} describes ${operations.length} operations in ${resources.length} resources.`);
    }
    const start = { provider: { name, title }, description, references, groupBy };
    const run = earlier ? { ...earlier, ...start } : newRun(start);
    recordRun(dir, run);
    out(`${earlier ? "Resumed" : "Started"} the run for ${title}.\n${closingLine(dir, run)}`);
    return 0;
  },
};
