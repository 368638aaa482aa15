import { ConnectaError } from "@connecta/kit";
import type { ResolvedWrite, WriteAttempt, WriteReply } from "@connecta/kit/host";
import type { Access, Caller } from "../access/pool.ts";
import { strictest } from "../access/write-rules.ts";
import { type Keys, newId } from "../keys.ts";
import type { Log } from "../log.ts";
import type { ApprovalMode, Settings } from "../settings.ts";
import {
  type ApprovalNeed,
  type ApprovalRecord,
  type Claim,
  type ClaimOutcome,
  type Intent,
  type Store,
  StoreError,
  type WriteRecord,
} from "../store/store.ts";
import { MINUTE_MS } from "../time.ts";
import { DEPLOYMENT, ownerOf } from "../vault/account.ts";
import { Flights, LEASE_MS } from "./flights.ts";
import { type KeptRequest, type KeptResult, Payloads } from "./payloads.ts";
import { anotherCallers, notRecorded, refusal, resultGone, unknownOutcome } from "./refusals.ts";

/** Raised with any change to what a fingerprint covers, together with a migration for the old ones. */
const FINGERPRINT_VERSION = 1;

export interface WriteOptions {
  reason?: string;
  key?: string;
  repeatOf?: string;
}

/** One tool call, which may make several writes. */
export interface WriteCall extends WriteOptions {
  caller: Caller;
  access: Access;
  deadline: number;
  signal?: AbortSignal;
  /** How many writes it has begun. */
  steps: number;
  done: { id: string; request: string; replayed: boolean }[];
  /** Called when a write of this call starts to wait for approval. */
  onWaiting(approval: ApprovalRecord): void;
}

type Send = (attempt: WriteAttempt) => Promise<WriteReply>;

/** Sees to it that each write is claimed before it leaves, sent at most once, and settled after. */
export class Ledger {
  readonly payloads: Payloads;
  readonly #store: Store;
  readonly #keys: Keys;
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #flights: Flights;
  #closing = false;

  constructor(store: Store, keys: Keys, settings: Settings, log: Log) {
    this.payloads = new Payloads(keys);
    this.#store = store;
    this.#keys = keys;
    this.#settings = settings;
    this.#log = log;
    this.#flights = new Flights(store, this.payloads, log);
  }

  async write(call: WriteCall, request: ResolvedWrite, send: Send): Promise<WriteReply> {
    try {
      const step = call.steps++;
      const intent = await this.#intentOf(call, request, step);
      for (;;) {
        // Looking first keeps replays from using up the connector's rate budget.
        const outcome =
          (await this.#store.findObstacle(intent)) ??
          (await this.#claimAndSend(call, request, send, intent, step));
        if (outcome.kind === "sent") return this.#answer(call, request, outcome.id, outcome.result, false);
        if (outcome.kind === "twin") return await this.#share(call, request, outcome.write);
        if (outcome.kind === "behind") await this.#flights.landed(outcome.write.id, call.deadline);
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

  async #intentOf(call: WriteCall, request: ResolvedWrite, step: number): Promise<Intent> {
    const { digest } = this.#keys;
    const caller = call.caller.name;
    // In a call of several writes, `repeatOf` is about the one in the same position.
    const repeated = call.repeatOf === undefined ? undefined : await this.#store.getWrite(call.repeatOf);
    const { connector } = call.access;
    const owner = ownerOf(connector, caller);
    // Where each caller has an account of its own, equal requests by two callers are two writes.
    const account = owner === DEPLOYMENT ? connector.account : JSON.stringify([connector.account, owner]);
    const fingerprint = `${FINGERPRINT_VERSION}:${digest(`write\n${account}\n${request.canonical}`)}`;
    const isRepeat = repeated === undefined || repeated.step === step || repeated.fingerprint === fingerprint;
    return {
      fingerprint,
      caller,
      key: call.key === undefined ? undefined : digest(`key\n${caller}\n${step}\n${call.key}`),
      repeatOf: isRepeat ? call.repeatOf : undefined,
      setsState: request.setsState,
      replayMs: this.#settings.writes.replayMinutes * MINUTE_MS,
    };
  }

  async #claimOf(call: WriteCall, request: ResolvedWrite, intent: Intent, step: number): Promise<Claim> {
    const { connector, rules } = call.access;
    const { method, path, origin } = request;
    const need = (mode: ApprovalMode): ApprovalNeed | undefined =>
      mode === "host"
        ? undefined
        : {
            mode,
            digest: this.#keys.digest(
              ["approval", mode, intent.caller, origin, intent.fingerprint].join("\n"),
            ),
          };
    const mode = rules.approvalFor(request);
    const kept: KeptRequest = {
      target: `${connector.id} (${connector.title})`,
      origin,
      method,
      path,
      ...request.display(),
      reason: call.reason,
      check: checkFor(call, request),
    };
    return {
      ...intent,
      id: newId("w"),
      pool: call.caller.pool.name,
      address: `${connector.id}.${request.tool}`,
      operation: request.operation.key,
      step,
      leaseMs: LEASE_MS,
      spending: rules.spendingFor(request),
      approvals: {
        first: need(mode),
        repeat: need(strictest([mode, rules.repeatApproval])),
        newId: newId("ap"),
        expireMs: Math.round(this.#settings.approvals.expireMinutes * MINUTE_MS),
      },
      request: await this.payloads.sealRequest(intent.caller, kept),
    };
  }

  async #claimAndSend(
    call: WriteCall,
    request: ResolvedWrite,
    send: Send,
    intent: Intent,
    step: number,
  ): Promise<Exclude<ClaimOutcome, { kind: "claimed" }> | { kind: "sent"; id: string; result: KeptResult }> {
    const claim = await this.#claimOf(call, request, intent, step);
    // The wait for the connector's budget comes first, so that nothing stands between a claim and its sending.
    const release = await call.access.admission.admit(call.deadline);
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
      const result = await this.#flights.fly(claim.id, outcome.fence, () =>
        send({ idempotencyKey: outcome.idempotencyKey }),
      );
      return { kind: "sent", id: claim.id, result };
    } finally {
      release();
    }
  }

  async #share(call: WriteCall, request: ResolvedWrite, twin: WriteRecord): Promise<WriteReply> {
    if (twin.caller !== call.caller.name) throw anotherCallers(twin);
    const write = await this.#flights.landed(twin.id, call.deadline);
    if (write.state === "unknown") throw this.#inDoubt(call, request, write.id, write.id);
    const result = write.resolvedBy === undefined ? await this.payloads.openResult(write) : undefined;
    if (result === undefined) throw resultGone(write);
    return this.#answer(call, request, write.id, result, true);
  }

  #answer(
    call: WriteCall,
    request: ResolvedWrite,
    id: string,
    result: KeptResult,
    replayed: boolean,
  ): WriteReply {
    if (result.error?.code === "write_outcome_unknown")
      throw unknownOutcome(result.error.message, id, checkFor(call, request));
    if (result.error !== undefined)
      throw new ConnectaError(result.error.code, result.error.message, result.error);
    call.done.push({ id, request: `${request.method} ${request.path}`, replayed });
    return result.reply;
  }

  #inDoubt(call: WriteCall, request: ResolvedWrite, id: string, latest: string): ConnectaError {
    return unknownOutcome(
      `Nothing was sent now: this same write was sent before (${id}), and may have happened.`,
      id,
      checkFor(call, request),
      latest,
    );
  }
}

function checkFor({ access }: WriteCall, request: ResolvedWrite): KeptRequest["check"] {
  const read = request.settlingRead();
  return read && { address: `${access.connector.id}.${read.tool}`, path: read.path };
}
