import { spawn } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

// A small stdio server for tests. It notes each start and each call in the file that it is given.

const [file, manner] = process.argv.slice(2);
const say = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const note = (line) => appendFileSync(file, `${line}\n`);
note(`pid ${process.pid}`);
console.log("Listening on stdio");
console.error("A line that could quote a call");

if (manner === "crashing") {
  console.error(`Cannot log in with ${process.env.WIKI_TOKEN}`);
  process.exit(3);
}
if (manner === "stubborn") {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
  note(`pid ${spawn("sh", ["-c", 'trap "" TERM; exec sleep 120'], { stdio: "ignore" }).pid}`);
}

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (method === "initialize") say({ id, result: { protocolVersion: "2025-11-25" } });
  if (method === "tools/list") say({ id, result: { tools: [{ name: "search" }, { name: "save" }] } });
  if (method !== "tools/call") continue;
  note(`call ${params.name}`);
  const { act } = params.arguments;
  if (act === "exit") process.exit(1);
  while (act === "wait" && !existsSync(`${file}.go`)) await setTimeout(10);
  if (act === "flood") process.stdout.write("x".repeat(9 * 1024 * 1024));
  else if (act !== "hang") {
    const { pid, env, argv } = process;
    say({
      id,
      result: {
        structuredContent: { pid, env, argv: argv.slice(3), cwd: process.cwd(), given: params.arguments },
      },
    });
  }
}
note(`ended ${process.pid}`);
