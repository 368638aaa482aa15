import type { Query, Term } from "./query.ts";
import { isSlipFor } from "./spelling.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { formOf, wordsOf } from "./words.ts";

const NAMED_BONUS = 2.2;
const TOPIC_BONUS = 0.4;

export interface Mention {
  named: boolean;
  /** Added to the score of each of the vendor's calls. */
  bonus: number;
  /** The query's terms without the vendor's name, which says nothing of which call is wanted. */
  terms: Term[];
}

/** Returns the function that says how far a request points at a vendor, by its name or by its topics. */
export function vendorMention({ brands = [], topics = [] }: Vocabulary): (query: Query) => Mention {
  // "GitHub" is read as two words, and "github" as one.
  const names = brands
    .map(wordsOf)
    .flatMap((words) => (words.length > 1 ? [words, [words.join("")]] : [words]));
  const own = new Set(topics.flatMap(wordsOf).map(formOf));
  const fits = (typed: string | undefined, word: string): boolean =>
    typed !== undefined &&
    (typed === word || `${typed}s` === word || (word.length > 5 && isSlipFor(typed, word)));
  return ({ words, terms }) => {
    const naming = new Set<string>();
    for (const name of names) {
      const at = words.findIndex((_, start) =>
        name.every((word, offset) => fits(words[start + offset], word)),
      );
      if (at >= 0) for (const word of words.slice(at, at + name.length)) naming.add(word);
    }
    let topical = 0;
    for (const { form, weight } of terms) if (own.has(form)) topical += weight;
    const named = naming.size > 0;
    // In "Google Calendar", the product's name is also the thing asked for.
    const rest = named ? terms.filter(({ word, form }) => !naming.has(word) || own.has(form)) : terms;
    return {
      named,
      bonus: (named ? NAMED_BONUS : 0) + TOPIC_BONUS * Math.min(topical, 2),
      terms: rest.length > 0 ? rest : terms,
    };
  };
}
