import { Ajv } from "ajv";
import { expect } from "vitest";

const ajv = new Ajv({ strict: true });

function walk(schema, where) {
  expect(schema.type, where).toBeTypeOf("string");
  for (const keyword of ["anyOf", "oneOf", "allOf", "$ref"])
    expect(schema, where).not.toHaveProperty(keyword);
  if (schema.type === "array") walk(schema.items, `${where}[]`);
  for (const [name, property] of Object.entries(schema.properties ?? {})) walk(property, `${where}.${name}`);
}

/** The strictest hosts want a short plain name, one type on every schema, items on every array, and no unions. */
export function expectStrictTool({ name, inputSchema }) {
  expect(name).toMatch(/^[a-zA-Z][\w-]{0,63}$/);
  expect(inputSchema.type).toBe("object");
  walk(inputSchema, name);
  ajv.compile(inputSchema);
}
