import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CURRENT } from "../../release/src/outside.ts";
import { pack, tarballOf } from "../../release/src/pack.ts";
import { packagesIn, REPOSITORY } from "../../release/src/workspace.ts";

// Follows docs/writing-a-provider.md in a folder outside this repository, with our packages as packed tarballs, and
// then loads the result in a packed gateway. The commands are taken from the page itself. It needs the npm registry.
// With --packed it takes the tarballs that `npm run release:check` has just made.

const scratch = mkdtempSync(join(tmpdir(), "connecta-outside-"));
const provider = join(scratch, "connecta-notes");
const tarballs = (...names: string[]): string => names.map((name) => `"${tarballOf(name)}"`).join(" ");

function shell(command: string, cwd: string): string {
  console.log(`$ ${command.replaceAll(scratch, "..")}`);
  try {
    return execSync(command, { cwd, env: CURRENT, encoding: "utf8", timeout: 300_000 });
  } catch (error) {
    throw new Error(`${command} failed:\n${(error as { stdout: string }).stdout}`);
  }
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(join(provider, file), change(readFileSync(join(provider, file), "utf8")));
}

function follow(block: string): string {
  const lines = block
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("mkdir"));
  const install = `npm install ${tarballs("kit")} && npm install --save-dev ${tarballs("openapi", "testkit", "forge")}`;
  return lines
    .map((line) => shell(line === "npm install --save-dev @connecta/forge" ? install : line, provider))
    .join("");
}

try {
  if (!process.argv.includes("--packed")) await pack(packagesIn(REPOSITORY));
  cpSync(join(import.meta.dirname, "../test/notes.yaml"), join(scratch, "notes.yaml"));
  mkdirSync(provider);

  const page = readFileSync(join(REPOSITORY, "docs/writing-a-provider.md"), "utf8");
  const [start = "", generate = "", finish = ""] = [...page.matchAll(/```sh test=\S+\n(.*?)```/gs)].map(
    (match) => match[1],
  );
  follow(start);
  edit(".forge/research.json", (text) => {
    const research = { ...JSON.parse(text), ...JSON.parse(`{${/^"rateLimits".*/m.exec(page)?.[0]}}`) };
    research.auth[0].permissions = "A token that can read and write notes.";
    return JSON.stringify(research);
  });
  follow(generate);
  for (const file of globSync(["src/*.ts", "README.md"], { cwd: provider }))
    edit(file, (text) => text.replace(/^.*(?:TODO\(|is not decided yet).*\n/gm, ""));
  edit("src/review.ts", (text) => text.replace("reads: []", 'reads: ["POST /notes/search"]'));
  assert.match(follow(finish), /Outcome: complete/);
  assert.match(shell("npm run compile -- ../notes.yaml --check", provider), /The index is current/);
  assert.ok(existsSync(join(provider, "node_modules/@connecta/forge/plugin/.claude-plugin/plugin.json")));

  const deployment = join(scratch, "deployment");
  mkdirSync(deployment);
  writeFileSync(join(deployment, "package.json"), "{}");
  writeFileSync(
    join(deployment, "connecta.config.json"),
    JSON.stringify({ connectors: { notes: { provider: "connecta-notes", purpose: "Our notes" } } }),
  );
  shell(`npm install ${tarballs("kit", "gateway")} ../connecta-notes/connecta-notes-*.tgz`, deployment);
  assert.match(
    shell('npx --no connecta search "create a note" --json', deployment),
    /notes\.notes_api_write/,
  );
  console.log("The guide leads to a complete provider outside the repository, and a gateway loads it.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
