import { LIGHT_WEIGHT, type Query, queryOf, type Term, termOf } from "./query.ts";
import { SHORTEST, Speller } from "./spelling.ts";
import { type Mention, vendorMention } from "./vendor-mention.ts";
import { ACTIONS, type Action, type Verb } from "./verbs.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { isLight, stemOf } from "./words.ts";

/** One way to name an item in full. A request that covers it means the item itself, and not a relative. */
export interface Name {
  forms: string[];
  /** Up to 1, for the item's own name. */
  strength: number;
  /** The verb that goes with it, where a phrase has one. */
  verb?: Verb;
}

export interface Document<T> {
  item: T;
  /** How strongly each form speaks for the item, up to 1. */
  terms: Map<string, number>;
  names: Name[];
  action: Action;
  /** Added to the score, for how often the item is what people want. */
  prior: number;
}

export interface Ranked<T> {
  item: T;
  /** Positive, and comparable between rankers: twice the score is about twice as likely. */
  score: number;
}

/** The part of a term's weight that a relative earns: "deploy" for "deployment". */
const STEM_SHARE = 0.65;
const TYPO_WEIGHT = 0.8;
/** For a whole name, by the focus of its words in the request. */
const NAME_BONUS = [0.6, 0.85, 1.1, 1.1];
/** For each word of a whole name of several: "connected account" says more than its words apart. */
const COMPOUND_BONUS = 0.15;
/** What is left of a name's bonus when the call does not do what was asked. */
const MISFIT_SHARE = 0.65;
/** And when its phrase has another verb: "search commits" is not "show commits". */
const OTHER_VERB_SHARE = 0.8;
/** In a name's flags, above the two bits of focus. */
const PLURAL = 4;
const INTENT_BONUS = 0.8;
const NUMBER_BONUS = 0.15;

interface IndexedName extends Omit<Name, "forms"> {
  document: number;
}

/** Flat rows of numbers: a search walks thousands of them, and must allocate nothing for each. */
interface Postings {
  /** Document, weight. */
  documents: number[];
  /** Name, the term's share of the name, what the term gains when the name is whole. */
  names: number[];
}

/**
 * Scores an item by the words of the request that it explains, how much of one of its names the request covers,
 * whether it does what the verb asks, and its prior. A word's rarity is left out on purpose: "spreadsheet" is the
 * commonest word of the one connector that it points to, and scores must compare between connectors.
 */
export class Ranker<T> {
  readonly #items: T[];
  /** By document: its place in ACTIONS, and its prior. */
  readonly #actions: Uint8Array;
  readonly #priors: Float64Array;
  readonly #names: IndexedName[] = [];
  readonly #forms = new Map<string, Postings>();
  readonly #stems = new Map<string, Postings>();
  readonly #speller: Speller;
  readonly #mention: (query: Query) => Mention;
  // Working space, all zero between searches.
  readonly #explained: Float64Array;
  readonly #named: Float64Array;
  readonly #covered: Float64Array;
  readonly #gained: Float64Array;
  readonly #flags: Uint8Array;

  constructor(documents: readonly Document<T>[], vocabulary: Vocabulary = {}) {
    const stems = new Map<string, string>();
    const stem = (form: string): string =>
      stems.get(form) ?? (stems.set(form, stemOf(form)).get(form) as string);
    this.#items = documents.map(({ item }) => item);
    this.#actions = Uint8Array.from(documents, ({ action }) => ACTIONS.indexOf(action));
    this.#priors = Float64Array.from(documents, ({ prior }) => prior);
    for (const [index, document] of documents.entries()) this.#add(index, document, stem);
    const uses = (form: string): number => this.#forms.get(form)?.documents.length ?? 0;
    this.#speller = new Speller([...this.#forms.keys()].sort((a, b) => uses(b) - uses(a)));
    this.#mention = vendorMention(vocabulary);
    this.#explained = new Float64Array(documents.length);
    this.#named = new Float64Array(documents.length);
    this.#covered = new Float64Array(this.#names.length);
    this.#gained = new Float64Array(this.#names.length);
    this.#flags = new Uint8Array(this.#names.length);
  }

