import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "../../../apps/gateway/test/free-port.ts";

/** With characters that a URL must escape. */
export const PASSWORD = "pw/of@the:cluster#0123456789";

function programs(): string {
  const found = globSync("/usr/lib/postgresql/*/bin/initdb").sort().at(-1);
  const directory = process.env.CONNECTA_POSTGRES_BIN ?? (found && dirname(found));
  if (!directory)
    throw new Error(
      "Install Debian's postgresql package, or set CONNECTA_POSTGRES_BIN to the folder of initdb.",
    );
  return directory;
}

/** PostgreSQL does not run as root. */
function account(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

/** A PostgreSQL server of our own, in a temporary folder and on a free loopback port. */
export class Cluster implements AsyncDisposable {
  readonly port: number;
  readonly #programs = programs();
  readonly #account = account();
  readonly #directory = mkdtempSync(join(tmpdir(), "connecta-postgres-"));
  readonly #data = join(this.#directory, "data");
  readonly #settings: string[];
  readonly #launch = { ...this.#account, cwd: this.#directory, env: { LC_ALL: "C" } };
  #server?: ChildProcess;
  #databases = 0;

  /** `settings` are the server's, as in `fsync=off`. */
  static async start(...settings: string[]): Promise<Cluster> {
    const cluster = new Cluster(await freePort(), settings);
    const passwordFile = join(cluster.#directory, "password");
    writeFileSync(passwordFile, PASSWORD);
    const args = ["-D", cluster.#data, "-U", "connecta", `--pwfile=${passwordFile}`, "--auth=scram-sha-256"];
    const plain = ["--encoding=UTF8", "--no-locale", "--no-sync"];
    await promisify(execFile)(join(cluster.#programs, "initdb"), [...args, ...plain], cluster.#launch);
    await cluster.resume();
    return cluster;
  }

  private constructor(port: number, settings: string[]) {
    this.port = port;
    this.#settings = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
    if (this.#account) chownSync(this.#directory, this.#account.uid, this.#account.gid);
    process.once("exit", this.#abandon);
  }

  get pid(): number {
    return this.#server?.pid as number;
  }

  urlOf(database: string): string {
    return `postgres://connecta:${encodeURIComponent(PASSWORD)}@127.0.0.1:${this.port}/${database}`;
  }

  /** Returns the URL of a new, empty database. */
  async database(): Promise<string> {
    const name = `store_${++this.#databases}`;
    await query(this.urlOf("postgres"), `CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  /** `immediate` is a crash: nothing more is written, and the next start recovers from the log. */
  async stop(mode: "fast" | "immediate"): Promise<void> {
    const server = this.#server;
    if (server?.kill(mode === "fast" ? "SIGINT" : "SIGQUIT")) await once(server, "exit");
  }

  /** The server is our own child, so whatever interrupts this process's group ends it too. */
  async resume(): Promise<void> {
    const args = ["-D", this.#data, ...this.#settings.flatMap((setting) => ["-c", setting])];
    const server = spawn(join(this.#programs, "postgres"), args, {
      ...this.#launch,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#server = server;
    let log = "";
    await new Promise<void>((resolve, reject) => {
      server.on("error", reject).on("close", () => reject(new Error(`PostgreSQL did not start.\n${log}`)));
      server.stderr.on("data", (chunk) => {
        log = log.slice(-2000) + chunk;
        if (log.includes("ready to accept connections")) resolve();
      });
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    process.off("exit", this.#abandon);
    await this.stop("immediate");
    await rm(this.#directory, { recursive: true, force: true });
  }

  readonly #abandon = (): void => void this.#server?.kill("SIGQUIT");
}

/** Runs SQL on a connection of its own. */
export async function query(url: string, sql: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
