import * as z from "zod";
import type { Schema } from "../schema/schema.ts";

function hasFlaggedPattern({ _zod: { def } }: z.core.$ZodType): boolean {
  const parts: object[] = [def, ...(def.checks ?? []).map((check) => check._zod.def)];
  return parts.some(
    (part) => "pattern" in part && part.pattern instanceof RegExp && /[imsv]/.test(part.pattern.flags),
  );
}

/** A zod schema as the JSON Schema that kit enforces and hosts accept. Throws if it has no JSON form. */
export function toSchema(source: z.ZodType, io: "input" | "output"): Schema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(source, {
    io,
    override: ({ jsonSchema: node, zodSchema }) => {
      // Kit could not see inside these, so it would miss unknown and private properties there.
      if (io === "input" && (node.prefixItems || node.allOf?.some((part) => !part.pattern)))
        throw new Error("Tuples and intersections are not supported; use an object or an array");
      // A JSON Schema pattern has no flags, so one that needs them is left to zod.
      if (hasFlaggedPattern(zodSchema)) [node.pattern, node.allOf] = [undefined, undefined];
      if (node.oneOf) [node.anyOf, node.oneOf] = [node.oneOf, undefined];
      if (node.const !== undefined) [node.enum, node.const] = [[node.const], undefined];
      if (node.properties && io === "input") node.additionalProperties ??= false;
      if (node.type === "array") node.items ??= {};
      // zod states the safe-integer range on every integer, which kit enforces anyway.
      if (node.minimum === Number.MIN_SAFE_INTEGER) node.minimum = undefined;
      if (node.maximum === Number.MAX_SAFE_INTEGER) node.maximum = undefined;
    },
  });
  const text = JSON.stringify(schema);
  if (io === "input" && text.includes('"$ref":"#'))
    throw new Error("Recursive schemas and schemas with an id are not supported");
  return JSON.parse(text);
}
