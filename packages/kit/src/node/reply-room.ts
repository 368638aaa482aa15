/** A reply up to this size is not counted. */
const SMALL_BYTES = 256 * 1024;
const TOTAL_BYTES = 24 * 1024 * 1024;

export interface Arrival {
  readonly origin: string;
  resume(): void;
}

/**
 * The memory for large replies that are still arriving. Past it they wait in their sockets, all but the oldest from
 * each origin: so some reply always finishes, and a vendor that stalls holds up no other's.
 */
export class ReplyRoom {
  /** Oldest first. */
  readonly #held = new Map<Arrival, number>();
  readonly #waiting = new Set<Arrival>();
  #free = TOTAL_BYTES;

  /** Notes how much has come. False if the reply should now pause, until it is resumed. */
  fill(arrival: Arrival, bytes: number): boolean {
    if (bytes <= SMALL_BYTES) return true;
    this.#free -= bytes - (this.#held.get(arrival) ?? 0);
    this.#held.set(arrival, bytes);
    if (this.#free > 0 || this.#oldestFrom(arrival.origin) === arrival) return true;
    this.#waiting.add(arrival);
    return false;
  }

  leave(arrival: Arrival): void {
    const bytes = this.#held.get(arrival);
    if (bytes === undefined) return;
    this.#free += bytes;
    this.#held.delete(arrival);
    this.#waiting.delete(arrival);
    // Later, since undici has one parser, which is still inside this reply.
    if (this.#waiting.size > 0) setImmediate(() => this.#wake(arrival.origin));
  }

  #wake(origin: string): void {
    const next = this.#free > 0 ? [...this.#waiting] : [this.#oldestFrom(origin)];
    for (const arrival of next) if (arrival !== undefined && this.#waiting.delete(arrival)) arrival.resume();
  }

  #oldestFrom(origin: string): Arrival | undefined {
    for (const arrival of this.#held.keys()) if (arrival.origin === origin) return arrival;
    return undefined;
  }
}
