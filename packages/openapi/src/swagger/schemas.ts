import { isObject } from "@connecta/kit";
import { mapValues } from "../description.ts";

const NAMING_KEYS = new Set(["properties", "patternProperties"]);
const DATA_KEYS = new Set(["enum", "default", "example"]);

/** A Swagger 2 schema as OpenAPI 3 spells it. */
export function schemaOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(schemaOf);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    if (NAMING_KEYS.has(key) && isObject(inner)) return [key, mapValues(inner, schemaOf)];
    return [key, DATA_KEYS.has(key) ? inner : schemaOf(inner)];
  });
  const { $ref, type, discriminator } = value;
  return {
    ...Object.fromEntries(entries),
    ...(typeof $ref === "string" && { $ref: $ref.replace(/^#\/definitions\//, "#/components/schemas/") }),
    ...(type === "file" && { type: "string", format: "binary" }),
    ...(typeof discriminator === "string" && { discriminator: { propertyName: discriminator } }),
    ...(value["x-nullable"] === true && { nullable: true }),
  };
}
