import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { suggest } from "@connecta/kit";
import manifest from "../../package.json" with { type: "json" };
import { type Command, FLAG, type Output, TEXT } from "./command.ts";

// Loaded on demand, so that `status` waits for no compiler or test kit.
export const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  init: () => import("./init.ts"),
  scope: () => import("./scope.ts"),
  research: () => import("./research.ts"),
  build: () => import("./build.ts"),
  gate: () => import("./gate.ts"),
  status: () => import("./status.ts"),
};

const COMMON = "  --dir FOLDER  The provider's folder. Default: the current one.";

async function overview(): Promise<string> {
  const lines = Object.entries(COMMANDS).map(
    async ([name, load]) => `  ${name.padEnd(10)}${(await load()).command.summary}`,
  );
  return `Usage: connecta-forge <command> [--dir FOLDER] [--help]

Makes a Connecta provider package through five gates. It calls no model and no live API.

${(await Promise.all(lines)).join("\n")}

Exit code: 0 passed, 1 gaps were found, 2 could not judge or wrong usage.`;
}

async function dispatch([name = "", ...args]: string[], output: Output): Promise<number> {
  if (name === "--version") {
    output.out(manifest.version);
    return 0;
  }
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (load === undefined) {
    const asked = ["--help", "-h", "help"].includes(name);
    if (!asked && name !== "")
      output.err(`There is no command "${name}". ${suggest(name, Object.keys(COMMANDS))}\n`);
    output[asked ? "out" : "err"](await overview());
    return asked ? 0 : 2;
  }
  const { command } = await load();
  const options = { ...command.flags, dir: TEXT, help: { ...FLAG, short: "h" } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: command.takesArgument });
  const given = values as Record<string, string | string[] | boolean | undefined>;
  if (given.help || positionals.length > 1) {
    output[given.help ? "out" : "err"](`Usage: connecta-forge ${command.help}\n\n${COMMON}`);
    return given.help ? 0 : 2;
  }
  const all = (flag: string): string[] => (given[flag] as string[] | undefined) ?? [];
  return command.run({
    ...output,
    dir: resolve((given.dir as string | undefined) ?? ""),
    argument: positionals[0],
    flag: (flag) => given[flag] === true,
    text: (flag) => given[flag] as string | undefined,
    all,
    list: (flag) => all(flag).flatMap((value) => value.split(",").map((item) => item.trim())),
  });
}

/** Runs one command and returns its exit code. Whatever goes wrong is 2, so that 1 always means gaps. */
export async function main(args: string[], output: Output): Promise<number> {
  try {
    return await dispatch(args, output);
  } catch (error) {
    const { name, code, message, stack } = error as NodeJS.ErrnoException;
    const expected = name === "ForgeError" || name === "DescriptionError" || code !== undefined;
    output.err(expected ? message : (stack ?? message));
    return 2;
  }
}
