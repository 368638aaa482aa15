import { ConnectaError } from "@connecta/kit";
import type { CallAdmission } from "@connecta/kit/host";
import { sleep } from "../time.ts";
import { RateWindow } from "./rate-window.ts";
import { Shares } from "./shares.ts";
import { Turns, type Waiter } from "./turns.ts";

/** A longer wait is the caller's to make. */
const MAX_WAIT_MS = 10_000;
const MAX_QUEUE = 1000;

/** Spread out, so that those refused together do not come back together. */
export const spreadRetryMs = (): number => 1000 + Math.floor(Math.random() * 1000);

/** One connector's budget, so that a vendor which hangs or limits us holds up only its own calls. */
export class Admission {
  readonly #subject: string;
  readonly #units: string;
  readonly #maxConcurrent: number;
  readonly #rate?: RateWindow;
  readonly #queue = new Turns(MAX_QUEUE);
  /** Set where no one caller may have every place. */
  #shares?: Shares;
  #running = 0;

  constructor(subject: string, budget: CallAdmission | false, units = "requests (callAdmission)") {
    const { maxConcurrent = Number.POSITIVE_INFINITY, rate } = budget || {};
    this.#subject = subject;
    this.#units = units;
    this.#maxConcurrent = maxConcurrent;
    this.#rate = rate && new RateWindow(rate.requests, rate.perMs);
  }

  /** A program can keep its place for a whole answer's time, so some are always left for other callers. */
  static forPrograms(maxConcurrent: number): Admission {
    const admission = new Admission("The gateway", { maxConcurrent }, "programs");
    admission.#shares = new Shares(maxConcurrent);
    return admission;
  }

  /** Waits for a place, and returns the function that gives it back. Calling that twice is harmless. */
  async admit(caller: string, deadline: number): Promise<() => void> {
    const giveUpAt = Math.min(deadline, Date.now() + MAX_WAIT_MS);
    if (this.#hasRoom(caller)) this.#take(caller);
    else await this.#queueUp(caller, giveUpAt);

    let held = true;
    const release = (): void => {
      if (!held) return;
      held = false;
      this.#running--;
      this.#shares?.give(caller);
      while (this.#running < this.#maxConcurrent && this.#queue.wakeNext(this.#hasRoom));
    };
    if (this.#rate === undefined) return release;
    const now = Date.now();
    const wait = this.#rate.waitMs(now);
    if (wait > 0 && now + wait > giveUpAt) {
      release();
      throw this.#busy("has used up its rate budget of", wait);
    }
    this.#rate.record(now + wait);
    if (wait > 0) await sleep(wait);
    return release;
  }

  readonly #hasRoom = (caller: string): boolean =>
    this.#running < this.#maxConcurrent && this.#shares?.hasRoom(caller) !== false;

  #take(caller: string): void {
    this.#running++;
    this.#shares?.take(caller);
  }

  #queueUp(caller: string, giveUpAt: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const waiter: Waiter = {
        wake: () => {
          clearTimeout(timer);
          this.#take(caller);
          resolve();
        },
        refuse: () => {
          clearTimeout(timer);
          this.#queue.remove(caller, waiter);
          reject(this.#busy(`is already running its ${this.#maxConcurrent}`, spreadRetryMs()));
        },
      };
      const timer = setTimeout(waiter.refuse, giveUpAt - Date.now());
      this.#queue.add(caller, waiter);
    });
  }

  #busy(state: string, retryAfterMs: number): ConnectaError {
    return new ConnectaError(
      "rate_limited",
      `${this.#subject} ${state} ${this.#units}. Nothing was sent; wait and call again.`,
      { retryAfterMs },
    );
  }
}
