import { writeFileSync } from "node:fs";
import * as z from "zod";
import { fileSchema } from "../src/node/config/file-schema.ts";
import { MAINTAINED_PROVIDERS } from "../src/node/config/providers.ts";

export const SCHEMA_FILE = new URL("../config.schema.json", import.meta.url);

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Any text may be written as a variable, whose value an editor cannot check. */
function allowVariables({ jsonSchema: node }: { jsonSchema: JsonSchema }): void {
  const { type, pattern, minLength } = node;
  if (type !== "string") return;
  node.format = undefined;
  if (pattern === undefined && (minLength ?? 0) <= 1) return;
  Object.assign(node, {
    pattern: undefined,
    minLength: undefined,
    anyOf: [{ pattern, minLength }, { pattern: "\\$\\{\\w+\\}" }],
  });
}

const toJson = (schema: z.ZodType): JsonSchema =>
  z.toJSONSchema(schema, { io: "input", target: "draft-7", override: allowVariables });

/** The schema that editors use for connecta.config.json, with each maintained provider's own options. */
export async function configSchema(): Promise<string> {
  const byProvider = await Promise.all(
    MAINTAINED_PROVIDERS.map(async (name) => {
      const {
        $schema: _dialect,
        properties,
        ...rest
      } = toJson((await import(`@connecta/${name}`)).optionsSchema);
      const condition = { properties: { provider: { const: name } }, required: ["provider"] };
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
      return { if: condition, then: { ...rest, properties: { provider: {}, ...properties } } };
    }),
  );
  const provider = {
    type: "string",
    examples: MAINTAINED_PROVIDERS,
    description: "A short name, any installed package, or a file.",
  };
  const schema = toJson(fileSchema);
  const connectors = {
    ...(schema.properties?.connectors as object),
    additionalProperties: {
      type: "object",
      properties: { provider },
      required: ["provider"],
      allOf: byProvider,
    },
  };
  return `${JSON.stringify({ ...schema, title: "Connecta configuration", properties: { ...schema.properties, connectors } }, undefined, 2)}\n`;
}

if (import.meta.main) writeFileSync(SCHEMA_FILE, await configSchema());
