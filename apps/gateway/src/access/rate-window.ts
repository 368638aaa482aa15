/** At most `limit` events in any window of `windowMs`. */
export class RateWindow {
  #times: number[] = [];
  readonly #limit: number;
  readonly #windowMs: number;

  constructor(limit: number, windowMs: number) {
    this.#limit = limit;
    this.#windowMs = windowMs;
  }

  /** How long until the next event fits. */
  waitMs(now: number): number {
    // Once half have left the window they go, so that a generous limit costs no memory.
    const half = this.#times.length >> 1;
    if (half > 0 && (this.#times[half] as number) + this.#windowMs <= now)
      this.#times = this.#times.slice(half);
    const oldest = this.#times.at(-this.#limit);
    return oldest === undefined ? 0 : Math.max(0, oldest + this.#windowMs - now);
  }

  record(time: number): void {
    this.#times.push(time);
  }
}
