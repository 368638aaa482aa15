import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { parseCredential, partsOf, type WithCredential } from "../../operator/credentials.ts";
import { decodeText } from "../text-file.ts";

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
export async function readCredential(make: WithCredential): Promise<unknown> {
  if (!process.stdin.isTTY) return parseCredential(decodeText(await buffer(process.stdin)));
  const parts = partsOf(make);
  if (parts.length === 0) return parseCredential((await askHidden(["credential"])).join());
  const answers = await askHidden(parts);
  return Object.fromEntries(parts.map((part, index) => [part, answers[index]]));
}
