import { ConnectaError } from "@connecta/kit";
import type { WriteAttempt, WriteReply } from "@connecta/kit/host";
import type { Log } from "../log.ts";
import type { WriteRecord } from "../store/ledger-store.ts";
import type { Store } from "../store/store.ts";
import { every, sleep, within } from "../time.ts";
import type { KeptResult, Payloads } from "./payloads.ts";
import { stillRunning } from "./refusals.ts";

/** A dead process's claim reads as unknown after this long. Live ones are renewed four times as often. */
export const LEASE_MS = 6000;
const POLL_MS = 50;

export type Send = (attempt: WriteAttempt) => Promise<WriteReply>;

interface Ticket {
  fence: number;
  idempotencyKey: string;
}

/** The writes that this process has claimed and not yet settled. */
export class Flights {
  readonly #store: Store;
  readonly #payloads: Payloads;
  readonly #log: Log;
  readonly #flying = new Map<string, Promise<KeptResult>>();
  readonly #watches = new Map<string, Promise<WriteRecord>>();
  readonly #stopRenewing: () => void;

  constructor(store: Store, payloads: Payloads, log: Log) {
    this.#store = store;
    this.#payloads = payloads;
    this.#log = log;
    this.#stopRenewing = every(LEASE_MS / 4, () => {
      if (this.#flying.size === 0) return;
      store
        .renew([...this.#flying.keys()], LEASE_MS)
        .catch((error) => log("Leases could not be renewed", error));
    });
  }

  /** Sends a claimed write and settles it. It never rejects. */
  fly(id: string, ticket: Ticket, send: Send): Promise<KeptResult> {
    const flight = this.#sendAndSettle(id, ticket, send).finally(() => this.#flying.delete(id));
    this.#flying.set(id, flight);
    return flight;
  }

  /** Waits until a write, this process's or another's, is no longer pending. */
  async landed(id: string, deadline: number): Promise<WriteRecord> {
    // One watch for all who wait, so that a storm of retries does not become a storm of reads.
    let watch = this.#watches.get(id);
    if (watch === undefined) {
      watch = this.#watch(id).finally(() => this.#watches.delete(id));
      this.#watches.set(id, watch);
    }
    const write = await within(watch, deadline - Date.now());
    if (write === undefined) throw stillRunning();
    return write;
  }

  async drain(): Promise<void> {
    while (this.#flying.size > 0) await Promise.all(this.#flying.values());
    this.#stopRenewing();
  }

  async #watch(id: string): Promise<WriteRecord> {
    for (;;) {
      await this.#flying.get(id);
      const write = (await this.#store.getWrite(id)) as WriteRecord;
      if (write.state !== "pending") return write;
      await sleep(POLL_MS);
    }
  }

  async #sendAndSettle(id: string, { fence, idempotencyKey }: Ticket, send: Send): Promise<KeptResult> {
    let result: KeptResult;
    let vendorRequestId: string | undefined;
    const onRequestId = (requestId: string): void => {
      vendorRequestId = requestId;
    };
    try {
      result = { reply: await send({ idempotencyKey, onRequestId }) };
    } catch (error) {
      if (!ConnectaError.is(error)) this.#log(`Write ${id} failed unexpectedly`, error);
      const known = ConnectaError.is(error)
        ? error
        : new ConnectaError(
            "write_outcome_unknown",
            "The connector failed while writing. The write may have happened.",
          );
      result = { error: known.toJSON() };
    }
    const state =
      result.error === undefined
        ? "succeeded"
        : result.error.code === "write_outcome_unknown"
          ? "unknown"
          : "failed";
    try {
      await this.#store.settle(id, fence, {
        state,
        vendorRequestId,
        result: await this.#payloads.sealResult(id, result),
      });
    } catch (error) {
      // The caller still gets the truth. The claim's lease lapses, so a twin finds it unknown and is not sent.
      this.#log(`Write ${id} ${state}, but that could not be recorded; it will read as unknown`, error);
    }
    return result;
  }
}