  #add(document: number, { terms, names }: Document<T>, stem: (form: string) => string): void {
    const byStem = new Map<string, number>();
    for (const [form, weight] of terms) {
      postingsIn(this.#forms, form).documents.push(document, weight);
      byStem.set(stem(form), Math.max(byStem.get(stem(form)) ?? 0, weight));
    }
    for (const [key, weight] of byStem) postingsIn(this.#stems, key).documents.push(document, weight);
    for (const { forms, strength, verb } of names) {
      const name = this.#names.push({ document, strength, verb }) - 1;
      const sizeOf = (form: string): number => (isLight(form) ? LIGHT_WEIGHT : 1);
      const size = Math.max(
        1,
        forms.reduce((sum, form) => sum + sizeOf(form), 0),
      );
      for (const form of forms) {
        const share = sizeOf(form) / size;
        const gain = (has = 0): number =>
          Math.max(0, strength - has) + (forms.length > 1 ? COMPOUND_BONUS : 0);
        postingsIn(this.#forms, form).names.push(name, share, gain(terms.get(form)));
        postingsIn(this.#stems, stem(form)).names.push(name, share, gain(byStem.get(stem(form))));
      }
    }
  }

  /** The best `limit` items that `accepts` lets through, best first. It is asked only of those that would place. */
  rank(text: string, limit: number, accepts: (item: T) => boolean): Ranked<T>[] {
    const query = queryOf(text);
    const mention = this.#mention(query);
    const matched = this.#match(query, this.#spelled(mention.terms));
    const best: Ranked<T>[] = [];
    const [explained, named, actions, priors] = [this.#explained, this.#named, this.#actions, this.#priors];
    const fits = ACTIONS.map(
      (action) =>
        INTENT_BONUS * query.intent[action] - (query.identifies && action === "list" ? NUMBER_BONUS : 0),
    );
    try {
      for (let index = 0; index < explained.length; index++) {
        const prior = priors[index] as number;
        // A light word alone is no match, but a vendor's name brings up its usual calls.
        if (matched[index] === 0 && !(mention.named && prior > 0)) continue;
        const fit = fits[actions[index] as number] as number;
        const score = (explained[index] as number) + (named[index] as number) + fit + prior;
        if (best.length === limit && score <= (best[limit - 1] as Ranked<T>).score) continue;
        const item = this.#items[index] as T;
        if (!accepts(item)) continue;
        let place = Math.min(best.length, limit - 1);
        for (; place > 0 && (best[place - 1] as Ranked<T>).score < score; place--)
          best[place] = best[place - 1] as Ranked<T>;
        best[place] = { item, score };
      }
    } finally {
      explained.fill(0);
      named.fill(0);
    }
    for (const ranked of best) ranked.score = Math.exp(ranked.score + mention.bonus);
    return best;
  }

  /** The request's words that an item has, when it lacks some. */
  partly(text: string, item: T): string[] | undefined {
    const has = ({ stem }: Term): boolean =>
      this.#stems.get(stem)?.documents.some((value, at) => at % 2 === 0 && this.#items[value] === item) ??
      false;
    const query = queryOf(text);
    const terms = this.#spelled(this.#mention(query).terms).filter(({ weight }) => weight > 0.5);
    return terms.every(has) ? undefined : terms.filter(has).map(({ word }) => word);
  }

  #spelled(terms: Term[]): Term[] {
    return terms.map((term) => {
      if (term.weight < 1 || term.word.length < SHORTEST || this.#stems.has(term.stem)) return term;
      const meant = this.#speller.correct(term.form);
      if (meant === undefined || terms.some(({ form }) => form === meant)) return term;
      return { ...termOf(meant, TYPO_WEIGHT, term.focus), word: term.word, plural: term.plural };
    });
  }

  /** Fills `#explained` and `#named`, and marks the documents that a word of some weight matched. */
  #match(query: Query, terms: Term[]): Uint8Array {
    const [explained, covered, gained, flags] = [this.#explained, this.#covered, this.#gained, this.#flags];
    const matched = new Uint8Array(explained.length);
    const touched: number[] = [];
    const onlyLight = terms.every(({ weight }) => weight <= LIGHT_WEIGHT);
    const walk = (postings: Postings | undefined, term: Term, part: number): void => {
      if (postings === undefined) return;
      const { documents, names } = postings;
      const weight = term.weight * part;
      for (let at = 0; at < documents.length; at += 2) {
        const document = documents[at] as number;
        explained[document] = (explained[document] as number) + weight * (documents[at + 1] as number);
        if (onlyLight || term.weight > LIGHT_WEIGHT) matched[document] = 1;
      }
      const certainty = isLight(term.form) ? 1 : Math.min(1, term.weight * 1.25);
      for (let at = 0; at < names.length; at += 3) {
        const name = names[at] as number;
        if (covered[name] === 0) touched.push(name);
        covered[name] = (covered[name] as number) + part * certainty * (names[at + 1] as number);
        gained[name] = (gained[name] as number) + weight * (names[at + 2] as number);
        flags[name] = (flags[name] as number) | term.focus | (term.plural ? PLURAL : 0);
      }
    };
    const stems = new Set<string>();
    for (const term of terms) {
      walk(this.#forms.get(term.form), term, 1 - STEM_SHARE);
      if (!stems.has(term.stem)) walk(this.#stems.get(term.stem), term, STEM_SHARE);
      stems.add(term.stem);
    }
    this.#weighNames(touched, query);
    return matched;
  }

  /** Gives each document the bonus of its best name. */
  #weighNames(touched: number[], { intent, verb }: Query): void {
    const [named, covered, gained, flags] = [this.#named, this.#covered, this.#gained, this.#flags];
    const fits = ACTIONS.map((action) => intent[action]);
    const ordered = intent === verb?.intent ? verb : undefined;
    for (const index of touched) {
      const name = this.#names[index] as IndexedName;
      const kind = this.#actions[name.document] as number;
      const action = ACTIONS[kind];
      const fit = fits[kind] as number;
      const flag = flags[index] as number;
      const focus = flag & ~PLURAL;
      let bonus = gained[index] as number;
      // "Add an image to the document" makes no document.
      if (focus > 0 || name.verb !== undefined || (action !== "create" && action !== "delete"))
        bonus += name.strength * (NAME_BONUS[focus] as number);
      if (action === (flag & PLURAL ? "list" : "get")) bonus += NUMBER_BONUS;
      const otherVerb = name.verb?.plain !== undefined && name.verb !== verb;
      const unasked = otherVerb && verb === undefined && action !== "list" && action !== "get";
      // A phrase vouches for its own verb: "add a guest" is an update.
      if (ordered !== undefined && name.verb === ordered) bonus += INTENT_BONUS * (1 - fit);
      else if (fit <= 0 || unasked) bonus *= MISFIT_SHARE;
      else if (otherVerb) bonus *= OTHER_VERB_SHARE;
      const share = Math.min(1, covered[index] as number);
      named[name.document] = Math.max(named[name.document] as number, bonus * share * share);
      covered[index] = gained[index] = flags[index] = 0;
    }
  }
}

function postingsIn(map: Map<string, Postings>, key: string): Postings {
  let postings = map.get(key);
  if (postings === undefined) {
    postings = { documents: [], names: [] };
    map.set(key, postings);
  }
  return postings;
}
