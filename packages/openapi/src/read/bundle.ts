import { isObject } from "@connecta/kit";
import { DescriptionError, lookUp, type Node, nodeOf, pointerTo, stepsOf } from "../description.ts";

/** Gives a file's value, or throws a DescriptionError that says why not. */
export type Load = (file: URL) => Promise<unknown>;

const SCHEMA_KEYS = new Set(["schema", "schemas", "definitions"]);
/** Keys whose own keys are names that an author chose, so none of them is a keyword. */
const NAMING_KEYS = new Set([
  "properties",
  "schemas",
  "definitions",
  "parameters",
  "responses",
  "requestBodies",
]);
const IS_DATA = /^(?:examples?$|x-)/;
const IS_REMOTE = /^(?:[a-z][a-z0-9+.-]*:|[/\\])/i;

interface Reference {
  holder: Node;
  ref: string;
  file: URL;
  isSchema: boolean;
}

function referencesIn(value: unknown, file: URL, inSchema: boolean): Reference[] {
  const found: Reference[] = [];
  const walk = (node: unknown, isSchema: boolean, naming: boolean): void => {
    if (typeof node !== "object" || node === null) return;
    const holder = node as Node;
    if (typeof holder.$ref === "string") found.push({ holder, ref: holder.$ref, file, isSchema });
    for (const key of Object.keys(holder)) {
      if (naming) walk(holder[key], isSchema, false);
      else if (!IS_DATA.test(key)) walk(holder[key], isSchema || SCHEMA_KEYS.has(key), NAMING_KEYS.has(key));
    }
  };
  walk(value, inSchema, false);
  return found;
}

/** The object at these steps, made if it is not there. */
function holderAt(root: Node, steps: string[]): Node {
  return steps.reduce((at, step) => {
    if (!isObject(at[step])) at[step] = {};
    return at[step] as Node;
  }, root);
}

function nameFor(target: URL, taken: Node): string {
  const own = stepsOf(target.hash)?.at(-1) ?? target.pathname.replace(/^.*\/|\..*$/g, "");
  const base = own.replace(/[^\w.-]/g, "_") || "part";
  let name = base;
  for (let n = 2; name in taken; n++) name = `${base}${n}`;
  return name;
}

/**
 * Moves what the description refers to in other files into it, in place. A reference that cannot be followed
 * stays as it is, with a warning, and costs only the operations that need it. json-schema-ref-parser is not used: it
 * puts a shared schema at its first use, and an index and its secret rules need each to be a named component.
 */
export async function bundle(
  root: Node,
  main: URL,
  load: Load,
  warn: (message: string) => void,
): Promise<void> {
  const schemasAt = root.swagger === undefined ? ["components", "schemas"] : ["definitions"];
  const pending = referencesIn(root, main, false).filter(({ ref }) => !ref.startsWith("#"));
  // `Pet: { $ref: "./pet.yaml" }` gives the file its name, so these go first.
  const given = new Map<unknown, string>(
    Object.entries(nodeOf(lookUp(root, pointerTo(schemasAt))))
      .filter(([, schema]) => Object.keys(nodeOf(schema)).length === 1)
      .map(([name, schema]) => [schema, name]),
  );
  pending.sort((a, b) => Number(given.has(b.holder)) - Number(given.has(a.holder)));
  const placed = new Map<string, string>();
  const seen = new Set<Node>();

  const place = async ({ holder, ref, file, isSchema }: Reference): Promise<string> => {
    const target = IS_REMOTE.test(ref) ? null : URL.parse(ref, file.href);
    if (target === null || target.protocol !== main.protocol || target.host !== main.host) {
      throw new DescriptionError("Only a relative path is followed, and nothing is fetched.");
    }
    if (target.pathname === main.pathname) return target.hash || "#";
    const known = placed.get(target.href);
    if (known !== undefined) return known;
    const whole = await load(new URL(target.pathname, main));
    const value = /^#?\/?$/.test(target.hash) ? whole : lookUp(whole as Node, target.hash);
    if (value === undefined) throw new DescriptionError("The file has nothing at that place.");
    const steps = isSchema ? schemasAt : ["x-bundled"];
    const home = holderAt(root, steps);
    const name = given.get(holder) ?? nameFor(target, home);
    home[name] = value;
    placed.set(target.href, pointerTo([...steps, name]));
    for (const inner of referencesIn(value, target, isSchema)) pending.push(inner);
    return pointerTo([...steps, name]);
  };

  for (const reference of pending) {
    const { holder, ref, file } = reference;
    if (seen.has(holder)) continue;
    seen.add(holder);
    try {
      holder.$ref = await place(reference);
    } catch (error) {
      if (!(error instanceof DescriptionError)) throw error;
      // Left as it is, "#/…" in another file would be looked up in the main one.
      if (ref.startsWith("#")) holder.$ref = file.pathname.replace(/^.*\//, "") + ref;
      warn(`The reference ${holder.$ref} was not followed. ${error.message}`);
    }
  }

  // A whole section may be one reference, as in `paths: { $ref: "./paths.yaml" }`.
  const components = nodeOf(root.components);
  const sections = [
    ...["paths", "definitions"].map((key) => [root, key] as const),
    ...Object.keys(components).map((key) => [components, key] as const),
  ];
  for (const [owner, key] of sections) {
    const { $ref, ...rest } = nodeOf(owner[key]);
    if (typeof $ref === "string") owner[key] = { ...nodeOf(lookUp(root, $ref)), ...rest };
  }
}
