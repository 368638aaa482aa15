import { isObject } from "@connecta/kit";
import { listOf, type Node, nodeOf } from "../description.ts";

/** One way to satisfy a schema: every term holds. A term is a schema's own keywords, or a reference. */
export type Alternative = (Node | string)[];

/** Gives the alternatives behind a reference; `[[ref]]` leaves it unopened. */
export type Opener = (ref: string) => Alternative[];

export const OPEN: Node = { additionalProperties: true };
export const NULL: Node = { type: "null" };

const MAX_COMBINATIONS = 256;

/** Rewrites allOf, anyOf, oneOf and nullable as a flat choice between alternatives. */
export function alternativesOf(schema: unknown, open: Opener): Alternative[] {
  if (!isObject(schema)) return [[]];
  const factors: Alternative[][] = [];
  if (typeof schema.$ref === "string") factors.push(open(schema.$ref));
  for (const member of listOf(schema.allOf)) factors.push(alternativesOf(member, open));
  factors.push([[schema]]);
  for (const branches of [listOf(schema.anyOf), listOf(schema.oneOf)]) {
    if (branches.length > 0) factors.push(branches.flatMap((branch) => alternativesOf(branch, open)));
  }
  const alternatives = combine(factors);
  return isNullable(schema) ? [...alternatives, [NULL]] : alternatives;
}

/** `allOf: [reference, { nullable: true }]` is a common way to say "that, or null". */
function isNullable(schema: Node): boolean {
  if (schema.nullable === true) return true;
  return listOf(schema.allOf)
    .map(nodeOf)
    .some((member) => member.nullable === true && member.type === undefined && member.$ref === undefined);
}

/** Every way to pick one alternative from each factor. */
export function combine(factors: Alternative[][]): Alternative[] {
  return factors.reduce(pair, [[]]);
}

function pair(left: Alternative[], right: Alternative[]): Alternative[] {
  const tooMany = left.length > 1 && right.length > 1 && left.length * right.length > MAX_COMBINATIONS;
  // The open alternative accepts whatever a combination would have; the others remain as hints.
  if (tooMany) return [...left, ...right, [OPEN]];
  return left.flatMap((first) => right.map((second) => [...new Set([...first, ...second])]));
}
