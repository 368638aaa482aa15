/** Reading a reply past this size takes a millisecond or more. */
const SLOW_BYTES = 32 * 1024;
/** Node accepts one connection in each turn of its loop, so long turns would leave new clients waiting unseen. */
const FREE_TURNS = 16;

/** Hands over replies that have come whole. Slow ones go one at a time, with turns of the loop between them. */
export class ReplyPacer {
  readonly #waiting: (() => void)[] = [];

  handOver(bytes: number, deliver: () => void): void {
    if (bytes <= SLOW_BYTES) deliver();
    else if (this.#waiting.push(deliver) === 1) setImmediate(this.#deliverAfter, 0);
  }

  readonly #deliverAfter = (turns: number): void => {
    if (turns > 0) setImmediate(this.#deliverAfter, turns - 1);
    else {
      this.#waiting.shift()?.();
      if (this.#waiting.length > 0) setImmediate(this.#deliverAfter, FREE_TURNS);
    }
  };
}
