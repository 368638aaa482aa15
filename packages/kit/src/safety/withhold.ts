import type { JsonObject } from "../values/json.ts";
import type { Selection } from "./fields.ts";
import { REDACTED, type Scrub } from "./scrub.ts";
import type { Place } from "./secret-map.ts";

/**
 * The one pass over a freshly parsed reply: withholds secrets, scrubs text and applies `fields`.
 * It changes the value in place, and never visits what was not selected.
 */
export function withhold(value: unknown, place: Place, scrub: Scrub, selection?: Selection): unknown {
  // Null and booleans say only whether a secret is set, which the caller may know.
  if (value === null || typeof value === "boolean") return value;
  if (place.secret) return REDACTED;
  if (typeof value === "string") return scrub(value);
  if (typeof value !== "object") return scrub.numbers?.has(value as number) ? REDACTED : value;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      value[index] = withhold(value[index], place, scrub, selection);
    }
    return value;
  }

  const object = value as JsonObject;
  const here = place.enter(object);
  if (here.secret) return REDACTED;
  if (selection !== undefined) {
    const selected: JsonObject = {};
    for (const [key, below] of selection) {
      if (Object.hasOwn(object, key)) selected[key] = withhold(object[key], here.child(key), scrub, below);
    }
    return selected;
  }
  for (const key of Object.keys(object)) {
    const item = object[key];
    const safe = item === null || typeof item === "boolean" ? item : withhold(item, here.child(key), scrub);
    const safeKey = scrub(key);
    if (safeKey !== key) delete object[key];
    if (safe !== item || safeKey !== key) object[safeKey] = safe;
  }
  return object;
}
