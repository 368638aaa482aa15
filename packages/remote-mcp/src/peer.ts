import { type Authorization, ConnectaError, type JsonObject } from "@connecta/kit";
import { type CallContext, type Effect, type Scrub, scrubber, type WriteAttempt } from "@connecta/kit/host";
import { waitToRetry } from "@connecta/kit/protocol";
import { Authorizer } from "./auth.ts";
import type { Server } from "./connector.ts";
import type { Destination } from "./egress.ts";
import { HttpLine } from "./lines/http-line.ts";
import type { Conversation, Errand, Line, Reply } from "./lines/line.ts";
import { StdioLine } from "./lines/stdio-line.ts";
import type { Challenges } from "./oauth/challenge.ts";

const DEFAULT_TIMEOUT_MS = 60_000;

export type Answer = Reply & { scrub: Scrub };

export interface Question {
  method: string;
  params: JsonObject;
  paramHeaders?: Record<string, string>;
}

/** A server as one owner has it: a line, and what to authorize it with. */
export class Peer {
  readonly #server: Server;
  readonly #line: Line;
  readonly #authorizer: Authorizer;
  readonly #onToolsChanged: () => void;
  readonly #timeoutMs: number;
  readonly #writes = new Set<Promise<unknown>>();
  #known?: { authorization: Authorization; held: readonly string[]; scrub: Scrub };
  #closed = false;

  constructor(
    server: Server,
    destination: Destination | undefined,
    challenges: Challenges,
    onToolsChanged: () => void,
  ) {
    const { title: name, directory, settings } = server;
    const { command = "", args = [], env = {}, cwd, timeoutMs = DEFAULT_TIMEOUT_MS } = settings;
    this.#server = server;
    this.#timeoutMs = timeoutMs;
    this.#authorizer = new Authorizer(server, challenges);
    this.#onToolsChanged = onToolsChanged;
    this.#line =
      destination === undefined
        ? new StdioLine({ name, program: { command, args, env, cwd, directory }, onToolsChanged })
        : new HttpLine({
            name,
            destination,
            headers: Object.fromEntries(new Headers(settings.headers)),
            onToolsChanged,
            onRefused: (head, errand) => this.#authorizer.refused(head, errand),
          });
  }

  /** A request that changes nothing, and so may be made again. */
  async read({ method, params, paramHeaders }: Question, context: CallContext): Promise<Answer> {
    const deadline = Math.min(context.deadline, Date.now() + this.#timeoutMs);
    let mayRenew = true;
    for (let attempts = 1; ; attempts++) {
      const authorization = await this.#authorizer.authorize(context);
      const errand = this.#errand("read", context, authorization, paramHeaders);
      const release = await context.admit();
      let failure: unknown;
      try {
        errand.timeoutMs = Math.max(1, deadline - Date.now());
        const conversation = await this.#open(errand);
        errand.timeoutMs = Math.max(1, deadline - Date.now());
        return { ...(await conversation.request(method, params, errand)), scrub: errand.scrub };
      } catch (error) {
        failure = error;
      } finally {
        release();
      }
      if (mayRenew && (await this.#isRenewed(failure, errand))) mayRenew = false;
      else await waitToRetry(failure, attempts, deadline, context.signal);
    }
  }

  /** Authorizes a write before it is claimed, and returns what sends it. */
  async prepareWrite(
    { method, params, paramHeaders }: Question,
    context: CallContext,
  ): Promise<{ scrub: Scrub; send(attempt: WriteAttempt): Promise<Answer> }> {
    const errand = this.#errand("write", context, await this.#authorizer.authorize(context), paramHeaders);
    const send = async ({ idempotencyKey }: WriteAttempt): Promise<Answer> => {
      const _meta = { "connecta/idempotencyKey": idempotencyKey };
      // The handshake is made of reads, so a failure in it is never an unknown outcome.
      const sending = (await this.#open(errand)).request(method, { ...params, _meta }, errand);
      this.#writes.add(sending);
      return { ...(await sending.finally(() => this.#writes.delete(sending))), scrub: errand.scrub };
    };
    return { scrub: errand.scrub, send };
  }

  /** Lets the writes under way finish first, since ending a session or a child would leave them unknown. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#writes);
    await this.#line.hangUp();
  }

  #open(errand: Errand): Promise<Conversation> {
    if (!this.#closed) return this.#line.open(errand);
    throw new ConnectaError("unavailable", `${this.#server.title} was closed. Nothing was sent; call again.`);
  }

  async #isRenewed(failure: unknown, { context, authorization }: Errand): Promise<boolean> {
    if (!ConnectaError.is(failure) || failure.code !== "auth_required") return false;
    return (await this.#authorizer.authorize(context)) !== authorization;
  }

  #errand(
    effect: Effect,
    context: CallContext,
    authorization: Authorization,
    paramHeaders?: Record<string, string>,
  ): Errand {
    if (this.#known?.authorization !== authorization || this.#known.held !== context.secrets) {
      const { secrets, preset, oauth } = this.#server;
      // A new token may be another person's, and a server may know a session by whoever began it.
      if (
        oauth &&
        this.#known &&
        this.#known.authorization.headers.authorization !== authorization.headers.authorization
      ) {
        this.#line.leaveSession?.();
        this.#onToolsChanged();
      }
      const scrub = scrubber(
        [...context.secrets, ...secrets, ...authorization.secrets],
        preset?.secrets?.patterns,
      );
      this.#known = { authorization, held: context.secrets, scrub };
    }
    // A caller's leaving does not abort a write: its outcome is still wanted.
    const signal = effect === "read" ? context.signal : undefined;
    return {
      context,
      authorization,
      scrub: this.#known.scrub,
      effect,
      timeoutMs: this.#timeoutMs,
      signal,
      paramHeaders,
    };
  }
}
