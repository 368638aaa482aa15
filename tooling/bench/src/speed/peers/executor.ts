import { equal, ok } from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { request } from "undici";
import { serveOnLoopback } from "../../loopback.ts";
import { resultIn, send } from "../../mcp-call.ts";
import type { Rig } from "../rig.ts";
import { installPeer } from "./install.ts";
import { openSession, type Session } from "./session.ts";

async function freePort(): Promise<string> {
  using placeholder = await serveOnLoopback(() => {});
  return new URL(placeholder.url).port;
}

/** Calls one of its management tools, and gives the confirmation that these ask for. */
async function manage({ server, call }: Session, tool: string, args: object): Promise<void> {
  const ask = async (name: string, given: object) =>
    resultIn(await send(server.url, call(name, given))).structuredContent;
  let outcome = await ask("execute", { code: `return tools.executor.${tool}(${JSON.stringify(args)});` });
  if (outcome?.executionId)
    outcome = await ask("resume", { executionId: outcome.executionId, action: "accept" });
  ok(
    (outcome?.result as { ok?: boolean } | undefined)?.ok,
    `executor's ${tool} failed: ${JSON.stringify(outcome)}`,
  );
}

/** Adds an account with no credential, as its web page does, and lets its tools run without a confirmation. */
async function connect(session: Session, integration: string): Promise<void> {
  const { statusCode, body } = await request(new URL("/api/connections", session.server.url), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ owner: "org", name: "main", integration, template: "none", value: "" }),
  });
  equal(statusCode, 200, await body.text());
  await manage(session, "coreTools.policies.create", {
    owner: "org",
    pattern: `${integration}.*`,
    action: "approve",
  });
}

/** executor, with this API as `vendor` and this MCP server as `remote`. Its own binary is run, not npm's launcher. */
export async function startExecutor(rig: Rig, description: object, endpoint: string): Promise<Session> {
  const program = join(installPeer("executor@1.5.9"), `executor-linux-${process.arch}/bin/executor`);
  const home = mkdtempSync(join(rig.directory, "executor-"));
  const flags = ["--foreground", "--hostname", "127.0.0.1", "--port", await freePort(), "--scope", home];
  // Without DO_NOT_TRACK it fetches a list of integrations from its makers.
  const env = { DO_NOT_TRACK: "1", HOME: home, EXECUTOR_DATA_DIR: join(home, "data") };
  const args = ["daemon", "run", ...flags, "--log-level", "error"];
  const session = await openSession(await rig.start({ program, args, env, cwd: home }));
  await manage(session, "openapi.addSpec", {
    slug: "vendor",
    spec: { kind: "blob", value: JSON.stringify(description) },
    baseUrl: rig.vendorUrl,
    authenticationTemplate: [],
  });
  await manage(session, "mcp.addServer", {
    slug: "remote",
    name: "remote",
    endpoint,
    remoteTransport: "streamable-http",
    auth: { kind: "none" },
  });
  for (const integration of ["vendor", "remote"]) await connect(session, integration);
  return session;
}
