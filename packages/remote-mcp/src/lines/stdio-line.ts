import { ConnectaError, isObject, type JsonObject, shorten } from "@connecta/kit";
import { type Effect, SendFailure } from "@connecta/kit/host";
import { sendError, stringifyJson, unreadableError } from "@connecta/kit/protocol";
import { startChild } from "#child";
import { BackOff } from "../back-off.ts";
import type { Child, Program } from "./child.ts";
import {
  type Conversation,
  cancellationOf,
  type Errand,
  type Line,
  MAX_REPLY_BYTES,
  overhear,
  parseMessages,
  type Reply,
  replyIn,
  requestOf,
  shakeHands,
} from "./line.ts";

/** A child that ran this long was not crashing, so the next one starts at once. */
const HEALTHY_MS = 30_000;
/** One that lets this many requests in a row time out, and says nothing at all, is stuck. */
const MAX_SILENCES = 3;

export interface StdioEndpoint {
  name: string;
  program: Program;
  onToolsChanged(): void;
}

interface Pending {
  effect: Effect;
  settle(outcome: Reply | ConnectaError): void;
}

/** JSON leaves these line ends unescaped, and some servers' readers split on them. */
const lineOf = (message: JsonObject): string =>
  stringifyJson(message).replace(
    /[\u0085\u2028\u2029]/g,
    (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** One run of the program. */
class Run implements Conversation {
  version?: string;
  stopping = false;
  /** From its first call on, what it writes may quote arguments or results. */
  called = false;
  readonly #endpoint: StdioEndpoint;
  readonly #child: Child;
  readonly #pending = new Map<unknown, Pending>();
  #nextId = 0;
  #silences = 0;

  constructor(endpoint: StdioEndpoint, onEnd: (cause: string, stderr: string) => void) {
    this.#endpoint = endpoint;
    const events = {
      onLine: (line: string): void => {
        // Many servers log to standard output. What is not JSON is passed over.
        for (const message of parseMessages(line)) if (isObject(message)) this.#take(message);
      },
      onEnd: (cause: string, stderr: string): void => {
        onEnd(cause, stderr);
        for (const { effect, settle } of this.#pending.values()) {
          settle(
            effect === "write"
              ? unreadableError(endpoint.name, effect, `${cause} before it answered`)
              : new ConnectaError("unavailable", `${endpoint.name} ${cause}. The operator's log has more.`),
          );
        }
      },
    };
    this.#child = startChild(endpoint.program, events, MAX_REPLY_BYTES);
  }

  request(method: string, params: JsonObject, { effect, timeoutMs, signal }: Errand): Promise<Reply> {
    const id = ++this.#nextId;
    this.called ||= method === "tools/call";
    const failure = (reason: SendFailure["reason"], left: boolean): ConnectaError =>
      sendError(this.#endpoint.name, effect, new SendFailure(reason, left), MAX_REPLY_BYTES);
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw failure("cancelled", false);
      if (!this.#child.write(lineOf(requestOf(id, method, params, this.version))))
        throw failure("unreachable", false);
      const settle: Pending["settle"] = (outcome) => {
        this.#pending.delete(id);
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        if (ConnectaError.is(outcome)) reject(outcome);
        else resolve(outcome);
      };
      const giveUp = (reason: "cancelled" | "timeout"): void => {
        settle(failure(reason, true));
        // A write is left to finish.
        if (effect === "read") this.#child.write(lineOf(cancellationOf(id)));
        if (reason === "timeout") this.#noteSilence();
      };
      const cancel = (): void => giveUp("cancelled");
      const timer = setTimeout(giveUp, timeoutMs, "timeout");
      signal?.addEventListener("abort", cancel);
      this.#pending.set(id, { effect, settle });
    });
  }

  async notify(method: string): Promise<void> {
    this.#child.write(lineOf({ jsonrpc: "2.0", method }));
  }

  stop(): Promise<void> {
    this.stopping = true;
    return this.#child.stop();
  }

  #take(message: JsonObject): void {
    this.#silences = 0;
    const reply = replyIn(message);
    if (reply !== undefined) this.#pending.get(message.id)?.settle(reply);
    const answer = overhear(message, this.#endpoint.onToolsChanged);
    if (answer !== undefined) this.#child.write(lineOf(answer));
  }

  #noteSilence(): void {
    if (++this.#silences >= MAX_SILENCES && this.#pending.size === 0) void this.stop();
  }
}

/** One child process for all callers, started when it is first needed and again after it ends. */
export class StdioLine implements Line {
  readonly #endpoint: StdioEndpoint;
  readonly #backOff = new BackOff();
  #present?: { run: Run; ready: Promise<Conversation> };

  constructor(endpoint: StdioEndpoint) {
    this.#endpoint = endpoint;
  }

  open(errand: Errand): Promise<Conversation> {
    if (this.#present?.run.stopping) throw this.#down("is being stopped", 1000);
    if (this.#present !== undefined) return this.#present.ready;
    if (this.#backOff.waitMs > 0) throw this.#down("keeps stopping", this.#backOff.waitMs);
    const run = this.#start(errand);
    // The earlier era first: its servers may exit on a request that comes before `initialize`.
    const ready = shakeHands(this.#endpoint.name, run, ["legacy", "modern"], errand).then(
      () => run,
      async (error) => {
        await run.stop();
        throw error;
      },
    );
    this.#present = { run, ready };
    return ready;
  }

  async hangUp(): Promise<void> {
    await this.#present?.run.stop();
  }

  #start({ context, scrub }: Errand): Run {
    const { name, onToolsChanged } = this.#endpoint;
    const startedAt = Date.now();
    try {
      const run: Run = new Run(this.#endpoint, (cause, stderr) => {
        this.#present = undefined;
        if (Date.now() - startedAt >= HEALTHY_MS) this.#backOff.reset();
        this.#backOff.fail();
        // The next run may be of a newer program.
        onToolsChanged();
        const last = run.called ? "" : stderr.trim();
        const said = last && ` It last wrote: ${JSON.stringify(shorten(scrub(last), 4000))}`;
        if (!run.stopping) context.log?.(`${name} ${cause}.${said}`);
      });
      return run;
    } catch (error) {
      if (ConnectaError.is(error)) throw error;
      this.#backOff.fail();
      throw this.#down(`could not be started (${(error as { code?: string }).code})`, this.#backOff.waitMs);
    }
  }

  #down(state: string, retryAfterMs: number): ConnectaError {
    const message = `${this.#endpoint.name} ${state}. Nothing was sent; try again shortly.`;
    return new ConnectaError("unavailable", message, { retryAfterMs });
  }
}
