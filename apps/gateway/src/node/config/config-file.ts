import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { parseEnv } from "node:util";
import { sentence } from "@connecta/kit";
import type { OptionProblem } from "@connecta/kit/host";
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { readTextFile } from "../text-file.ts";

export const DEFAULT_CONFIG = "connecta.config.json";
const MAX_BYTES = 4 * 1024 * 1024;
/** Placing an error reads the text before it, and a file of another kind has one in every word. */
const MAX_SYNTAX_ERRORS = 100;
const VARIABLE = /\$(\$?)\{([A-Za-z_]\w*)\}/g;

const SYNTAX: Record<string, string> = {
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  ColonExpected: "a colon is missing after the key",
  CommaExpected: "a comma is missing before this",
  EndOfFileExpected: "there is more after the closing }",
  InvalidEscapeCharacter: "a backslash in a string must be doubled",
  InvalidSymbol: 'this is not JSON; keys and text go in straight double quotes (")',
  PropertyNameExpected: "a key in double quotes is expected here",
  UnexpectedEndOfComment: "a /* comment is not closed",
  UnexpectedEndOfString: "a string is not closed on this line",
  ValueExpected: "a value is missing here",
};

/** Its message is ready to print: one line for each problem. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

function keyOf(path: OptionProblem["path"]): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index === 0 ? step : `.${step}`))
    .join("");
}

/** A configuration file, parsed, with its variables filled in and the place of every key remembered. */
export class ConfigFile {
  readonly path: string;
  readonly directory: string;
  /** The process's environment over the `.env` beside the file. */
  readonly env: Record<string, string | undefined>;
  readonly value: unknown;
  /** Variables that are not set, and keys given twice. */
  readonly problems: OptionProblem[] = [];
  readonly #name: string;
  readonly #text: string;
  readonly #root: Node;

  constructor(given: string = DEFAULT_CONFIG) {
    this.path = resolve(given);
    this.directory = dirname(this.path);
    this.#name = given.startsWith("/") ? given : relative(".", this.path);
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new ConfigError(
        `There is no file ${this.path}. Make one with "connecta init", or name it with --config.`,
      );
    if (stats.size > MAX_BYTES)
      throw new ConfigError(`${this.#name} is larger than 4 MiB, so it is not a configuration file.`);
    this.#text = readTextFile(this.path);
    const envFile = join(this.directory, ".env");
    this.env = {
      ...(existsSync(envFile) && statSync(envFile).isFile() ? parseEnv(readTextFile(envFile)) : {}),
      ...process.env,
    };

    const errors: ParseError[] = [];
    const root = this.#unlessTooDeep(() => parseTree(this.#text, errors, { allowTrailingComma: true }));
    if (root === undefined && this.#text.trim() === "")
      throw new ConfigError(`${this.#name} is empty. Delete it and run "connecta init".`);
    if (root === undefined || errors.length > 0) {
      // One slip sets off several errors, so only the first on each line is told.
      const lines = new Map(
        errors
          .slice(0, MAX_SYNTAX_ERRORS)
          .toReversed()
          .map(({ offset, error }) => [
            this.#place(offset).line,
            this.#at(offset, SYNTAX[printParseErrorCode(error)] ?? "this is not valid JSON"),
          ]),
      );
      throw new ConfigError([...lines.values()].reverse().slice(0, 10).join("\n"));
    }
    this.#root = root;
    this.value = this.#unlessTooDeep(() => this.#read(root, []));
  }

  /** One error for all the problems, in the order of the file. */
  error(problems: readonly OptionProblem[]): ConfigError {
    const placed = problems.map(({ path, message }) => ({
      offset: this.#offsetOf(path),
      text: `${keyOf(path) || "The configuration"} ${message}`,
    }));
    return new ConfigError(
      placed
        .sort((a, b) => a.offset - b.offset)
        .map(({ offset, text }) => this.#at(offset, text))
        .join("\n"),
    );
  }

  /** A value as it would read if it stood in this file. A variable that is not set stays as it is. */
  withVariables(value: unknown): unknown {
    return JSON.parse(JSON.stringify(value), (_key, part) =>
      typeof part === "string" ? this.#fill(part, []) : part,
    );
  }

  #unlessTooDeep<T>(parse: () => T): T {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new ConfigError(`${this.#name} is nested too deeply, so it is not a configuration file.`);
    }
  }

  #read(node: Node, path: OptionProblem["path"]): unknown {
    if (node.type === "array")
      return node.children?.map((child, index) => this.#read(child, [...path, index]));
    if (node.type === "string") return this.#fill(node.value, path);
    if (node.type !== "object") return node.value;
    const members = new Map<string, unknown>();
    for (const [key, value] of (node.children ?? []).map(({ children }) => children as [Node, Node])) {
      const here = [...path, key.value];
      if (members.has(key.value))
        this.problems.push({
          path: here,
          message: `is given again on line ${this.#place(key.offset).line}; keep one`,
        });
      members.set(key.value, this.#read(value, here));
    }
    return Object.fromEntries(members);
  }

  #fill(text: string, path: OptionProblem["path"]): string {
    return text.replace(VARIABLE, (whole, escaped: string, name: string) => {
      if (escaped) return whole.slice(1);
      const value = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
      if (!value)
        this.problems.push({
          path,
          message: `needs ${name}, which is not set. Set it in the environment, or in .env beside this file`,
        });
      return value || whole;
    });
  }

  /** A key that is missing is told at the nearest thing that is there. */
  #offsetOf(path: OptionProblem["path"]): number {
    for (let length = path.length; length > 0; length--) {
      const node = findNodeAtLocation(this.#root, path.slice(0, length));
      if (node !== undefined) return (node.parent?.type === "property" ? node.parent : node).offset;
    }
    return this.#root.offset;
  }

  #place(offset: number): { line: number; column: number } {
    const lines = this.#text.slice(0, offset).split(/\r\n|\r|\n/);
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  }

  #at(offset: number, text: string): string {
    const { line, column } = this.#place(offset);
    return `${this.#name}:${line}:${column}: ${sentence(text)}`;
  }
}
