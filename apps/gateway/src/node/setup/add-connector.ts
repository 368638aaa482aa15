import { type Connector, isObject, type JsonObject, valueAt } from "@connecta/kit";
import type { OptionProblem } from "@connecta/kit/host";
import { isConnectorId } from "@connecta/kit/host";
import { problemsThrown } from "../../option-problems.ts";
import { UsageError } from "../cli/command.ts";
import type { ConfigFile } from "../config/config-file.ts";
import { factoryOf } from "../config/load.ts";
import { MAINTAINED_PROVIDERS } from "../config/providers.ts";
import { editTextFile } from "../text-file.ts";
import { ask } from "./ask.ts";
import { withConnector } from "./edit-config.ts";
import { installPackage } from "./install.ts";

type Make = (id: string, options: object) => Connector;

export interface Wish {
  provider: string;
  id?: string;
  /** As typed: text, or JSON. */
  options: Record<string, string>;
  interactive: boolean;
}

export interface Added {
  id: string;
  entry: JsonObject;
  connector: Connector;
}

async function providerFor(file: ConfigFile, provider: string): Promise<Make> {
  const found = await factoryOf(file, provider);
  if (typeof found === "function") return found;
  const maintained = MAINTAINED_PROVIDERS.includes(provider);
  // A bare name may be a slip, and a slip must not install a stranger's package.
  if (!found.startsWith("is not installed") || !(maintained || /^@[^/]+\//.test(provider)))
    throw new Error(`"${provider}" ${found}${/[.?]$/.test(found) ? "" : "."}`);
  installPackage(maintained ? `@connecta/${provider}` : provider, file.directory);
  const installed = await factoryOf(file, provider);
  if (typeof installed === "string") throw new Error(`"${provider}" ${installed}.`);
  return installed;
}

function readings(text: string): unknown[] {
  try {
    return [text, JSON.parse(text)];
  } catch {
    return [text];
  }
}

/** A connector's options while they are being gathered, each judged by the provider itself. */
class Draft {
  readonly options: JsonObject = {};
  readonly #make: (options: JsonObject) => Connector;

  constructor(make: (options: JsonObject) => Connector) {
    this.#make = make;
  }

  /** Text where the provider takes text, so that an id made of digits stays one; otherwise JSON. */
  set(name: string, text: string): void {
    for (const reading of readings(text)) {
      this.options[name] = reading;
      if (!this.problems().some(({ path }) => path[0] === name)) return;
    }
  }

  problems(): OptionProblem[] {
    try {
      this.make();
      return [];
    } catch (error) {
      return problemsThrown(error, (error as Error).message);
    }
  }

  /** Also checks what the options refer to, such as a file. */
  async verify(): Promise<OptionProblem[]> {
    const problems = this.problems();
    return problems.length > 0 ? problems : ((await this.make().verify?.())?.problems ?? []);
  }

  make(): Connector {
    return this.#make(this.options);
  }
}

async function askForWhatIsMissing(draft: Draft): Promise<void> {
  for (let [problem] = draft.problems(); problem !== undefined; [problem] = draft.problems()) {
    const [name] = problem.path;
    if (name === "credential" || problem.message.startsWith("is not an option")) return;
    const answer = await ask(
      name === "purpose"
        ? "What is this account for? Agents choose by it"
        : name === undefined
          ? `It ${problem.message} (type option=value)`
          : `${problem.path.join(".")} ${problem.message}`,
    );
    const [, key = name, text = answer] = (name === undefined && /^(\w+)=(.*)$/.exec(answer)) || [];
    if (answer === "" || key === undefined) return;
    draft.set(String(key), text);
  }
}

const flagOf = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Installs a provider if need be, has it check the options, and writes its entry into the configuration. */
export async function addConnector(file: ConfigFile, wish: Wish): Promise<Added> {
  const { credential, ...given } = wish.options;
  if (credential !== undefined && !/^\$\{\w+\}$/.test(credential)) {
    throw new UsageError(
      "--credential takes only a variable's name, as '${NAME}' in single quotes, since a secret here stays in your shell's history. Or leave it out, and run \"connecta credential set\".",
    );
  }
  const taken = valueAt(file.value, "connectors") ?? {};
  if (!isObject(file.value) || !isObject(taken))
    throw file.error([{ path: ["connectors"], message: "must be a map of ids to connectors" }]);
  const provider = wish.provider.replace(/^@connecta\//, "");
  const make = await providerFor(file, provider);
  const suggested = provider.replace(/^.*\/|\.\w+$/g, "").replace(/^(?:google|connecta)-/, "");
  const id =
    wish.id ??
    (wish.interactive ? await ask("A short id, which starts its tools' addresses", suggested) : suggested);
  if (!isConnectorId(id))
    throw new UsageError("--id must be 1 to 32 letters, digits, - or _, and start with a letter.");
  if (Object.hasOwn(taken, id))
    throw new Error(`There is already a connector "${id}". Choose another with --id.`);

  const draft = new Draft((options) => make(id, file.withVariables(options) as object));
  for (const [name, text] of Object.entries(given)) draft.set(name, text);
  if (wish.interactive) await askForWhatIsMissing(draft);
  const problems = (await draft.verify()).map(({ path: [name, ...rest], message }) => {
    const form =
      rest.length === 0 && /^must be an (?:array|object)$/.test(message) ? ", written as JSON" : "";
    return `  ${name === undefined ? provider : [flagOf(String(name)), ...rest].join(".")} ${message}${form}`;
  });
  if (problems.length > 0) throw new UsageError(`Nothing was written:\n${problems.join("\n")}`);
  const entry = { provider, ...draft.options, ...(credential && { credential }) };
  editTextFile(file.path, (text) => withConnector(text, id, entry));
  return { id, entry, connector: draft.make() };
}
