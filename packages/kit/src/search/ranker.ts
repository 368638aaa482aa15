import { distance } from "fastest-levenshtein";
import { type Action, actionOf, isFiller, stem, wordsOf } from "./words.ts";

export interface Document<T> {
  item: T;
  /** How strongly each stem speaks for the item, up to 1. */
  terms: Map<string, number>;
  /** Groups of stems that each name the item in full. Covering one marks the item itself, not a relative. */
  names: string[][];
  action?: Action;
  /** A factor for how often the item is what people want. */
  prior: number;
}

export interface Ranked<T> {
  item: T;
  score: number;
  /** The query's words that matched, when some did not. */
  partly?: () => string[];
}

interface QueryTerm {
  word: string;
  term: string;
  weight: number;
}

const MAX_WORDS = 32;
/** A verb such as "open" or "issue" may also be a noun, so it counts for a little as a term. */
const VERB_WEIGHT = 0.45;
const TYPO_WEIGHT = 0.7;

function actionFactor(wanted: Action | undefined, plural: boolean, action: Action | undefined): number {
  const reading = action === "list" || action === "get";
  if (wanted === undefined)
    return action === (plural ? "list" : "get") ? 1.1 : action === "delete" ? 0.85 : 1;
  if (wanted === "get" && reading) return action === (plural ? "list" : "get") ? 1.45 : 1.25;
  if (wanted === action) return 1.45;
  if (wanted === "list" && reading) return 1.1;
  return action === undefined && wanted !== "list" && wanted !== "get" ? 1 : 0.7;
}

/** Ranks by how much of the query an item explains and how much of the item's name the query covers. */
export class Ranker<T> {
  readonly #postings = new Map<string, Document<T>[]>();
  readonly #size: number;

  constructor(documents: readonly Document<T>[]) {
    this.#size = documents.length;
    for (const document of documents) {
      for (const term of document.terms.keys()) {
        const list = this.#postings.get(term);
        if (list === undefined) this.#postings.set(term, [document]);
        else list.push(document);
      }
    }
  }

  rank(query: string): Ranked<T>[] {
    const words = [...new Set(wordsOf(query).filter((word) => !isFiller(word)))].slice(0, MAX_WORDS);
    const wanted = words.map(actionOf).find((action) => action !== undefined);
    const nouns = words.filter((word) => actionOf(word) === undefined);
    const plural = nouns.some((word) => /[^su]s$/.test(word));
    const terms = words.map((word) => this.#termFor(word));
    const asked = new Set(terms.map(({ term }) => term));

    const sums = new Map<Document<T>, number>();
    for (const { term, weight } of terms) {
      const documents = this.#postings.get(term) ?? [];
      // Between 0.4 and 1 whatever the index's size, so that scores compare across connectors.
      const rarity = 1 - (0.6 * Math.log(documents.length)) / Math.log(Math.max(this.#size, 200));
      for (const document of documents) {
        sums.set(
          document,
          (sums.get(document) ?? 0) + weight * rarity * (document.terms.get(term) as number),
        );
      }
    }

    const ranked = [...sums].map(([document, sum]): Ranked<T> => {
      let covered = 0;
      for (const name of document.names) {
        const share = name.filter((term) => asked.has(term)).length / name.length;
        covered = Math.max(covered, share * share * (name.length > 1 ? 1.15 : 1));
      }
      const matches = ({ term }: QueryTerm): boolean => document.terms.has(term);
      const complete = terms.every((term) => matches(term) || actionOf(term.word) !== undefined);
      return {
        item: document.item,
        score: sum * (0.5 + covered) * document.prior * actionFactor(wanted, plural, document.action),
        partly: complete ? undefined : () => terms.filter(matches).map(({ word }) => word),
      };
    });
    return ranked.sort((a, b) => b.score - a.score);
  }

  #termFor(word: string): QueryTerm {
    const term = stem(word);
    const isVerb = actionOf(word) !== undefined;
    if (this.#postings.has(term) || isVerb || word.length < 5 || /\d/.test(word)) {
      return { word, term, weight: isVerb ? VERB_WEIGHT : 1 };
    }
    const allowed = word.length >= 8 ? 2 : 1;
    for (let edits = 1; edits <= allowed; edits++) {
      for (const known of this.#postings.keys()) {
        const close =
          known[0] === term[0] && known.length >= 4 && Math.abs(known.length - term.length) <= edits;
        if (close && distance(known, term) === edits) return { word, term: known, weight: TYPO_WEIGHT };
      }
    }
    return { word, term, weight: 1 };
  }
}
