import { isObject, type JsonObject } from "@connecta/kit";

const KEYWORDS: Record<string, string[]> = {
  string: ["minLength", "maxLength", "pattern"],
  number: ["type", "minimum", "maximum"],
  array: ["minItems", "maxItems"],
};

/** Each typed schema inside one, by its place and type. Unions are looked through, so a place can hold several. */
function* placesIn(schema: unknown, place = ""): Generator<[string, JsonObject]> {
  if (!isObject(schema)) return;
  const type = [schema.type].flat()[0];
  if (typeof type === "string") yield [`${place} ${type === "integer" ? "number" : type}`, schema];
  for (const branch of [schema.anyOf, schema.oneOf, schema.allOf].flat()) yield* placesIn(branch, place);
  yield* placesIn(schema.items, `${place}[]`);
  yield* placesIn(schema.additionalProperties, `${place}.*`);
  for (const [name, property] of Object.entries(isObject(schema.properties) ? schema.properties : {})) {
    yield* placesIn(property, `${place}.${name}`);
  }
}

/** Copies the bounds of one schema onto its twin, where every alternative at a place agrees on them. */
export function copyBounds(from: unknown, onto: unknown): void {
  const sources = Map.groupBy(placesIn(from), ([place]) => place);
  for (const [place, target] of placesIn(onto)) {
    for (const keyword of KEYWORDS[place.split(" ").at(-1) ?? ""] ?? []) {
      const [value, ...others] = new Set(sources.get(place)?.map(([, source]) => source[keyword]));
      if (value === undefined || others.length > 0) continue;
      // A list of types says that the value may be null, which the older file need not know.
      if (!Array.isArray(target[keyword])) target[keyword] = value;
    }
  }
}
