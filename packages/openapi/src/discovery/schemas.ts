import { isObject } from "@connecta/kit";
import { mapValues, type Node, nodeOf } from "../description.ts";

/** JSON cannot hold 64 bits exactly, so these travel as strings of digits. */
const DIGITS: Record<string, string> = { int64: "^-?\\d+$", uint64: "^\\d+$" };

/** A Discovery schema or parameter as an OpenAPI schema. Where `clearable`, a property may be null. */
export function schemaOf(node: Node, clearable = false): Node {
  if (node.repeated === true) return { type: "array", items: schemaOf({ ...node, repeated: false }) };
  if (typeof node.$ref === "string") return { $ref: `#/components/schemas/${node.$ref}` };
  if (node.type === "any") return {};
  const member = (declared: unknown): Node => {
    const child = nodeOf(declared);
    const schema = schemaOf(child, clearable);
    if (!clearable || child.type === "any") return schema;
    return schema.$ref ? { allOf: [schema, { nullable: true }] } : { ...schema, nullable: true };
  };
  const pattern = node.pattern ?? DIGITS[String(node.format)];
  return {
    type: node.type,
    ...(node.enum !== undefined && { enum: node.enum }),
    ...(node.type === "string" && pattern !== undefined && { pattern }),
    ...(node.minimum !== undefined && { minimum: Number(node.minimum) }),
    ...(node.maximum !== undefined && { maximum: Number(node.maximum) }),
    ...(isObject(node.items) && { items: schemaOf(node.items, clearable) }),
    ...(isObject(node.properties) && { properties: mapValues(node.properties, member) }),
    ...(isObject(node.additionalProperties) && { additionalProperties: member(node.additionalProperties) }),
  };
}

function collectRefs(value: unknown, schemas: Node, found: Set<string>): void {
  if (!isObject(value)) return;
  if (typeof value.$ref === "string" && !found.has(value.$ref)) {
    found.add(value.$ref);
    collectRefs(schemas[value.$ref], schemas, found);
  }
  for (const child of Object.values(value)) collectRefs(child, schemas, found);
}

/** The named schemas. Discovery never mentions null, yet null is how a PATCH clears a field. */
export function componentsOf(document: Node, methods: Node[]): Node {
  const schemas = nodeOf(document.schemas);
  const patched = new Set<string>();
  for (const method of methods)
    if (method.httpMethod === "PATCH") collectRefs(method.request, schemas, patched);
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, schemaOf(nodeOf(schema), patched.has(name))]),
  );
}
