import { isObject } from "@connecta/kit";

/** A piece of a description. Nothing in it is trusted to have the shape that the standard gives it. */
export type Node = Record<string, unknown>;

/** An OpenAPI 3.0 or 3.1 description in one document. */
export type Description = Node & { paths: Node };

/** Something is wrong with the description itself, as opposed to the compiler. */
export class DescriptionError extends Error {
  override name = "DescriptionError";
}

export const nodeOf = (value: unknown): Node => (isObject(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

/** Runs one part's work. If the description is flawed there, the part is left out with a warning. */
export function skipIfFlawed(what: string, warn: (message: string) => void, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof RangeError) warn(`Skipped ${what}: it is nested too deeply.`);
    else if (error instanceof DescriptionError) warn(`Skipped ${what}: ${error.message}.`);
    else throw error;
  }
}

export const pointerTo = (steps: string[]): string =>
  `#/${steps.map((step) => step.replaceAll("~", "~0").replaceAll("/", "~1").replaceAll("%", "%25")).join("/")}`;

/** The steps of a reference within the same document. A reference to anywhere else has none. */
export function stepsOf(ref: string): string[] | undefined {
  if (!ref.startsWith("#/")) return undefined;
  return ref
    .slice(2)
    .split("/")
    .map((step) => unescapePercent(step).replaceAll("~1", "/").replaceAll("~0", "~"));
}

function unescapePercent(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

export function lookUp(root: Node, ref: string): unknown {
  return stepsOf(ref)?.reduce<unknown>(
    (at, step) => (at && typeof at === "object" && Object.hasOwn(at, step) ? (at as Node)[step] : undefined),
    root,
  );
}

export function brokenReference(ref: string): DescriptionError {
  return new DescriptionError(
    ref.startsWith("#") ? `${ref} points to nothing` : `${ref} is in another document, which was not read`,
  );
}

/** Follows references to a path item, operation, parameter, request body or response. */
export function follow(root: Node, value: unknown, what: string): Node {
  const seen = new Set<string>();
  let current = value;
  while (isObject(current) && typeof current.$ref === "string") {
    const ref = current.$ref;
    if (seen.has(ref)) throw new DescriptionError(`${ref} refers to itself`);
    seen.add(ref);
    current = lookUp(root, ref);
    if (current === undefined) throw brokenReference(ref);
  }
  if (!isObject(current)) throw new DescriptionError(`${what} is not an object`);
  return current;
}

/** A schema and those that it refers to or combines, but not its properties or items. */
export function nodesBehind(root: Node, schema: unknown): Node[] {
  const found = new Set([schema].filter(isObject));
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    const target = typeof $ref === "string" ? lookUp(root, $ref) : undefined;
    for (const next of [target, ...listOf(allOf), ...listOf(anyOf), ...listOf(oneOf)])
      if (isObject(next)) found.add(next);
  }
  return [...found];
}
