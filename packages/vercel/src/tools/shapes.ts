import { isObject, type JsonObject, loose } from "@connecta/kit";
import * as z from "zod";

export const text = loose(z.string());
export const number = loose(z.number());
export const texts = loose(z.array(z.string()));

/** The objects in a reply that may be one row or a list of them. */
export function rowsOf(value: unknown): JsonObject[] {
  return [value].flat(2).filter(isObject);
}
