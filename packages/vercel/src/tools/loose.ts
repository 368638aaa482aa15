import { isObject, type JsonObject } from "@connecta/kit";
import * as z from "zod";

// What a tool keeps of a reply. A field that is absent, null or of another type is left out.
export const text = z.string().optional().catch(undefined);
export const number = z.number().optional().catch(undefined);
export const texts = z.array(z.string()).optional().catch(undefined);

/** The objects in a reply that may be one row or a list of them. */
export function rowsOf(value: unknown): JsonObject[] {
  return [value].flat(2).filter(isObject);
}
