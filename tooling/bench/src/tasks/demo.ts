import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { scratchDirectory } from "../deployment.ts";
import { ServerProcess } from "../server-process.ts";
import { Agent } from "./agent.ts";

const MAIN = fileURLToPath(new URL("../../../../apps/demo/src/main.ts", import.meta.url));

export interface Demo extends AsyncDisposable {
  client: Client;
  /** An agent whose counts start at zero. */
  agent(): Agent;
}

/** Starts a fresh demo in a directory of its own, and connects the official MCP client to it. */
export async function openDemo(): Promise<Demo> {
  await using stack = new AsyncDisposableStack();
  const cwd = stack.use(scratchDirectory()).path;
  const server = await ServerProcess.start({
    args: ["--conditions=connecta-source", MAIN, "--port", "0"],
    cwd,
  });
  stack.defer(() => server.stop());
  const headers = { authorization: `Bearer ${readFileSync(join(cwd, ".connecta/demo/token"), "utf8")}` };
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers } }));
  stack.defer(() => client.close());
  const opened = stack.move();
  return {
    client,
    agent: () =>
      new Agent(async (name, args) => {
        const { content, isError } = await client.callTool({ name, arguments: args });
        return {
          text: (content as { text: string }[]).map(({ text }) => text).join("\n"),
          isError: isError === true,
        };
      }),
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
