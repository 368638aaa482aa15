import { hash } from "node:crypto";

/** Seeded choices. Each subject has dice of its own, so its fate does not depend on the order of events. */
export class Dice {
  readonly #subject: string;
  #rolls = 0;

  constructor(seed: number, subject: string) {
    this.#subject = `${seed} ${subject}`;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return hash("sha256", `${this.#subject} ${this.#rolls++}`, "buffer").readUInt32BE() % limit;
  }

  pick<Choice extends string>(weights: Record<Choice, number>): Choice {
    const lots = Object.entries<number>(weights).flatMap(([choice, weight]) => Array(weight).fill(choice));
    return lots[this.below(lots.length)];
  }
}
