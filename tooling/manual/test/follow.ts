import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { CLI, scratch } from "../../../apps/gateway/test/support.ts";
import { blocksIn, read } from "../src/pages.ts";

/** The page's one block that holds `sign`, with each of the page's placeholders filled in. */
export function example(page, sign, fillings = {}) {
  const found = blocksIn(page, read(page)).filter(({ text }) => text.includes(sign));
  expect(found, `blocks of ${page} with ${sign}`).toHaveLength(1);
  return Object.entries(fillings).reduce((text, [placeholder, value]) => {
    expect(text).toContain(placeholder);
    return text.replaceAll(placeholder, value);
  }, found[0].text);
}

/** A shell whose home is `directory`, with `connecta` on its path. A script stops at its first failure. */
export function terminal(directory, variables = {}) {
  const bin = scratch();
  const command = [process.execPath, ...CLI].map((word) => `'${word}'`).join(" ");
  writeFileSync(join(bin, "connecta"), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: directory, ...variables };

  async function run(script, typed = "") {
    const running = promisify(execFile)("sh", ["-ec", script], { cwd: directory, env });
    running.child.stdin.on("error", () => {}).end(typed);
    return (await running).stdout;
  }

  /** For a script that ends by serving. Gives the gateway's URL. */
  async function serve(script, typed = "") {
    const child = spawn("sh", ["-ec", script], { cwd: directory, env, detached: true });
    const closed = once(child, "close");
    onTestFinished(async () => {
      if (child.exitCode === null) process.kill(-child.pid, "SIGKILL");
      await closed;
    });
    child.stdin.end(typed);
    const complaints = child.stderr.toArray();
    let printed = "";
    for await (const line of createInterface(child.stdout)) {
      const [, url] = /^Connecta is listening on (\S+)/.exec(line) ?? [];
      if (url !== undefined) return url;
      printed += `${line}\n`;
    }
    throw new Error(`It ended before serving:\n${printed}${(await complaints).join("")}`);
  }
  return { run, serve };
}
