import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { agentAt } from "../apps/demo/src/agent.ts";

// Follows the README in a fresh clone of HEAD: `npm start` serves the demo, and then a configuration of one's own.

const GIVE_UP_MS = 300_000;
const clone = mkdtempSync(join(tmpdir(), "connecta-fresh-"));
// The machine's own Node must be enough, so this checkout's tools are left off the path.
const options = { cwd: clone, env: { ...process.env, PATH: process.env.MACHINE_PATH ?? process.env.PATH } };

async function serving(
  work: (url: string, nextLine: (start: string) => Promise<string>) => Promise<void>,
): Promise<void> {
  // A group of its own, so that npm, its shell and the gateway all stop together.
  const child = spawn("npm", ["start", "--", "--port", "0"], {
    ...options,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const stop = (): void => void process.kill(-(child.pid as number), "SIGTERM");
  const timer = setTimeout(stop, GIVE_UP_MS);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextLine(start: string): Promise<string> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(start)) return line.value.slice(start.length);
    }
    throw new Error(`npm start ended before it printed "${start}".`);
  }
  try {
    await work(await nextLine("Connecta is listening on "), nextLine);
  } finally {
    clearTimeout(timer);
    if (child.exitCode === null) stop();
    await closed;
  }
}

try {
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  const startedAt = performance.now();
  await serving(async (url, nextLine) => {
    console.log(`A fresh clone was serving after ${((performance.now() - startedAt) / 1000).toFixed(1)} s.`);
    const use = agentAt(url, await nextLine("Token: "));
    assert.match(
      JSON.stringify(await use("call_tool", { address: "billing.get_balance_summary" })),
      /"available":\[\{/,
    );
  });
  const installed = readdirSync(join(clone, "node_modules/.pnpm"));
  assert.deepEqual(
    installed.filter((name) =>
      /^(?:stripe|cloudflare|emulate|miniflare|workerd|wrangler|@vercel\+sdk|@googleapis\+\w+)@/.test(name),
    ),
    [],
  );

  const { token } = JSON.parse(
    execFileSync("npm", ["start", "--silent", "--", "init", "--json"], options).toString(),
  );
  await serving(async (url) => assert.deepEqual((await agentAt(url, token)("skills", {})).data.items, []));

  // The manual's alias gives the command in a folder outside the clone.
  const page = readFileSync(join(clone, "docs/getting-started.md"), "utf8");
  const [alias] = /^alias .*/m.exec(page) ?? [];
  const script = `set -e
    ${alias}
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    connecta init --yes
    connecta add stripe --purpose Billing --mode sandbox --yes
    connecta doctor --offline`;
  assert.match(
    execFileSync("sh", ["-c", script], options).toString(),
    /connector stripe: Stripe \(sandbox\)/,
  );

  // Its links give the packages to code outside the clone, the PostgreSQL store among them.
  const [links] = /^export PATH=[^`]*/m.exec(page) ?? assert.fail("The manual links no package.");
  const imports = ["gateway", "stripe", "store-postgres"].map((name) => `import "@connecta/${name}";`);
  const linking = `set -e
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    ${links.replaceAll("/path/to/clone", clone)}
    node --input-type=module --eval '${imports.join(" ")}'`;
  execFileSync("sh", ["-c", linking], options);
  assert.equal(execFileSync("git", ["status", "--porcelain"], options).toString(), "");
  console.log(
    "npm start serves the demo and one's own configuration, installs no vendor SDK, and leaves the clone clean.",
  );
} finally {
  rmSync(clone, { recursive: true, force: true });
}
