import type * as z from "zod";
import { ConnectaError } from "../errors.ts";
import { isObject, type JsonObject } from "../values/json.ts";

/** A field that a tool keeps of a reply. It is left out when absent, null or of another type. */
export function loose<Field extends z.ZodType>(field: Field): z.ZodCatch<z.ZodOptional<Field>> {
  return field.optional().catch(undefined);
}

/** The records of a reply that must be a list. Anything else fails, so that it is never taken for an empty list. */
export function recordsOf(list: unknown, vendor: string): JsonObject[] {
  if (Array.isArray(list) && list.every(isObject)) return list;
  throw new ConnectaError("connector_call_failed", `${vendor}'s reply is not the list that was expected.`);
}

/** A reply that must be one record. Anything else fails, so that it is never taken for an empty one. */
export function recordOf(record: unknown, vendor: string): JsonObject {
  if (isObject(record)) return record;
  throw new ConnectaError("connector_call_failed", `${vendor}'s reply is not the record that was expected.`);
}
