export type SchemaType = "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";

/**
 * The part of JSON Schema that kit enforces. No `type` and no `anyOf` means any value.
 * An object that lists `properties` is closed unless it has `additionalProperties`.
 */
export interface Schema {
  /** The bare name of an entry in the index's `schemas`. A reference has no sibling keywords. */
  $ref?: string;
  anyOf?: Schema[];
  type?: SchemaType | SchemaType[];
  enum?: (string | number | boolean | null)[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  /** Only `binary` changes behaviour: the value is a file. */
  format?: string;
  /** A private input: never shown to an approver, and withheld if the vendor echoes it. */
  writeOnly?: boolean;
  description?: string;
  default?: unknown;
}

export type Schemas = Record<string, Schema>;

/** Follows references until it reaches a schema with content. */
export function deref(schema: Schema, schemas: Schemas): Schema {
  let current = schema;
  while (current.$ref !== undefined) current = schemas[current.$ref] ?? {};
  return current;
}

const branchCache = new WeakMap<Schema, Schema[]>();

/** The alternatives that a schema allows, with references and nested unions flattened. */
export function branchesOf(schema: Schema, schemas: Schemas): Schema[] {
  let branches = branchCache.get(schema);
  if (branches === undefined) {
    const seen = new Set<Schema>();
    const collect = (node: Schema): Schema[] => {
      const resolved = deref(node, schemas);
      if (seen.has(resolved)) return [];
      seen.add(resolved);
      return resolved.anyOf ? resolved.anyOf.flatMap(collect) : [resolved];
    };
    branches = collect(schema);
    branchCache.set(schema, branches);
  }
  return branches;
}

export function typesOf(schema: Schema): SchemaType[] {
  if (schema.type === undefined) return [];
  return typeof schema.type === "string" ? [schema.type] : schema.type;
}

/** The properties that a value may have, looking through unions and arrays. */
export function propertiesOf(schema: Schema, schemas: Schemas): Map<string, Schema> {
  const found = new Map<string, Schema>();
  const pending = new Set(branchesOf(schema, schemas));
  for (const branch of pending) {
    for (const [name, property] of Object.entries(branch.properties ?? {})) {
      if (!found.has(name)) found.set(name, property);
    }
    if (branch.items) for (const item of branchesOf(branch.items, schemas)) pending.add(item);
  }
  return found;
}
