import type { Tool } from "../connector/connector.ts";
import type { Operation } from "../operations/operation-index.ts";
import { readQuery } from "./query.ts";
import type { Document, Name } from "./ranker.ts";
import { type Action, verbOf } from "./verbs.ts";
import { firstSentence, type Vocabulary } from "./vocabulary.ts";
import { formOf, isFiller, isPlural, tokensOf } from "./words.ts";

/** How strongly a word speaks for a call, by where it stands. */
const WEIGHT = {
  own: 1,
  alias: 0.85,
  /** The last word of a name: "record" for DNS records. */
  kind: 0.7,
  reworded: 0.8,
  parent: 0.75,
  ancestor: 0.55,
  id: 0.5,
  /** One word of several, until the rest are there too. */
  partOfPhrase: 0.45,
  description: 0.5,
  parameter: 0.3,
};
const PRIOR = {
  tool: 0.55,
  common: 0.45,
  /** On the same resource as a common operation. */
  nearCommon: 0.2,
  level: -0.15,
  /** Times the logarithm of the API's size: the more operations, the less likely is any obscure one. */
  crowd: -0.05,
  deprecated: -0.6,
  refused: -0.4,
};
/** A first segment such as /accounts/{id} that this share of an API has says nothing of how obscure a call is. */
const SCOPE_SHARE = 0.15;
/** About so many of an API's operations are common ones. Where none is named, each has that share of the chance. */
const USUALLY_COMMON = 30;

const own = <T>(record: Record<string, T> | undefined, key: string): T | undefined =>
  record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;

const scopeOf = (path: string): string | undefined => /^\/[^/]+\/\{/.exec(path)?.[0];

/** A path without its version and ids, so that a list and its records are one resource. */
const resourceOf = (key: string): string => key.replace(/^\S+ |\/v\d+(?=\/)|\/\{[^}]*\}/g, "");

function weigh({ terms }: Document<unknown>, forms: readonly string[], weight: number): void {
  for (const form of forms) if (weight > (terms.get(form) ?? 0)) terms.set(form, weight);
}

function addName(document: Document<unknown>, name: Name): void {
  if (name.forms.length === 0) return;
  document.names.push(name);
  weigh(document, name.forms, name.forms.length === 1 ? name.strength : WEIGHT.partOfPhrase);
}

function actionOf({ route, effect }: Operation, verb: string | undefined, last: string): Action {
  const stated = verbOf(verb)?.plain;
  if (effect === "read")
    return stated === "list" || (!route.path.endsWith("}") && isPlural(last)) ? "list" : "get";
  if (stated !== undefined && stated !== "list" && stated !== "get") return stated;
  if (route.method === "DELETE") return "delete";
  if (route.method === "PUT" || route.method === "PATCH") return "update";
  return isPlural(last) && !route.path.endsWith("}") ? "create" : "other";
}

/** Turns a connector's operations and tools into what the ranker reads. */
export class Documents {
  readonly #vocabulary: Vocabulary;
  readonly #common: ReadonlySet<string>;
  readonly #commonResources: ReadonlySet<string>;
  readonly #crowd: number;
  readonly #scopes = new Set<string | undefined>();
  /** For each one-word name of a resource, its others. */
  readonly #synonyms = new Map<string, string[]>();
  readonly #forms = new Map<string, string[]>();

  constructor(vocabulary: Vocabulary = {}, operations: readonly Operation[] = []) {
    this.#vocabulary = vocabulary;
    this.#common = new Set(vocabulary.common);
    this.#commonResources = new Set(vocabulary.common?.map(resourceOf));
    const chance = vocabulary.common ? 0 : Math.min(1, USUALLY_COMMON / operations.length);
    this.#crowd = PRIOR.crowd * Math.log(1 + operations.length / 10) + PRIOR.common * chance;
    for (const segment of Object.keys(vocabulary.resources ?? {})) {
      const words = [this.#nounsOf(segment), ...this.#aliasesOf(segment)]
        .filter(({ length }) => length === 1)
        .flat();
      for (const word of words)
        this.#synonyms.set(word, [...new Set([...(this.#synonyms.get(word) ?? []), ...words])]);
    }
    const counts = new Map<string | undefined, number>();
    for (const { route } of operations)
      counts.set(scopeOf(route.path), (counts.get(scopeOf(route.path)) ?? 0) + 1);
    for (const [scope, count] of counts)
      if (scope !== undefined && count >= operations.length * SCOPE_SHARE) this.#scopes.add(scope);
  }

  /** Kept, since an API says the same few hundred things thousands of times. */
  #formsOf(text: string): string[] {
    let forms = this.#forms.get(text);
    if (forms === undefined) {
      forms = [
        ...new Set(
          tokensOf(text)
            .filter((word) => !isFiller(word) && !/^v?\d+$/.test(word))
            .map(formOf),
        ),
      ];
      this.#forms.set(text, forms);
    }
    return forms;
  }

