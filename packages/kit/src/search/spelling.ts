import { distance } from "fastest-levenshtein";

/** A shorter word is one slip away from too many others. */
export const SHORTEST = 5;
const LONG = 9;

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

/** One wrong, missing, extra or swapped letter, or two in a long word. The first letter is taken as right. */
export function isSlipFor(typed: string, word: string): boolean {
  const allowed = Math.min(typed.length, word.length) >= LONG ? 2 : 1;
  if (word.length < SHORTEST || typed[0] !== word[0]) return false;
  if (Math.abs(typed.length - word.length) > allowed) return false;
  return distance(typed, word) <= allowed || isSwap(typed, word);
}

/** Finds the known word that a mistyped one was meant for. */
export class Speller {
  readonly #byInitial: Map<string | undefined, string[]>;

  /** Of two words that fit, the earlier wins. */
  constructor(words: readonly string[]) {
    this.#byInitial = new Map();
    for (const word of words.filter(({ length }) => length >= SHORTEST)) {
      const list = this.#byInitial.get(word[0]);
      if (list === undefined) this.#byInitial.set(word[0], [word]);
      else list.push(word);
    }
  }

  correct(typed: string): string | undefined {
    return this.#byInitial.get(typed[0])?.find((word) => isSlipFor(typed, word));
  }
}
