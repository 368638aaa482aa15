import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

const START_MS = 60_000;
/** Linux reports CPU time in hundredths of a second. */
const TICK_MICROS = 10_000;

/** Lets a server report its own usage, to the microsecond and on any system. It runs only when asked. */
const PROBE = `data:text/javascript,${encodeURIComponent(
  `process.on("message", (asked) => {
     if (asked === "usage") return process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss(), peak: process.resourceUsage().maxRSS });
     gc();
     setTimeout(() => (gc(), process.send(process.memoryUsage())), 50);
   });
   process.on("disconnect", () => process.exit(1));
   process.channel.unref();`,
)}`;

/** The `connecta` command turns Node's compile cache on, in this folder. Every process here gets it, the peers too. */
export const CACHED = { NODE_COMPILE_CACHE: join(tmpdir(), "node-compile-cache") };

export interface Launch {
  /** A program to run in Node's place. It has `cpuMicros`, on Linux, and no `usage`. */
  program?: string;
  /** Node's arguments, or the program's. */
  args: string[];
  env?: Record<string, string>;
  cwd?: string;
  /** A command that runs Node, such as a shell that sets a limit first. */
  through?: string[];
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A process that serves on loopback and prints its URL once it does. */
export class ServerProcess {
  url = "";
  /** From the spawn to the line with the URL. */
  startMs = 0;
  stderr = "";
  readonly #isNode: boolean;
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;

  static async start(launch: Launch): Promise<ServerProcess> {
    const began = performance.now();
    const server = new ServerProcess(launch);
    const lines = createInterface(server.#child.stdout as Readable);
    server.url = await new Promise((resolve) => {
      AbortSignal.timeout(START_MS).onabort = () => resolve("");
      const ended = (): void => resolve("");
      server.#closed.then(ended, ended);
      lines.on("line", (line) => {
        const rest = /http:\/\/(?:127\.0\.0\.1|localhost):(\S+)/.exec(line)?.[1];
        if (rest !== undefined) resolve(`http://127.0.0.1:${rest}`);
      });
    });
    server.startMs = performance.now() - began;
    if (server.url !== "") return server;
    await server.stop("SIGKILL");
    throw new Error(`${launch.program ?? "node"} ${launch.args.join(" ")} did not start.\n${server.stderr}`);
  }

  private constructor({ program, args, env, cwd, through = [] }: Launch) {
    this.#isNode = program === undefined;
    const runner = program === undefined ? [process.execPath, "--import", PROBE] : [program];
    const [command = "", ...rest] = [...through, ...runner, ...args];
    const child = spawn(command, rest, {
      cwd,
      env: { PATH: process.env.PATH, ...CACHED, ...env },
      stdio: ["ignore", "pipe", "pipe", this.#isNode ? "ipc" : "ignore"],
    });
    running.add(child);
    child.stderr?.on("data", (chunk) => {
      this.stderr += chunk;
    });
    this.#child = child;
    this.#closed = once(child, "close").finally(() => running.delete(child));
  }

  get alive(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** User plus system time of all its threads so far, and its resident memory. */
  async usage(): Promise<{ cpuMicros: number; rssBytes: number; peakBytes: number }> {
    if (!this.alive) throw new Error(`The server has ended.\n${this.stderr}`);
    this.#child.send("usage");
    const [{ user, system, rss, peak }] = await once(this.#child, "message");
    return { cpuMicros: user + system, rssBytes: rss, peakBytes: peak * 1024 };
  }

  /** What its main thread still holds after a full collection. It must have been started with --expose-gc. */
  async liveBytes(): Promise<number> {
    this.#child.send("collect");
    const [{ heapUsed, external }] = await once(this.#child, "message");
    return heapUsed + external;
  }

  async cpuMicros(): Promise<number> {
    if (this.#isNode || !this.alive) return (await this.usage()).cpuMicros;
    const stat = readFileSync(`/proc/${this.#child.pid}/stat`, "utf8");
    const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12);
    return (Number(user) + Number(system)) * TICK_MICROS;
  }

  async stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM"): Promise<void> {
    this.#child.kill(signal);
    await this.#closed;
  }
}
