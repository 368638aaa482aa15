import { isObject, type Schema } from "@connecta/kit";
import { listOf, type Node, nodeOf } from "../description.ts";
import { isAny } from "./union.ts";
import {
  commonTypes,
  commonValues,
  fitsTypes,
  LIMIT_KEYWORDS,
  limitsOf,
  type SchemaType,
  spellTypes,
  typeOfValue,
} from "./values.ts";

/** Requests are validated, so they keep every constraint. Replies are only read, so they keep their shape. */
export type Direction = "request" | "reply";

export interface MergeContext {
  direction: Direction;
  /** Compiles the values that satisfy all of these schemas. */
  convert(...parts: unknown[]): Schema;
  isReadOnly(schema: unknown): boolean;
}

/** These can declare properties in ways that the index cannot express, so the object stays open. */
const CONDITIONAL_KEYWORDS = ["then", "else", "dependentSchemas", "dependencies", "unevaluatedProperties"];
const OBJECT_KEYWORDS = ["properties", "additionalProperties", "patternProperties"];
const ARRAY_KEYWORDS = ["items", "prefixItems"];

const uses = (term: Node, keywords: string[]): boolean => keywords.some((key) => term[key] !== undefined);

export function isStructured(term: Node): boolean {
  const types = [term.type].flat();
  return (
    types.includes("object") || types.includes("array") || uses(term, [...OBJECT_KEYWORDS, ...ARRAY_KEYWORDS])
  );
}

/** Whether the term says anything, beyond a type, that is worth giving up a component's name for. */
export function addsDetail(term: Node, direction: Direction): boolean {
  if (Object.keys(nodeOf(term.properties)).length > 0 || uses(term, ["enum", "const", "patternProperties"])) {
    return true;
  }
  const inner = [term.items, term.additionalProperties];
  if (inner.some((schema) => Object.keys(nodeOf(schema)).length > 0)) return true;
  if (direction === "reply") return false;
  return listOf(term.required).length > 0 || uses(term, LIMIT_KEYWORDS) || extraValues(term, true).length > 0;
}

/** One schema for the values that satisfy every term; undefined when no value can. */
export function merge(terms: Node[], context: MergeContext): Schema | undefined {
  const declared = commonTypes(terms);
  const values = commonValues(terms)?.filter((value) => !declared || fitsTypes(value, declared));
  if (declared?.length === 0 || values?.length === 0) return undefined;
  if (values) {
    const typeOf = (value: unknown): SchemaType =>
      typeof value === "number" && declared && !declared.includes("number") ? "integer" : typeOfValue(value);
    return { type: spellTypes(values.map(typeOf)), enum: values };
  }

  const types = declared ?? inferTypes(terms);
  const allows = (type: SchemaType): boolean => types?.includes(type) ?? true;
  return {
    ...(types && { type: spellTypes(types) }),
    ...(types?.includes("object") && mergeObjects(terms, context)),
    ...(types?.includes("array") && mergeArrays(terms, context)),
    ...(types && context.direction === "request" && limitsOf(terms, allows)),
    ...(allows("string") && terms.some(isFile) && { format: "binary" }),
  };
}

function inferTypes(terms: Node[]): SchemaType[] | undefined {
  const types: SchemaType[] = [];
  if (terms.some((term) => uses(term, OBJECT_KEYWORDS))) types.push("object");
  if (terms.some((term) => uses(term, ARRAY_KEYWORDS))) types.push("array");
  if (terms.some(isFile)) types.push("string");
  return types.length > 0 ? types : undefined;
}

function isFile(term: Node): boolean {
  return (
    term.format === "binary" ||
    (term.contentMediaType === "application/octet-stream" && !term.contentEncoding)
  );
}

function mergeArrays(terms: Node[], context: MergeContext): Schema {
  const parts = terms.flatMap((term) => {
    const tuple = term.prefixItems ?? term.items;
    if (!Array.isArray(tuple)) return term.items ?? [];
    const rest = term.prefixItems ? term.items : term.additionalItems;
    return synthetic(term, "items", rest === false ? tuple : [...tuple, rest]);
  });
  const items = context.convert(...parts);
  return isAny(items) ? {} : { items };
}

function mergeObjects(terms: Node[], context: MergeContext): Schema {
  const declared = new Map<string, unknown[]>();
  for (const term of terms) {
    for (const [name, schema] of Object.entries(nodeOf(term.properties))) {
      declared.set(name, [...(declared.get(name) ?? []), schema]);
    }
  }

  const forRequest = context.direction === "request";
  const extras = terms.flatMap((term) => {
    const values = extraValues(term, forRequest);
    return values.length > 1 ? [synthetic(term, "extras", values)] : values;
  });
  // An object that declares nothing is free-form unless it says otherwise.
  const freeForm = declared.size === 0 && !terms.some((term) => term.additionalProperties === false);
  const extra = extras.length > 0 || freeForm ? context.convert(...extras) : undefined;

  const required = [...new Set(terms.flatMap((term) => (forRequest ? listOf(term.required) : [])))]
    .filter((name) => typeof name === "string")
    .filter((name) => !declared.get(name)?.some(context.isReadOnly));
  const properties = new Map([...declared].map(([name, parts]) => [name, context.convert(...parts)]));
  for (const name of required) if (!properties.has(name)) properties.set(name, extra ?? {});

  if (properties.size === 0 && extra) return isAny(extra) ? {} : { additionalProperties: extra };
  return {
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    ...(extra && { additionalProperties: isAny(extra) || extra }),
  };
}

/** The schemas that a property may have without being declared by name. */
function extraValues(term: Node, withConditionals: boolean): unknown[] {
  if (withConditionals && CONDITIONAL_KEYWORDS.some((keyword) => term[keyword])) return [true];
  const values = Object.values(nodeOf(term.patternProperties));
  const rest = term.additionalProperties;
  return rest === true || isObject(rest) ? [...values, rest] : values;
}

const synthetics = { items: new WeakMap<Node, Node>(), extras: new WeakMap<Node, Node>() };

/** A union that the description implies. Cycles are found by identity, so each is made once. */
function synthetic(owner: Node, slot: keyof typeof synthetics, branches: unknown[]): Node {
  const union = synthetics[slot].get(owner) ?? { oneOf: branches };
  synthetics[slot].set(owner, union);
  return union;
}
