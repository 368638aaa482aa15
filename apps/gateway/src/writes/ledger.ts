import { ConnectaError } from "@connecta/kit";
import type { ResolvedWrite, WriteReply } from "@connecta/kit/host";
import type { Keys } from "../keys.ts";
import type { Log } from "../log.ts";
import type { Settings } from "../settings.ts";
import type { ClaimOutcome, Intent, WriteRecord } from "../store/ledger-store.ts";
import { type Store, StoreError } from "../store/store.ts";
import { Claims, checkFor } from "./claims.ts";
import { Flights, type Send } from "./flights.ts";
import { type KeptResult, Payloads } from "./payloads.ts";
import { anotherCallers, notRecorded, refusal, resultGone, unknownOutcome } from "./refusals.ts";
import { mayWriteSeveral, type WriteCall } from "./write-call.ts";

/** Sees to it that each write is claimed before it leaves, sent at most once, and settled after. */
export class Ledger {
  readonly payloads: Payloads;
  readonly claims: Claims;
  readonly #store: Store;
  readonly #log: Log;
  readonly #flights: Flights;
  #closing = false;

  constructor(store: Store, keys: Keys, settings: Settings, log: Log) {
    this.payloads = new Payloads(keys);
    this.claims = new Claims(store, keys, settings, this.payloads);
    this.#store = store;
    this.#log = log;
    this.#flights = new Flights(store, this.payloads, log);
  }

  async write(call: WriteCall, request: ResolvedWrite, send: Send): Promise<WriteReply> {
    try {
      const step = call.begun++;
      const intent = await this.claims.intentOf(call, request, step);
      for (;;) {
        // Looking first keeps replays from using up the connector's rate budget.
        const outcome =
          (await this.#store.findObstacle(intent)) ??
          (await this.#claimAndSend(call, request, send, intent, step));
        if (outcome.kind === "sent") return this.#answer(call, request, outcome.id, outcome.result, false);
        if (outcome.kind === "twin") {
          const shared = await this.#share(call, request, outcome.write);
          if (shared !== undefined) return shared;
        } else if (outcome.kind === "behind") await this.#flights.landed(outcome.write.id, call.deadline);
        else if (outcome.kind === "unknown")
          throw this.#inDoubt(call, request, outcome.write.id, outcome.latest);
        else {
          if (outcome.kind === "needs_approval" && outcome.isNew) call.onWaiting(outcome.approval);
          throw refusal(outcome);
        }
      }
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#log(`A write was refused, because ${error.message}`);
      throw notRecorded(error);
    }
  }

  /** Lets no further call begin to write, and waits for those that have. */
  async drain(calls: Promise<unknown>): Promise<void> {
    this.#closing = true;
    await calls;
    await this.#flights.drain();
  }

  async #claimAndSend(
    call: WriteCall,
    request: ResolvedWrite,
    send: Send,
    intent: Intent,
    step: number,
  ): Promise<Exclude<ClaimOutcome, { kind: "claimed" }> | { kind: "sent"; id: string; result: KeptResult }> {
    const claim = await this.claims.claimOf(call, request, intent, step);
    // The wait for the connector's budget comes first, so that nothing stands between a claim and its sending.
    const release = await call.access.admission.admit(call.caller.name, call.deadline);
    try {
      // A call that has begun to write is seen through; one that has not can still stop cleanly.
      if (step === 0 && this.#closing)
        throw new ConnectaError(
          "unavailable",
          "The gateway is shutting down. Nothing was sent; call again shortly.",
        );
      if (step === 0 && call.signal?.aborted)
        throw new ConnectaError("unavailable", "The call was cancelled. Nothing was sent.");
      const outcome = await this.#store.claim(claim);
      if (outcome.kind !== "claimed") return outcome;
      const result = await this.#flights.fly(claim.id, outcome, send);
      return { kind: "sent", id: claim.id, result };
    } finally {
      release();
    }
  }

  /** Undefined if the twin turns out to have failed and left nothing to share. */
  async #share(call: WriteCall, request: ResolvedWrite, twin: WriteRecord): Promise<WriteReply | undefined> {
    const own = twin.caller === call.caller.name;
    if (!own && call.step === undefined) throw anotherCallers(twin);
    const write = await this.#flights.landed(twin.id, call.deadline);
    if (write.state === "unknown") throw this.#inDoubt(call, request, write.id, write.id);
    const result = own && write.resolvedBy === undefined ? await this.payloads.openResult(write) : undefined;
    if (result !== undefined) return this.#answer(call, request, write.id, result, true);
    if (write.state === "failed") return undefined;
    const unfinished = request.method !== "CALL" && mayWriteSeveral(call.access, request.tool);
    if (!unfinished) call.confirmed = write.id;
    throw own ? resultGone(write, unfinished) : anotherCallers(write);
  }

  #answer(
    call: WriteCall,
    request: ResolvedWrite,
    id: string,
    result: KeptResult,
    replayed: boolean,
  ): WriteReply {
    if (result.error?.code === "write_outcome_unknown")
      throw unknownOutcome(result.error.message, id, call.access, checkFor(call, request));
    if (result.error !== undefined)
      throw new ConnectaError(result.error.code, result.error.message, result.error);
    call.done.push({ id, request: `${request.method} ${request.path}`, replayed });
    return result.reply;
  }

  #inDoubt(call: WriteCall, request: ResolvedWrite, id: string, latest: string): ConnectaError {
    return unknownOutcome(
      `Nothing was sent now: this same write was sent before (${id}), and may have happened.`,
      id,
      call.access,
      checkFor(call, request),
      latest,
    );
  }
}
