import { fromListing } from "@connecta/openapi";
import { compileCommand } from "@connecta/openapi/node";

/** A record is an example whose values name types: "string", "string[]" or another record. */
function schemaOf(shape: unknown): object {
  if (Array.isArray(shape)) return { type: "array", items: schemaOf(shape[0]) };
  if (typeof shape !== "string")
    return { type: "object", properties: schemasOf(shape), additionalProperties: true };
  if (shape.endsWith("[]")) return schemaOf([shape.slice(0, -2)]);
  return /^[A-Z]/.test(shape) ? { $ref: `#/$defs/${shape}` } : { type: shape };
}

function schemasOf(shapes: unknown): Record<string, object> {
  return Object.fromEntries(Object.entries(shapes ?? {}).map(([name, shape]) => [name, schemaOf(shape)]));
}

await compileCommand({
  into: new URL("../api/", import.meta.url),
  source: "A listing made from Tithe.ly's v1 reference and public client libraries",
  describe: ([operations, records]) =>
    fromListing(operations?.json, { version: "v1", schemas: schemasOf(records?.json) }),
});
