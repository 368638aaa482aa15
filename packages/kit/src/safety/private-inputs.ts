import { FileValue } from "../values/file.ts";
import { isObject } from "../values/json.ts";
import { REDACTED, type Scrub } from "./scrub.ts";
import type { Place } from "./secret-map.ts";

/** Every string and number inside a value, as text. */
export function leavesOf(value: unknown): string[] {
  if (typeof value === "string" || typeof value === "number" || typeof value === "bigint")
    return [String(value)];
  if (typeof value !== "object" || value === null || value instanceof FileValue) return [];
  return Object.values(value).flatMap(leavesOf);
}

/** The private values in a request, which must not come back in its reply. */
export function privateInputsOf(value: unknown, place: Place): string[] {
  if (place.secret) return leavesOf(value);
  if (Array.isArray(value)) return value.flatMap((item) => privateInputsOf(item, place));
  if (!isObject(value) || value instanceof FileValue) return [];
  return Object.entries(value).flatMap(([key, item]) => privateInputsOf(item, place.enter(value).child(key)));
}

/** A copy of a request's value that a person may see: nothing private, and files by name and size. */
export function displayable(
  value: unknown,
  place: Place,
  scrub: Scrub,
  hidden: ReadonlySet<unknown>,
): unknown {
  if (value === undefined || value === null) return value;
  if (place.secret) return REDACTED;
  if (value instanceof FileValue) {
    return { filename: value.filename, contentType: value.contentType, bytes: value.bytes.length };
  }
  if (Array.isArray(value)) return value.map((item) => displayable(item, place, scrub, hidden));
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        displayable(item, place.enter(value).child(key), scrub, hidden),
      ]),
    );
  }
  // Only whole values are hidden here: blanking parts of others would let a caller mask what it asks for.
  if (typeof value !== "boolean" && hidden.has(value)) return REDACTED;
  if (typeof value === "string") return scrub(value);
  return typeof value === "bigint" ? String(value) : value;
}
