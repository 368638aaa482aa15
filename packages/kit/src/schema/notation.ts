import { shorten } from "../values/text.ts";
import { branchesOf, propertiesOf, type Schema, type Schemas, typesOf } from "./schema.ts";

// Schemas are shown to a model in a TypeScript-like notation, at a fraction of JSON Schema's tokens.

function range(low: number | undefined, high: number | undefined, unit = ""): string[] {
  return low === undefined && high === undefined ? [] : [`${low ?? ""}..${high ?? ""}${unit}`];
}

function constraints(schema: Schema): string {
  const parts = [
    ...range(schema.minimum, schema.maximum),
    ...(schema.exclusiveMinimum === undefined ? [] : [`>${schema.exclusiveMinimum}`]),
    ...(schema.exclusiveMaximum === undefined ? [] : [`<${schema.exclusiveMaximum}`]),
    ...range(schema.minLength, schema.maxLength, " chars"),
    ...range(schema.minItems, schema.maxItems, " items"),
    ...(schema.pattern === undefined ? [] : [`/${schema.pattern}/`]),
    ...(schema.writeOnly ? ["private"] : []),
  ];
  return parts.length === 0 ? "" : `(${parts.join(", ")})`;
}

function arrayOf(item: string): string {
  return item.includes("|") && !/^\{[^|]*\}$/.test(item) ? `(${item})[]` : `${item}[]`;
}

/** Writes a schema in full. `nameOf` gives the text that stands for a reference. */
export function notation(schema: Schema, nameOf: (ref: string) => string): string {
  if (schema.$ref !== undefined) return nameOf(schema.$ref);
  if (schema.anyOf) return [...new Set(schema.anyOf.map((branch) => notation(branch, nameOf)))].join("|");
  if (schema.format === "binary") return "File";
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join("|");
  const types = typesOf(schema).map((type) => {
    if (type === "array") return arrayOf(notation(schema.items ?? {}, nameOf));
    if (type !== "object") return type;
    const members = Object.entries(schema.properties ?? {}).map(
      ([name, property]) =>
        `${name}${schema.required?.includes(name) ? "" : "?"}:${notation(property, nameOf)}`,
    );
    const extra = schema.additionalProperties;
    if (extra) members.push(`[key]:${extra === true ? "any" : notation(extra, nameOf)}`);
    return members.length === 0 && schema.properties === undefined ? "object" : `{${members.join(",")}}`;
  });
  return (types.join("|") || "any") + constraints(schema);
}

/** One word or a short enum for a schema. */
function glance(schema: Schema, schemas: Schemas, depth = 0): string {
  const branches = branchesOf(schema, schemas);
  const isShort = new Set(branches.flatMap((branch) => branch.enum ?? [])).size <= 5;
  const words = branches.flatMap((branch): string[] => {
    if (branch.format === "binary") return ["File"];
    if (branch.enum && isShort) return branch.enum.map((value) => JSON.stringify(value));
    return typesOf(branch).map((type) =>
      type === "array" && depth < 2 ? arrayOf(glance(branch.items ?? {}, schemas, depth + 1)) : type,
    );
  });
  return [...new Set(words)].filter((word) => word !== "null").join("|") || "any";
}

/** Required properties with their types, then as many optional names as fit in `budget` characters. */
export function compactSignature(schema: Schema, schemas: Schemas, budget: number, typed = false): string {
  const branches = branchesOf(schema, schemas);
  const objects = branches.filter((branch) => branch.properties !== undefined);
  if (objects.length === 0) {
    const items = branches.find((branch) => branch.items !== undefined)?.items;
    const ofObjects = items !== undefined && branchesOf(items, schemas).some((item) => item.properties);
    return ofObjects ? `${compactSignature(items, schemas, budget)}[]` : glance(schema, schemas);
  }
  const isRequired = (name: string): boolean => objects.every((branch) => branch.required?.includes(name));
  // A property may differ between branches, as a union's tag does, and the first alone would mislead.
  const properties = [...propertiesOf({ anyOf: objects }, schemas)].map(([name, first]): [string, Schema] => [
    name,
    { anyOf: objects.map((branch) => branch.properties?.[name] ?? first) },
  ]);
  const members = properties
    .filter(([name]) => isRequired(name))
    .map(([name, property]) => `${name}:${glance(property, schemas)}`);
  let length = members.join(",").length;
  for (const [name, property] of properties.filter(([key]) => !isRequired(key))) {
    const member = typed ? `${name}?:${glance(property, schemas)}` : `${name}?`;
    length += member.length + 1;
    if (length > budget) {
      members.push("…");
      break;
    }
    members.push(member);
  }
  return `{${shorten(members.join(","), Math.max(budget + 4, 300))}}`;
}
