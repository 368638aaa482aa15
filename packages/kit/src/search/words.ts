import { stemmer } from "stemmer";

export const setOf = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const FILLER =
  setOf(`a about after again against also am an and another any anything are as at be because been
  before being between both but by can could did do does each ever for from had has have he her here him his how
  i if in into is it its just let like ll m many may me might much must my need no not of off on one onto or our
  out over please re s she should since so some something still t than that the their them then there these they
  this those through to too under until up us using ve via want was we were what when where whether which while
  whose why will with within would yet you your`);

/** Words that narrow a request without naming what it is about. */
const LIGHT =
  setOf(`all available back called current currently data detail entire every existing first full id
  info information last latest main multiple name named new newest next now old previous recent recently same
  single specific top total whole who whom google
  today tomorrow yesterday tonight morning afternoon evening night noon day week weekend month year ago upcoming
  monday tuesday wednesday thursday friday saturday january february march april june july august september
  october november december`);

const SAME = new Map(
  Object.entries({
    person: "people someone somebody anyone anybody everyone everybody",
    child: "children kid",
    repository: "repo",
    organization: "org organisation",
    configuration: "config",
    application: "app",
    document: "doc",
    database: "db",
    production: "prod",
    certificate: "cert",
    variable: "var",
    image: "picture pic",
    email: "mail",
    color: "colour",
    multiple: "several",
    statistic: "stat",
    // The stemmer knows no irregular verbs.
    give: "gave given",
    pay: "paid",
    send: "sent",
    buy: "bought",
    sell: "sold",
    spend: "spent",
    write: "wrote written",
    build: "built",
    come: "came",
  }).flatMap(([word, others]) => others.split(" ").map((other) => [other, word] as const)),
);

/** A verb and its particle are one word, as APIs mostly spell them: "checked in" is `checkin`. */
const PHRASAL =
  /\b(check|sign|log(?= in\b)|roll|follow|set|look|pay|top|write|back|block(?= ?out))(?:s|ed|ing|ged)? (?:(?:some|every)(?:one|body) |him |her |them |it |me )?(in|out|up|back|off)s?\b/g;
const COMPOUNDS = setOf(
  "checkin checkout signup signin login rollback followup setup lookup payout topup backup blockout writeoff",
);

/** The lower-case words of prose, camelCase, snake_case or a path. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z]{2,})([A-Z][a-z]{2})/g, "$1 $2");
  return (
    spaced
      .toLowerCase()
      .replace(/['’]s\b/g, "")
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** As `wordsOf`, with phrasal verbs joined. */
export function tokensOf(text: string): string[] {
  const joined = wordsOf(text.replace(/n['’]t\b/g, "").replace(/\b(what|who|where|when)s\b/gi, "$1"))
    .join(" ")
    .replace(PHRASAL, (all, verb, particle) => (COMPOUNDS.has(verb + particle) ? verb + particle : all));
  return joined === "" ? [] : joined.split(" ");
}

export const isFiller = (word: string): boolean => FILLER.has(word);

export const isPlural = (word: string): boolean =>
  word === "people" ||
  word === "everyone" ||
  (word.length > 2 && /[^su]s$/.test(word) && !/^(dn|alia|tl)s$/.test(word));

/** A word's singular, in the one spelling that its everyday variants share. */
export function formOf(word: string): string {
  const singular = isPlural(word)
    ? word.replace(/(?<=..)ies$/, "y").replace(/(?<=ss|[^o]us|ch|sh|x|alias)es$|s$/, "")
    : word;
  return SAME.get(singular) ?? singular;
}

export const isLight = (form: string): boolean => LIGHT.has(form);

/** What a form shares with its relatives: `deploy` with `deployment`, but also `custom` with `customer`. */
export const stemOf = (form: string): string => stemmer(form);
