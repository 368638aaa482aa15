import { parseArgs } from "node:util";
import { ConnectaError, suggest } from "@connecta/kit";
import { SERVER_INFO } from "../../tools/definitions.ts";
import { type Command, type Flag, type Invocation, UsageError } from "./command.ts";
import { print } from "./output.ts";
import { serve, stdio } from "./serve.ts";

type Commands = ReadonlyMap<string, Command>;

/** A server starts sooner without the rest. */
async function commandsFor(name: string): Promise<Commands> {
  if (name === "serve" || name === "stdio") return new Map(Object.entries({ serve, stdio }));
  return (await import("./commands.ts")).COMMANDS;
}

const COMMON_FLAGS: Record<string, Flag> = {
  config: { value: "FILE", help: "The configuration file (default connecta.config.json)" },
  help: { help: "Show this" },
};

const columns = (rows: string[][]): string[] =>
  rows.map(([left = "", right]) => `  ${left.padEnd(22)} ${right}`);
const usageOf = (name: string, command: Command): string =>
  `Usage: connecta ${[name, command.arguments, "[options]"].filter(Boolean).join(" ")}`;

function overview(commands: Commands, group: string): string {
  const rows = [...commands]
    .filter(([name]) => name.startsWith(group))
    .map(([name, { summary }]) => [name, summary]);
  return [
    "Usage: connecta <command> [options]",
    "",
    ...columns(rows),
    "",
    "Every command takes --help and --config FILE.",
  ].join("\n");
}

function helpFor(name: string, command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(([flag, { value = "", help }]) => [
    `--${flag} ${value}`,
    help,
  ]);
  if (command.otherFlags) flags.splice(-2, 0, ["--OPTION VALUE", command.otherFlags]);
  return [usageOf(name, command), "", `${command.summary}.`, "", ...columns(flags)].join("\n");
}

function parse(args: string[], command: Command): Invocation {
  const known = { ...command.flags, ...COMMON_FLAGS };
  const unlisted = args
    .flatMap((word) => /^--([a-z][\w-]*)/i.exec(word)?.[1] ?? [])
    .filter((name) => command.otherFlags !== undefined && !Object.hasOwn(known, name));
  const flags: Record<string, Flag> = { ...known };
  for (const name of unlisted) flags[name] = { value: "VALUE", help: "" };
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const) },
    ]),
  );
  const { values, positionals } = parseArgs({
    args,
    options: { ...options, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
    strict: false,
  });
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(flags, name))
      throw new UsageError(
        `--${name} is not an option here. ${suggest(
          `--${name}`,
          Object.keys(flags).map((flag) => `--${flag}`),
        )}`,
      );
    const needsValue = flags[name]?.value !== undefined;
    if (needsValue && (typeof value !== "string" || value.startsWith("--")))
      throw new UsageError(
        `--${name} needs a value${unlisted.includes(name) ? ", such as true for a switch" : ""}.`,
      );
    if (!needsValue && value !== true) throw new UsageError(`--${name} takes no value.`);
  }
  const others = Object.fromEntries(
    unlisted.map((name) => [
      name.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase()),
      String(values[name]),
    ]),
  );
  return {
    positionals,
    others,
    flags: values as Invocation["flags"],
    switches: values as Invocation["switches"],
  };
}

async function dispatch(argv: string[]): Promise<number | undefined> {
  // --config may come before the command, as it often does in an alias.
  const lead = argv[0] === "--config" ? 2 : argv[0]?.startsWith("--config=") ? 1 : 0;
  const words = [...argv.slice(lead), ...argv.slice(0, lead)];
  const [first = "", second] = argv.slice(lead);
  if (first === "--version") return void print(SERVER_INFO.version);
  const commands = await commandsFor(first);
  const name = commands.has(`${first} ${second}`) ? `${first} ${second}` : first;
  const command = commands.get(name);
  if (command === undefined) {
    const isGroup = [...commands.keys()].some((known) => known.startsWith(`${first} `));
    const asked = isGroup ? second : first;
    if (asked === "--help" || asked === "-h" || asked === "help")
      return void print(overview(commands, isGroup ? first : ""));
    if (isGroup || first === "") throw new UsageError(overview(commands, first));
    throw new UsageError(
      `"${first}" is not a command. ${suggest(first, [...new Set([...commands.keys()].map((known) => known.split(" ")[0] as string))])}`,
    );
  }

  const invocation = parse(words.slice(name.split(" ").length), command);
  if (invocation.switches.help) return void print(helpFor(name, command));
  const expected = command.arguments?.split(" ") ?? [];
  const most = command.arguments?.includes("...") ? Number.POSITIVE_INFINITY : expected.length;
  const { length } = invocation.positionals;
  if (length < expected.filter((word) => word.startsWith("<")).length || length > most)
    throw new UsageError(usageOf(name, command));
  return command.run(invocation);
}

/** Runs the `connecta` command and returns its exit code: 0 success, 1 failure, 2 wrong usage. */
export async function main(argv: string[]): Promise<number> {
  try {
    return (await dispatch(argv)) ?? 0;
  } catch (error) {
    console.error((error as Error).message);
    const misused = error instanceof UsageError || (ConnectaError.is(error) && error.code === "invalid_args");
    return misused ? 2 : 1;
  }
}
