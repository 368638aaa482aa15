import { Conformer } from "../schema/conform.ts";
import type { Schema } from "../schema/schema.ts";
import type { JsonObject } from "../values/json.ts";

export function closedObject(properties: Record<string, Schema>, required: string[] = []): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

/** Checks and repairs a tool's arguments. Private values that it meets are added to `privateValues`. */
export function readArguments<T = JsonObject>(args: unknown, schema: Schema, privateValues?: unknown[]): T {
  const conformer = new Conformer({ dropNull: true });
  const valid = conformer.conform(args ?? {}, schema, "");
  conformer.throwProblems();
  privateValues?.push(...conformer.privateValues);
  return valid as T;
}
