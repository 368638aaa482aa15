import type { Schema } from "@connecta/kit";
import { spellTypes, typeList } from "./values.ts";

export const isAny = (schema: Schema): boolean => Object.keys(schema).length === 0;

const isBare = (schema: Schema): boolean => schema.type !== undefined && Object.keys(schema).length === 1;

const isEnum = (schema: Schema): boolean => schema.enum !== undefined && Object.keys(schema).length === 2;

/** The shortest schema that allows what any of the given ones does. Longer enums than `maxValues` go. */
export function unionOf(schemas: Schema[], maxValues = Number.POSITIVE_INFINITY): Schema {
  const flat = schemas.flatMap((schema) => (schema.anyOf && !schema.writeOnly ? schema.anyOf : schema));
  const rest = distinct(flat.filter((schema) => !isBare(schema) && !isEnum(schema)));
  // Beside "anything", only structure is worth keeping: it says where an object's secrets are.
  if (rest.some(isAny)) return join([...rest.filter(hasStructure), {}]);

  const types = new Set(flat.filter(isBare).flatMap(typeList));
  const enums = flat.filter(isEnum);
  const enumTypes = new Set(enums.flatMap(typeList));
  const values = new Set(enums.flatMap((schema) => schema.enum ?? []));
  if (values.delete(null)) types.add("null");
  enumTypes.delete("null");
  if (types.has("boolean") || (values.has(true) && values.has(false))) {
    values.delete(true);
    values.delete(false);
    enumTypes.delete("boolean");
    types.add("boolean");
  }
  if (values.size > maxValues) for (const type of enumTypes) types.add(type);
  else if (values.size > 0) rest.unshift({ type: spellTypes([...enumTypes]), enum: [...values] });

  const host = types.size === 1 && types.has("null") ? rest.find((schema) => schema.type) : undefined;
  if (host) return join(rest.map((schema) => (schema === host ? orNull(schema) : schema)));
  return join(types.size > 0 ? [...rest, { type: spellTypes([...types]) }] : rest);
}

function distinct(schemas: Schema[]): Schema[] {
  if (schemas.length < 2) return schemas;
  return [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
}

function hasStructure(schema: Schema): boolean {
  return Boolean(
    schema.$ref ?? schema.properties ?? schema.additionalProperties ?? schema.items ?? schema.format,
  );
}

function orNull(schema: Schema): Schema {
  const type = spellTypes([...typeList(schema), "null"]);
  return { ...schema, type, ...(schema.enum && { enum: [...schema.enum, null] }) };
}

function join(branches: Schema[]): Schema {
  return branches.length > 1 ? { anyOf: branches } : (branches[0] ?? {});
}
