import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { OptionProblem } from "@connecta/kit/host";
import { UsageError } from "./command.ts";

/** What the provider's schema finds wrong with a credential. */
type Check = (credential: unknown) => OptionProblem[];

function parse(input: string): unknown {
  const text = input.trim();
  if (text === "")
    throw new UsageError("No credential was given. Type it at the prompt, or pipe it to standard input.");
  if (!text.startsWith("{")) return text;
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the input.
    throw new UsageError("The credential starts with { but is not valid JSON.");
  }
}

/** The parts of a credential that cannot be one text, learned from what the schema misses in an empty one. */
function partsOf(check: Check): string[] {
  const wantsObject = check("text").some(
    ({ path, message }) => path.join() === "credential" && /an object/.test(message),
  );
  if (!wantsObject) return [];
  return check({}).flatMap(({ path: [root, part] }) =>
    root === "credential" && part !== undefined ? String(part) : [],
  );
}

async function askHidden(names: string[]): Promise<string[]> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  const answers: string[] = [];
  try {
    for (const name of names) {
      process.stderr.write(`${name} (typing is hidden): `);
      const { done, value } = await lines.next();
      process.stderr.write("\n");
      if (done) throw new Error("Cancelled. Nothing was stored.");
      answers.push(value);
    }
    return answers;
  } finally {
    terminal.close();
  }
}

/** Reads a credential from a pipe, or at a prompt that shows nothing. An argument would show in `ps` and in history. */
export async function readCredential(check: Check): Promise<unknown> {
  if (!process.stdin.isTTY) {
    const bytes = await buffer(process.stdin);
    // PowerShell saves files as UTF-16.
    return parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  }
  const parts = partsOf(check);
  if (parts.length === 0) return parse((await askHidden(["credential"])).join());
  const answers = await askHidden(parts);
  return Object.fromEntries(parts.map((part, index) => [part, answers[index]]));
}
