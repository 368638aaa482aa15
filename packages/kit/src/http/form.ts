import { invalidArgs } from "../errors.ts";
import { FileValue } from "../values/file.ts";
import { isObject, type JsonObject } from "../values/json.ts";
import { percentEncode } from "../values/text.ts";

/** How a vendor spells structure in queries and forms. */
export interface FormStyle {
  /** `a[b]=1` (the default) or `a.b=1`. */
  objects?: "brackets" | "dots";
  /** `a=1&a=2` (the default), `a[]=1&a[]=2` or `a[0]=1&a[1]=2`. */
  arrays?: "repeat" | "brackets" | "indexed";
  /** Rearranges a multipart body's fields as it is encoded, after its private values have been found. */
  parts?(fields: JsonObject): JsonObject;
}

export type Pair = [name: string, value: string | FileValue];

/** A list, or an object's keys and values, as one delimited value. */
export function joined(name: string, value: unknown[] | JsonObject, delimiter: string): string {
  const items = Array.isArray(value) ? value : Object.entries(value).flat();
  return items
    .map((item) => {
      if (typeof item === "object" && item !== null) throw invalidArgs(`${name} takes plain values only.`);
      // The vendor would read it as two items, and no escape is agreed on.
      if (String(item).includes(delimiter))
        throw invalidArgs(
          `An item of ${name} holds ${JSON.stringify(delimiter)}, which separates its items.`,
        );
      return String(item ?? "");
    })
    .join(delimiter);
}

/** Flattens an object into name and value pairs. Null is an empty value; an empty list gives no pair. */
export function flatten(values: JsonObject, style: FormStyle, commaJoined: readonly string[] = []): Pair[] {
  const pairs: Pair[] = [];
  const visit = (name: string, value: unknown): void => {
    if (value === undefined) return;
    if (value instanceof FileValue) pairs.push([name, value]);
    else if (Array.isArray(value) && commaJoined.includes(name)) pairs.push([name, joined(name, value, ",")]);
    else if (Array.isArray(value)) {
      value.forEach((item, index) => {
        visit(
          style.arrays === "indexed" ? `${name}[${index}]` : style.arrays === "brackets" ? `${name}[]` : name,
          item,
        );
      });
    } else if (isObject(value)) {
      for (const [key, item] of Object.entries(value)) {
        // Servers decode before they look for brackets, so no escaping keeps one inside a key.
        if (style.objects !== "dots" && (key === "" || /[[\]]/.test(key))) {
          throw invalidArgs(
            `A key under ${name} is empty or has a square bracket, which this vendor reads as nesting. Rename it.`,
          );
        }
        visit(style.objects === "dots" ? `${name}.${key}` : `${name}[${key}]`, item);
      }
    } else pairs.push([name, value === null ? "" : String(value)]);
  };
  for (const name of Object.keys(values)) visit(name, values[name]);
  return pairs;
}

export function encodePairs(pairs: readonly Pair[]): string {
  return pairs
    .map(([name, value]) => {
      if (value instanceof FileValue) throw invalidArgs(`${name} cannot be a file here.`);
      return `${percentEncode(name).replaceAll("%5B", "[").replaceAll("%5D", "]")}=${percentEncode(value)}`;
    })
    .join("&");
}

/** Orders pairs by name and keeps the order of repeats, so that equal requests compare equal. */
export function sortPairs(pairs: readonly Pair[]): Pair[] {
  return pairs.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
}
