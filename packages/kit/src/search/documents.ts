import type { Tool } from "../connector/connector.ts";
import type { Operation } from "../operations/operation-index.ts";
import type { Document } from "./ranker.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { type Action, actionOf, termsOf, wordsOf } from "./words.ts";

function weigh(terms: Map<string, number>, text: string, weight: number): string[] {
  const found = termsOf(text);
  for (const term of found) terms.set(term, Math.max(terms.get(term) ?? 0, weight));
  return found;
}

function actionOfOperation({ route, effect }: Operation): Action | undefined {
  const verb = wordsOf(route.id.split(/[./]/).at(-1) ?? "")[0] ?? "";
  const stated = actionOf(verb);
  if (effect === "read") {
    if (stated === "list" || verb === "search") return "list";
    return route.path.endsWith("}") || verb === "retrieve" || !route.path.endsWith("s") ? "get" : "list";
  }
  if (stated !== undefined && stated !== "list" && stated !== "get") return stated;
  if (route.method === "DELETE") return "delete";
  return route.method === "POST" ? undefined : "update";
}

export function operationDocument(
  operation: Operation,
  vocabulary: Vocabulary,
  common: ReadonlySet<string>,
): Document<Operation> {
  const { key, route } = operation;
  const terms = new Map<string, number>();
  const literals = route.path
    .split("/")
    .map((segment) => segment.replace(/\{[^}]*\}/g, ""))
    .filter((segment) => /[a-z]/i.test(segment) && !/^v\d+$/.test(segment));
  const action = actionOfOperation(operation);
  const names: string[][] = [];
  weigh(terms, route.id, 0.6);
  for (const [position, segment] of literals.entries()) {
    // An action's own segment (capture, cancel) and the resource before it name it together.
    const last = position === literals.length - 1;
    const weight = last ? 1 : position === literals.length - 2 ? (action === undefined ? 0.9 : 0.7) : 0.5;
    const own = weigh(terms, segment, weight);
    const aliases = Object.hasOwn(vocabulary.resources ?? {}, segment)
      ? vocabulary.resources?.[segment]
      : undefined;
    const others = (aliases ?? []).map((alias) => weigh(terms, alias, weight * 0.8));
    if (last) names.push(own, ...others);
  }
  const verb = wordsOf(route.id.split(/[./]/).at(-1) ?? "")[0] ?? "";
  if (actionOf(verb) === undefined) weigh(terms, verb, 1);
  for (const phrase of vocabulary.phrases?.[key] ?? []) names.push(weigh(terms, phrase, 0.9));
  const prior =
    (common.has(key) ? 1.35 : 1) *
    (route.deprecated ? 0.6 : 1) *
    (operation.refused ? 0.7 : 1) *
    0.92 ** Math.max(0, literals.length - 1);
  return { item: operation, terms, names: names.filter((name) => name.length > 0), action, prior };
}

/** A named tool is found by its own words, and by those of the operation that it stands for. */
export function toolDocument(tool: Tool, main?: Document<unknown>): Document<Tool> {
  const terms = new Map([...(main?.terms ?? [])].map(([term, weight]) => [term, weight * 0.85]));
  const [verb = "", ...rest] = wordsOf(tool.name);
  weigh(terms, tool.description, 0.4);
  weigh(terms, verb, actionOf(verb) === undefined ? 1 : 0.6);
  const name = weigh(terms, rest.join(" "), 1);
  const action = actionOf(verb) ?? (verb === "search" ? "list" : undefined);
  return {
    item: tool,
    terms,
    names: [name, ...(main?.names ?? [])].filter((group) => group.length > 0),
    action,
    prior: 1.45,
  };
}
