import { suggest } from "../values/text.ts";
import type { Schema } from "./schema.ts";

const patterns = new Map<string, RegExp>();

function matches(pattern: string, text: string): boolean {
  let expression = patterns.get(pattern);
  if (expression === undefined) {
    // Descriptions mix patterns that need the Unicode flag with ones that it rejects.
    expression = new RegExp(pattern, /\\[pP]\{|\\u\{/.test(pattern) ? "u" : "");
    patterns.set(pattern, expression);
  }
  return expression.test(text);
}

function numberProblem(value: number | bigint, schema: Schema): string | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = schema;
  if (minimum !== undefined && value < minimum) return `must be at least ${minimum}`;
  if (maximum !== undefined && value > maximum) return `must be at most ${maximum}`;
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum) return `must be above ${exclusiveMinimum}`;
  if (exclusiveMaximum !== undefined && value >= exclusiveMaximum) return `must be below ${exclusiveMaximum}`;
  return undefined;
}

function stringProblem(value: string, schema: Schema): string | undefined {
  const { minLength, maxLength, pattern, description } = schema;
  if (!value.isWellFormed()) return "holds half of a surrogate pair, which cannot be sent";
  if (minLength !== undefined && value.length < minLength)
    return `must have at least ${minLength} characters`;
  // JSON Schema counts code points; counting them is needed only when the units are over.
  if (maxLength !== undefined && value.length > maxLength && [...value].length > maxLength) {
    return `must have at most ${maxLength} characters`;
  }
  if (pattern === undefined || matches(pattern, value)) return undefined;
  // A signature leaves descriptions out, and a pattern alone does not say where a right value comes from.
  return description === undefined ? `must match ${pattern}` : `must match ${pattern}. ${description}`;
}

/** What is wrong with a value of the right type. The text never quotes the value, which may be private. */
export function boundsProblem(value: unknown, schema: Schema): string | undefined {
  if (schema.enum !== undefined && !schema.enum.includes(value as string)) {
    return `is not an allowed value. ${suggest(String(value), schema.enum.map(String))}`;
  }
  if (typeof value === "string") return stringProblem(value, schema);
  if (typeof value === "number" || typeof value === "bigint") return numberProblem(value, schema);
  if (!Array.isArray(value)) return undefined;
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  if (value.length < minItems) return `must have at least ${minItems} items`;
  return value.length > maxItems ? `must have at most ${maxItems} items` : undefined;
}
