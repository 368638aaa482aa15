import type { Random } from "../../random.ts";
import type { Books } from "../books.ts";
import { DAY } from "../objects.ts";

/** Steps that are planned in any order and then played in the order of their times. */
export class Timeline {
  readonly books: Books;
  readonly random: Random;
  readonly #today: number;
  readonly #steps: { time: number; play: () => void }[] = [];

  constructor(books: Books) {
    this.books = books;
    this.random = books.random;
    this.#today = books.now;
  }

  /** Some moment between so many days ago and so many. */
  daysAgo(most: number, least: number): number {
    return this.#today - this.random.int(Math.round(least * DAY), Math.round(most * DAY));
  }

  /** Plans a step. Later steps call what this returns to get its result. */
  at<Result>(time: number, step: () => Result): () => Result {
    // Months differ in length, so the order of steps varies with the date. Their ids must not.
    const random = this.random.fork();
    let played: { result: Result } | undefined;
    this.#steps.push({
      time,
      play: () => {
        Object.assign(this.books, { now: time, random });
        played = { result: step() };
      },
    });
    return () => {
      if (!played) throw new Error("A step of the history needs the result of a later one.");
      return played.result;
    };
  }

  play(): void {
    for (const { play } of this.#steps.sort((a, b) => a.time - b.time)) play();
    Object.assign(this.books, { now: this.#today, random: this.random });
  }
}
