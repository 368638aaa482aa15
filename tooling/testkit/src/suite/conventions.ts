import { propertiesOf, type Schema } from "@connecta/kit";
import { type Tool, toolSignature, wordsOf } from "@connecta/kit/host";
import type { Harness } from "../harness.ts";

type Session = Harness["session"];

/** The conventions that a tool's definition decides. */
export const TOOL_RULES = {
  H2: "A name is snake_case, and starts with a verb that agrees with its verdict",
  H3: "A description has at most 240 characters, and 160 in its first sentence",
  H5: "An input schema is closed, lists what is required and describes every property",
  H6: "An upper bound's description says that it is ours, or names the vendor",
  H7: "A signature has at most 1,024 bytes",
  H8: "A tool declares an output schema",
  H9: "A named read takes fields, and reports its cuts in truncated",
  H10: "A list takes limit and cursor, and returns page",
  H14: "No named tool only repeats a hatch",
};

const READ_VERBS = /^(?:get|list|search|find|query|read|export|download|check|verify|count|preview)(?:_|$)/;
const HATCH = /_api_(?:search|details|read|write|upload)$/;
/** Kit adds these to a named tool, with bounds that no caller meets. */
const KITS_ARGUMENTS = ["fields", "cursor"];

function schemaFaults(schema: Schema, top = false): boolean {
  const properties = Object.values(schema.properties ?? {});
  const inner = [...properties, ...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])];
  if (top && (schema.type !== "object" || !Array.isArray(schema.required))) return true;
  if (schema.type === "array" && schema.items === undefined) return true;
  if (schema.properties !== undefined && schema.additionalProperties !== false) return true;
  return properties.some(({ description }) => !description) || inner.some((child) => schemaFaults(child));
}

const ownArguments = ({ inputSchema }: Tool): [string, Schema][] =>
  Object.entries(inputSchema.properties ?? {}).filter(([name]) => !KITS_ARGUMENTS.includes(name));

/** Whether an upper bound, at any depth, has a description with none of the `owners` in it. */
function hasOwnerlessBound(schema: Schema, owners: string[], above = ""): boolean {
  const { maximum, maxLength, maxItems, properties = {}, anyOf = [], items } = schema;
  const description = `${above} ${schema.description ?? ""}`;
  // zod gives every integer the largest safe one as its maximum.
  const bounded = [maximum, maxLength, maxItems].some((bound = Infinity) => bound < Number.MAX_SAFE_INTEGER);
  return (
    (bounded && !wordsOf(description).some((word) => owners.includes(word))) ||
    [...anyOf, items ?? []].flat().some((inner) => hasOwnerlessBound(inner, owners, description)) ||
    Object.values(properties).some((member) => hasOwnerlessBound(member, owners))
  );
}

/** Whether a tool makes one operation that a hatch makes too, takes all that it takes and returns all that it returns. */
function repeatsHatch(tool: Tool, { index }: Session): boolean {
  const [only, ...others] = tool.operations ?? [];
  const operation = only && others.length === 0 ? index.get(only.key) : undefined;
  if (operation === undefined || operation.namedOnly !== undefined) return false;
  const { path, query, body = {}, reply = {} } = index.contractOf(operation);
  const spelled = (names: Iterable<string>): Set<string> =>
    new Set([...names].map((name) => wordsOf(name).join("")));
  const namesIn = (...schemas: (Schema | undefined)[]): Set<string> =>
    spelled(schemas.flatMap((schema = {}) => [...propertiesOf(schema, index.schemas).keys()]));
  const [taken, returned] = [namesIn(path, query, ...Object.values(body)), namesIn(...Object.values(reply))];
  return (
    returned.size > 0 &&
    returned.isSubsetOf(namesIn(tool.outputSchema)) &&
    taken.symmetricDifference(spelled(ownArguments(tool).map(([name]) => name))).size === 0
  );
}

function brokenBy(tool: Tool, session: Session): string[] {
  const { name, description, effect, inputSchema, outputSchema } = tool;
  const hatch = HATCH.test(name);
  const takes = (argument: string): boolean => inputSchema.properties?.[argument] !== undefined;
  const returns = (key: string): boolean => outputSchema.properties?.[key] !== undefined;
  const owners = ["our", "ours", "vendor", ...wordsOf(session.vendor.name).slice(0, 1)];
  const checks: Record<keyof typeof TOOL_RULES, boolean> = {
    H2: /^[a-z][a-z0-9_]{0,63}$/.test(name) && (hatch || READ_VERBS.test(name) === (effect === "read")),
    H3: description.length <= 240 && (description.split(/(?<=[.!?]) /)[0] ?? "").length <= 160,
    H5: !schemaFaults(inputSchema, true),
    H6: hatch || !ownArguments(tool).some(([, argument]) => hasOwnerlessBound(argument, owners)),
    H7: Buffer.byteLength(toolSignature(tool)) <= 1024,
    H8: Object.keys(outputSchema.properties ?? {}).length > 0,
    H9: hatch || effect === "write" || (takes("fields") && returns("truncated")),
    H10:
      !(name.startsWith("list_") || returns("items")) ||
      (takes("limit") && takes("cursor") && returns("page")),
    H14: !repeatsHatch(tool, session),
  };
  return Object.entries(checks).flatMap(([rule, holds]) => (holds ? [] : `${rule} ${name}`));
}

/** The rules that a connector's tools break, as `H2 tool_name`. */
export function brokenConventions({ connection, session }: Harness): string[] {
  return connection.tools.flatMap((tool) => brokenBy(tool, session));
}
