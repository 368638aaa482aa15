import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Entry, startConnectors } from "./connectors.ts";

export interface Deployment {
  /** The configuration file, through which the `connecta` command reaches this same deployment. */
  configPath: string;
  connectors: Record<string, Entry>;
  settings: { auth: { tokens: { name: string; token: string }[] }; store: string };
  token: string;
  close(): Promise<void>;
}

/** The token outlives a run, so that lines pasted into a client keep working. */
function lastingToken(home: string): string {
  const path = join(home, "token");
  if (!existsSync(path)) writeFileSync(path, `cnx_${randomBytes(24).toString("base64url")}`, { mode: 0o600 });
  return readFileSync(path, "utf8").trim();
}

/** The stand-ins start afresh each time, so the store does too: an old ledger would replay writes they never saw. */
export async function startDeployment(home: string): Promise<Deployment> {
  mkdirSync(home, { recursive: true });
  const directory = mkdtempSync(join(home, "run-"));
  const { entries, close } = await startConnectors();
  const token = lastingToken(home);
  const settings = { auth: { tokens: [{ name: "demo", token }] }, store: join(directory, "connecta.db") };
  const configPath = join(directory, "connecta.config.json");
  writeFileSync(configPath, JSON.stringify({ connectors: entries, ...settings }, undefined, 2), {
    mode: 0o600,
  });
  return {
    configPath,
    connectors: entries,
    settings,
    token,
    async close() {
      await close();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}

export function markServing(home: string, configPath: string): void {
  writeFileSync(join(home, "serving.json"), JSON.stringify({ configPath, pid: process.pid }));
}

/** The configuration file of a demo that is being served now, if there is one. */
export function servingConfig(home: string): string | undefined {
  try {
    const { configPath, pid } = JSON.parse(readFileSync(join(home, "serving.json"), "utf8"));
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    return existsSync(configPath) ? configPath : undefined;
  } catch {
    return undefined;
  }
}
