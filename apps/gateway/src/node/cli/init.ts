import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import { checkOptions } from "@connecta/kit/host";
import { newToken } from "../../operator/tokens.ts";
import { settingsShape } from "../../settings.ts";
import { DEFAULT_CONFIG } from "../config/config-file.ts";
import { MAINTAINED_PROVIDERS } from "../config/providers.ts";
import { ask, canAsk } from "../setup/ask.ts";
import { editTextFile, readTextFile } from "../text-file.ts";
import { addFromFlags, CONNECTOR_FLAGS, OTHER_FLAGS } from "./add.ts";
import { type Command, JSON_FLAG, UsageError } from "./command.ts";
import { print, printJson } from "./output.ts";

const TOKEN_VARIABLE = "CONNECTA_TOKEN";

function template(schema: string, publicUrl: string): string {
  const address = `
  // Where clients and browsers reach the gateway, through your HTTPS proxy.
  "publicUrl": ${JSON.stringify(publicUrl)},
`;
  const signIn = `
    // People connect with the URL alone, once invited: "connecta people invite <name>".
    "signIn": {},`;
  return `{
  "$schema": ${JSON.stringify(schema)},
${publicUrl && address}
  // One entry for each account: "connecta add <provider>" writes one.
  // \${NAME} is read from the environment, or from .env beside this file.
  "connectors": {},

  "auth": {${publicUrl && signIn}
    "tokens": [{ "name": "agent", "token": "\${${TOKEN_VARIABLE}}" }]
  }
}
`;
}

const urlProblem = (url: string): string | undefined =>
  checkOptions(settingsShape.publicUrl, url || undefined).problems[0]?.message;

async function askForUrl(): Promise<string> {
  let url = await ask("The address that your team will reach it at (none for this machine only)");
  for (let problem = urlProblem(url); problem !== undefined; problem = urlProblem(url))
    url = await ask(`It ${problem}`);
  return url;
}

function askForProvider(): Promise<string> {
  console.error(`Providers: ${MAINTAINED_PROVIDERS.join(", ")}`);
  return ask("Which to add first (none to add one later)");
}

const readIfThere = (path: string): string => (existsSync(path) ? readTextFile(path) : "");

function appendLines(path: string, lines: string[], mode?: number): void {
  const existing = readIfThere(path);
  // A folder is as well ignored without its slash.
  const present = existing.split(/\r?\n/).flatMap((line) => [line, `${line}/`]);
  const eol = existing.includes("\r\n") ? "\r\n" : "\n";
  const added = lines.flatMap((line) => (present.includes(line) ? [] : line + eol)).join("");
  if (added === "") return;
  if (!existsSync(path)) writeFileSync(path, added, { mode });
  else editTextFile(path, (text) => (text === "" || text.endsWith("\n") ? text : text + eol) + added);
}

/** Where editors find the schema: in the project's own modules if the gateway is there. */
function schemaPath(directory: string): string {
  const local = "./node_modules/@connecta/gateway/config.schema.json";
  if (existsSync(join(directory, local))) return local;
  const own = join(dirname(findPackageJSON(import.meta.url) as string), "config.schema.json");
  return relative(directory, own).replaceAll(sep, "/");
}

/** Keeps a token that .env already has. */
function writeToken(directory: string): string {
  const envFile = join(directory, ".env");
  const existing = parseEnv(readIfThere(envFile))[TOKEN_VARIABLE];
  const token = existing || newToken();
  if (!existing) appendLines(envFile, [`${TOKEN_VARIABLE}=${token}`], 0o600);
  appendLines(join(directory, ".gitignore"), [".env", ".connecta/", "node_modules/"]);
  return token;
}

export const init: Command = {
  summary: "Write a configuration file and a first token, asking a few questions at a terminal",
  flags: {
    "public-url": { value: "URL", help: "Where your team will reach the gateway" },
    provider: { value: "NAME", help: "Add a first connector" },
    ...CONNECTOR_FLAGS,
    yes: { help: "Ask nothing" },
    ...JSON_FLAG,
  },
  otherFlags: OTHER_FLAGS,
  async run(invocation) {
    const { flags, switches, others } = invocation;
    const path = resolve(flags.config ?? DEFAULT_CONFIG);
    const directory = dirname(path);
    const [stray] = [...Object.keys(others), ...Object.keys(CONNECTOR_FLAGS).filter((name) => name in flags)];
    if (stray !== undefined && flags.provider === undefined)
      throw new UsageError(`--${stray} is not an option here, unless --provider has it.`);
    const problem = urlProblem(flags["public-url"] ?? "");
    if (problem !== undefined) throw new UsageError(`--public-url ${problem}.`);
    if (existsSync(path))
      throw new Error(
        `${path} exists, and was left as it is. Use "connecta add", or name another file with --config.`,
      );

    const asking = canAsk() && !switches.json && !switches.yes;
    const publicUrl = flags["public-url"] ?? (asking ? await askForUrl() : "");
    const provider = flags.provider ?? (asking ? await askForProvider() : "");
    mkdirSync(directory, { recursive: true });
    const token = writeToken(directory);
    writeFileSync(path, template(schemaPath(directory), publicUrl), { flag: "wx" });
    let next = ["Add an account: connecta add <provider>"];
    try {
      if (provider !== "") ({ next } = await addFromFlags(provider, invocation));
    } catch (error) {
      // So that the same command, mended, can be run again.
      rmSync(path);
      throw error;
    }
    next.push("Start it: connecta serve", "Sign in to its console: connecta console");
    if (switches.json) printJson({ config: path, token, next });
    else
      print(
        `Wrote ${path}`,
        `Agents sign in with this token, kept in .env as ${TOKEN_VARIABLE}:`,
        "",
        `  ${token}`,
        "",
        "Next:",
        ...next.map((step) => `  ${step}`),
      );
    return undefined;
  },
};
