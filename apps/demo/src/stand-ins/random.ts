const ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** A seeded source for made-up data. Not for anything that must be hard to guess. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    // A counter put through a 32-bit mixer, so that neighbouring seeds share nothing visible.
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (max - min + 1));
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  text(length: number, alphabet: string = ALPHANUMERIC): string {
    return Array.from({ length }, () => this.pick(alphabet)).join("");
  }

  /** A source of its own, whose values do not depend on how much is later drawn from this one. */
  fork(): Random {
    return new Random(this.int(0, 2 ** 32 - 1));
  }
}