  /** The words of a segment or an id, less a verb such as the one in `add_tag` or `charges-list`. */
  #nounsOf(text: string): string[] {
    if (text === "me") return [text];
    return /^(lists|drops|sets|views)$/.test(text)
      ? this.#formsOf(text)
      : this.#formsOf(text).filter((form) => !verbOf(form)?.plain);
  }

  #aliasesOf(segment: string): string[][] {
    return (own(this.#vocabulary.resources, segment) ?? []).map((alias) => this.#formsOf(alias));
  }

  /** A phrase also holds with a resource's other names: "close an issue" covers "close a ticket". */
  #addPhrases(document: Document<unknown>, phrases: readonly string[] = []): void {
    for (const phrase of phrases) {
      const { terms, verb } = readQuery(phrase);
      const own = terms.filter(({ word }) => !verb?.plain || verbOf(word) !== verb);
      const forms = own.map(({ form }) => form);
      addName(document, { forms, strength: WEIGHT.own, verb });
      for (const [at, { word, form }] of own.entries()) {
        if (verb !== undefined && verbOf(word) === verb) continue;
        for (const other of this.#synonyms.get(form) ?? [])
          if (!forms.includes(other))
            document.names.push({ forms: forms.with(at, other), strength: WEIGHT.reworded, verb });
      }
    }
  }

  #priorOf({ key, route, refused }: Operation, segments: number): number {
    const depth = Math.max(0, segments - (this.#scopes.has(scopeOf(route.path)) ? 2 : 1));
    const flaws = (route.deprecated ? PRIOR.deprecated : 0) + (refused ? PRIOR.refused : 0);
    const shallow = (PRIOR.level * Math.min(depth, 2)) / 3;
    if (this.#common.has(key)) return flaws + PRIOR.common + shallow;
    if (this.#commonResources.has(resourceOf(key))) return flaws + PRIOR.nearCommon + shallow;
    return flaws + this.#crowd + PRIOR.level * depth;
  }

  ofOperation(operation: Operation): Document<Operation> {
    const { key, route } = operation;
    const literals = route.path.replace(/\{[^}]*\}/g, "").split(/[/:]/);
    const segments = literals.filter((segment) => this.#nounsOf(segment).length > 0);
    const idParts = route.id.split(/[./]/);
    const ownId = idParts.at(-1) ?? "";
    const idWords = this.#formsOf(ownId);
    const verb = idWords.slice(0, 2).find((word) => verbOf(word)?.plain) ?? idWords[0];
    const [last = "", parent = ""] = segments.toReversed();
    const action = actionOf(operation, verb, tokensOf(last).at(-1) ?? "");
    const prior = this.#priorOf(operation, segments.length);
    const document: Document<Operation> = { item: operation, terms: new Map(), names: [], action, prior };

    for (const part of idParts) weigh(document, this.#formsOf(part), WEIGHT.id);
    for (const segment of segments.slice(0, -1)) {
      const weight = segment === parent ? WEIGHT.parent : WEIGHT.ancestor;
      weigh(document, this.#nounsOf(segment), weight);
      for (const alias of this.#aliasesOf(segment))
        weigh(document, alias, weight * (alias.length === 1 ? WEIGHT.alias : WEIGHT.partOfPhrase));
    }
    const placeholder = /\{([^}]*)\}$/.exec(route.path)?.[1] ?? "";
    weigh(document, this.#formsOf(placeholder), WEIGHT.ancestor);
    const nouns = this.#nounsOf(last);
    weigh(document, nouns, WEIGHT.parent);
    addName(document, { forms: nouns, strength: WEIGHT.own });
    if (nouns.length > 1) addName(document, { forms: nouns.slice(-1), strength: WEIGHT.kind });
    for (const forms of this.#aliasesOf(last)) addName(document, { forms, strength: WEIGHT.alias });
    // An action is named by its verb and what it acts on, in any of that thing's names.
    const act = verbOf(verb)?.plain ? nouns.find((noun) => verbOf(noun) && !isPlural(last)) : verb;
    if (act !== undefined && operation.effect === "write") {
      const subject = nouns.includes(act) ? parent : last;
      weigh(document, [act], WEIGHT.own);
      for (const forms of [this.#nounsOf(subject), ...this.#aliasesOf(subject)])
        addName(document, { forms: [...new Set([act, ...forms])], strength: WEIGHT.own, verb: verbOf(act) });
    }
    const idNouns = this.#nounsOf(ownId);
    if (idWords.length > 1 && idNouns.join() !== nouns.join())
      addName(document, { forms: idNouns, strength: WEIGHT.alias });
    this.#addPhrases(document, own(this.#vocabulary.phrases, key));
    const { summary, description = "", tags = "" } = own(this.#vocabulary.prose, key) ?? {};
    if (summary !== undefined) {
      weigh(document, this.#formsOf(summary), WEIGHT.parent);
      this.#addPhrases(document, [summary]);
    }
    weigh(document, this.#formsOf(`${tags} ${description}`), WEIGHT.description);
    return document;
  }

  ofTool(tool: Tool): Document<Tool> {
    const words = tokensOf(tool.name);
    const verb = words.slice(0, 2).find((word) => verbOf(word)?.plain) ?? words[0];
    const stated = verbOf(verb)?.plain;
    const reads = stated === "list" || (stated !== "get" && isPlural(words.at(-1) ?? "")) ? "list" : "get";
    const writes = stated === undefined || stated === "list" || stated === "get" ? "other" : stated;
    const action = tool.effect === "read" ? reads : writes;
    const document: Document<Tool> = { item: tool, terms: new Map(), names: [], action, prior: PRIOR.tool };
    // Later sentences mostly say what a tool does not do.
    weigh(document, this.#formsOf(firstSentence(tool.description)), WEIGHT.description);
    for (const name of Object.keys(tool.inputSchema.properties ?? {}))
      if (!PAGING.has(name)) weigh(document, this.#formsOf(name), WEIGHT.parameter);
    const brand = (this.#vocabulary.brands ?? [])
      .filter((name) => !name.includes(" "))
      .map((name) => name.toLowerCase());
    const nouns = this.#nounsOf(tool.name).filter((form) => !brand.includes(form));
    weigh(document, this.#formsOf(tool.name), WEIGHT.parent);
    addName(document, { forms: nouns, strength: WEIGHT.own, verb: stated ? undefined : verbOf(verb) });
    this.#addPhrases(document, own(this.#vocabulary.tools, tool.name));
    return document;
  }
}

const PAGING = new Set(["limit", "cursor", "fields"]);

/** How alike a tool and one of its operations are, to tell the one that it stands for from those that it consults. */
export function likeness(tool: Document<Tool>, operation: Document<Operation>): number {
  const forms = tool.names[0]?.forms ?? [];
  const shared = forms.reduce((sum, form) => sum + (operation.terms.get(form) ?? 0), 0);
  return shared / Math.max(1, forms.length) + (tool.action === operation.action ? 0.5 : 0);
}

/** A tool is found by the words of its operation, and by that operation's names if it is the tool for it. */
export function inherit(tool: Document<Tool>, operation: Document<Operation>, standsFor: boolean): void {
  for (const [form, weight] of operation.terms)
    weigh(tool, [form], standsFor ? weight : Math.min(weight, WEIGHT.parent) * WEIGHT.alias);
  if (!standsFor) return;
  tool.names.push(...operation.names);
  if (tool.action === "other") tool.action = operation.action;
}
