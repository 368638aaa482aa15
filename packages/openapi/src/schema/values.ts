import type { Schema } from "@connecta/kit";
import type { Node } from "../description.ts";

export type SchemaType = Extract<Schema["type"], string>;
export type Scalar = NonNullable<Schema["enum"]>[number];

const TYPES: SchemaType[] = ["string", "number", "integer", "boolean", "array", "object", "null"];

export const typeList = (schema: Schema): SchemaType[] => [schema.type ?? []].flat();

/** The shortest spelling of a set of types, in a fixed order. */
export function spellTypes(types: SchemaType[]): SchemaType | SchemaType[] {
  const sorted = TYPES.filter((t) => types.includes(t) && !(t === "integer" && types.includes("number")));
  return sorted.length === 1 && sorted[0] ? sorted[0] : sorted;
}

export function typeOfValue(value: unknown): SchemaType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as SchemaType);
}

/** What every list has. Undefined stands for "no limit", on the way in and out. */
function common<T>(lists: (T[] | undefined)[]): T[] | undefined {
  return lists.reduce((a, b) => (a && b ? a.filter((item) => b.includes(item)) : (a ?? b)), undefined);
}

export function commonTypes(terms: Node[]): SchemaType[] | undefined {
  return common(
    terms.map((term) => {
      const declared = [term.type].flat();
      if (declared.includes("number")) declared.push("integer");
      const known = TYPES.filter((type) => declared.includes(type));
      return known.length > 0 ? known : undefined;
    }),
  );
}

export function commonValues(terms: Node[]): Scalar[] | undefined {
  return common(
    terms.map((term) => {
      const values = term.const === undefined ? term.enum : [term.const];
      const usable =
        Array.isArray(values) &&
        values.length > 0 &&
        values.every((v) => v === null || typeof v !== "object");
      return usable ? [...new Set<Scalar>(values)] : undefined;
    }),
  );
}

export function fitsTypes(value: Scalar, types: SchemaType[]): boolean {
  return types.includes(typeOfValue(value)) || (Number.isInteger(value) && types.includes("integer"));
}

const BOUNDS = [
  ["minimum", Math.max, "number"],
  ["maximum", Math.min, "number"],
  ["exclusiveMinimum", Math.max, "number"],
  ["exclusiveMaximum", Math.min, "number"],
  ["minLength", Math.max, "string"],
  ["maxLength", Math.min, "string"],
  ["minItems", Math.max, "array"],
  ["maxItems", Math.min, "array"],
] as const;

export const LIMIT_KEYWORDS = [...BOUNDS.map(([keyword]) => keyword), "pattern"];

/** The tightest bounds, and the first usable pattern, that apply to the given types. */
export function limitsOf(terms: Node[], allows: (type: SchemaType) => boolean): Schema {
  const limits: Schema = {};
  for (const [keyword, tightest, type] of BOUNDS) {
    if (!allows(type) && !(type === "number" && allows("integer"))) continue;
    const found = terms.map((term) => boundOf(term, keyword)).filter((n): n is number => Number.isFinite(n));
    if (found.length > 0) limits[keyword] = tightest(...found);
  }
  if (limits.minLength === 0) delete limits.minLength;
  if (limits.minItems === 0) delete limits.minItems;
  const pattern = allows("string") ? terms.map((term) => term.pattern).find(isPortablePattern) : undefined;
  return pattern ? { ...limits, pattern } : limits;
}

/** OpenAPI 3.0 spells an exclusive bound as the inclusive one plus a flag. */
function boundOf(term: Node, keyword: string): unknown {
  for (const [inclusive, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (term[exclusive] !== true) continue;
    if (keyword === inclusive) return undefined;
    if (keyword === exclusive) return term[inclusive];
  }
  return term[keyword];
}

/** Syntax that compiles in JavaScript but means something else there: `\A`, `\x{41}`, `[:alpha:]`, `/^a$/`. */
const FOREIGN_SYNTAX = /(?<!\\)(?:\\\\)*\\(?:[AZzhQ]|x\{)|\[:[a-z]+:\]|^\/\^/;

function isPortablePattern(pattern: unknown): pattern is string {
  if (typeof pattern !== "string" || FOREIGN_SYNTAX.test(pattern)) return false;
  try {
    // The same choice of flag as kit makes when it runs the pattern.
    new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? "u" : "");
    return true;
  } catch {
    return false;
  }
}
