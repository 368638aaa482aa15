import { ConnectaError } from "@connecta/kit";
import type { CallAdmission } from "@connecta/kit/host";
import { sleep } from "../time.ts";

/** A longer wait is the caller's to make. */
const MAX_WAIT_MS = 10_000;
const MAX_QUEUE = 1000;

/** At most `limit` events in any window of `windowMs`. */
export class RateWindow {
  readonly #times: number[] = [];
  readonly #limit: number;
  readonly #windowMs: number;
  #oldest = 0;

  constructor(limit: number, windowMs: number) {
    this.#limit = limit;
    this.#windowMs = windowMs;
  }

  /** How long until the next event fits. */
  waitMs(now: number): number {
    return this.#times.length < this.#limit
      ? 0
      : Math.max(0, (this.#times[this.#oldest] as number) + this.#windowMs - now);
  }

  record(time: number): void {
    if (this.#times.length < this.#limit) {
      this.#times.push(time);
      return;
    }
    this.#times[this.#oldest] = time;
    this.#oldest = (this.#oldest + 1) % this.#limit;
  }
}

/** One connector's budget, so that a vendor which hangs or limits us holds up only its own calls. */
export class Admission {
  readonly #subject: string;
  readonly #units: string;
  readonly #maxConcurrent: number;
  readonly #rate?: RateWindow;
  readonly #queue = new Set<() => void>();
  #running = 0;

  constructor(subject: string, budget: CallAdmission | false, units = "requests (callAdmission)") {
    const { maxConcurrent = Number.POSITIVE_INFINITY, rate } = budget || {};
    this.#subject = subject;
    this.#units = units;
    this.#maxConcurrent = maxConcurrent;
    this.#rate = rate && new RateWindow(rate.requests, rate.perMs);
  }

  /** Waits for a place, and returns the function that gives it back. Calling that twice is harmless. */
  async admit(deadline: number): Promise<() => void> {
    const giveUpAt = Math.min(deadline, Date.now() + MAX_WAIT_MS);
    if (this.#running < this.#maxConcurrent) this.#running++;
    else await this.#queueUp(giveUpAt);

    let held = true;
    const release = (): void => {
      if (!held) return;
      held = false;
      const [next] = this.#queue;
      if (next === undefined) this.#running--;
      else next();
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

  #queueUp(giveUpAt: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const refuse = (): void => reject(this.#busy(`is already running its ${this.#maxConcurrent}`, 1000));
      if (this.#queue.size >= MAX_QUEUE) return refuse();
      const wake = (): void => {
        this.#queue.delete(wake);
        clearTimeout(timer);
        resolve();
      };
      const timer = setTimeout(() => {
        this.#queue.delete(wake);
        refuse();
      }, giveUpAt - Date.now());
      this.#queue.add(wake);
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
