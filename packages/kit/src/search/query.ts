import { ALSO_NOUNS, type Intent, ORDER, QUESTION, UNSTATED, UNSURE, type Verb, verbOf } from "./verbs.ts";
import { formOf, isFiller, isLight, isPlural, setOf, stemOf, tokensOf, wordsOf } from "./words.ts";

export interface Term {
  /** As it was typed, in lower case. */
  word: string;
  form: string;
  stem: string;
  /** How much it says about the call that is wanted, up to 1. */
  weight: number;
  /**
   * 2 for the noun that the request is about, 1 for the verb and the rest of its object, 0 for what follows. In
   * "delete the preview alias of a site", those are "alias", "delete" and "preview", and "site".
   */
  focus: 0 | 1 | 2;
  plural: boolean;
}

export interface Query {
  /** Every word in order, fillers too. */
  words: string[];
  terms: Term[];
  verb?: Verb;
  intent: Intent;
  /** It gives a record's id or number. */
  identifies: boolean;
}

const MAX_WORDS = 48;
export const LIGHT_WEIGHT = 0.3;
const PROPER_NOUN_WEIGHT = 0.6;
const IMPLIED_WEIGHT = 0.4;

const ASKING = setOf(
  "what who whom whose which when where why how is are am was were do does did has have any",
);
const DETERMINERS = setOf(
  "a an the this that these those my our their his her some someone all every it them",
);
const PREPOSITIONS = setOf("to in into on onto for from of with at by about as called named that since");
const JOINING = setOf("a an the and or");
/** What comes before the request itself. */
const PREAMBLE =
  /^.*?\b(?:(?:can|could|would|will) you|how (?:do|can|would) (?:i|we)|how to|(?:i|we)(?:['’]d)? (?:would )?(?:want|need|like|have) to|help me|let['’]s)\s+/i;

/** A value says nothing by its letters, but its shape may say what kind of thing is meant. */
const VALUES: [shape: RegExp, implies?: string][] = [
  [/^[^\s@]+@[^\s@]+$/],
  [/^https?:\/\//],
  [/^[$€£]\d/, "amount"],
  [/^\d+(\.\d+){3}(\/\d+)?$/, "ip"],
  [/^([\w-]+\.)+(com|org|net|io|dev|app|co|ai|church)$/, "domain"],
  [
    /^[\w./-]+\.(md|json|[jt]sx?|py|go|rs|ya?ml|toml|txt|csv|pdf|png|jpe?g|html|css|docx|xlsx|pptx|zip)$/,
    "file",
  ],
  [/^[A-Z]+\d*:[A-Z]+\d*$/, "range"],
  [/^[A-Z\d]+(_[A-Z\d]+)+$/, "variable"],
  [/^\d+(:\d+)?[ap]m$/i, "time"],
];
const ID = /^#?\d{2,}$|^#\d$|^(?=.*\d)[\w-]{6,}$|^[a-z]{2,5}_(?=.*[A-Z])\w{8,}$/;
const NUMBER = /^v?\d[\d.,%]*$/;

/** Takes values out of a request, and notes the words that are capitalised as names are. */
function withoutValues(text: string): {
  prose: string;
  implied: string[];
  proper: Set<string>;
  identifies: boolean;
} {
  const [kept, implied, proper] = [[] as string[], [] as string[], new Set<string>()];
  let identifies = false;
  for (const [position, spaced] of text.trim().split(/\s+/, MAX_WORDS).entries()) {
    const token = spaced.slice(0, 200).replace(/^["'“(]+|["'”).,?!;]+$/g, "");
    const value = VALUES.find(([shape]) => shape.test(token));
    if (value?.[1] !== undefined) implied.push(value[1]);
    if (value !== undefined) continue;
    if (ID.test(token)) identifies = true;
    else if (!NUMBER.test(token)) kept.push(token);
    if (position > 0 && /^\p{Lu}\p{Ll}+(['’]s)?$/u.test(token)) proper.add(wordsOf(token)[0] as string);
  }
  return { prose: kept.join(" "), implied, proper, identifies };
}

export function termOf(word: string, weight: number, focus: Term["focus"] = 0): Term {
  const form = formOf(word);
  return { word, form, stem: stemOf(form), weight, focus, plural: isPlural(word) };
}

function intentOf(words: string[]): { at: number; intent: Intent } {
  const [first = "", second = ""] = words;
  if (ASKING.has(first)) return { at: -1, intent: QUESTION };
  const verb = verbOf(first);
  if (verb !== undefined) {
    const end = words.findIndex((word) => PREPOSITIONS.has(word));
    const object = words.slice(1, end < 0 ? undefined : end);
    const mayBeNoun = ALSO_NOUNS.has(first) && !DETERMINERS.has(second) && isPlural(object.at(-1) ?? "s");
    return { at: 0, intent: mayBeNoun ? UNSURE : verb.intent };
  }
  if (DETERMINERS.has(second) && !isFiller(first)) return { at: 0, intent: ORDER };
  // "customers create", or an order after some context.
  const at = words.findIndex(
    (word, index) =>
      !DETERMINERS.has(words[index - 1] ?? "") &&
      word !== "new" &&
      (verbOf(word)?.plain !== undefined || (verbOf(word) && DETERMINERS.has(words[index + 1] ?? ""))),
  );
  return { at, intent: verbOf(words[at])?.intent ?? UNSTATED };
}

/** Reads a request, or a phrase of a vocabulary, as a verb and weighted terms. */
export function readQuery(text: string): Query {
  const { prose, implied, proper, identifies } = withoutValues(text.replace(PREAMBLE, ""));
  const words = tokensOf(prose).slice(0, MAX_WORDS);
  if (words[0] === "please") words.shift();
  const { at, intent } = intentOf(words);
  const verb = verbOf(words[at]);
  const terms = new Map<string, Term>();
  let [inObject, noun] = [true, undefined as Term | undefined];
  for (const [position, word] of words.entries()) {
    if (noun !== undefined && (isFiller(word) || PREPOSITIONS.has(word)) && !JOINING.has(word))
      inObject = false;
    if (isFiller(word) || (word.length < 2 && position > 0) || terms.has(formOf(word))) continue;
    const term = termOf(word, 1, inObject ? 1 : 0);
    terms.set(term.form, term);
    if (isLight(term.form) || (position === at && verb?.plain)) {
      term.weight = LIGHT_WEIGHT;
      term.focus = 0;
    } else if (proper.has(word)) {
      term.weight = PROPER_NOUN_WEIGHT;
      if (inObject && !PREPOSITIONS.has(words[position - 1] ?? "")) implied.push("person");
    } else if (inObject && position !== at && (noun === undefined || !/(ed|ing)$/.test(word))) noun = term;
  }
  if (noun !== undefined) noun.focus = 2;
  for (const word of implied) if (!terms.has(word)) terms.set(word, termOf(word, IMPLIED_WEIGHT));
  return { words, terms: [...terms.values()], verb, intent, identifies };
}

let last: { text: string; query: Query } | undefined;

/** One search asks every connector the same thing, so the last reading is kept. */
export function queryOf(text: string): Query {
  if (last?.text !== text) last = { text, query: readQuery(text) };
  return last.query;
}
