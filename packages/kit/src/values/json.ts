export type JsonObject = Record<string, unknown>;

// Source-text access is in every runtime that we support, but not yet in TypeScript's library.
const json = JSON as unknown as {
  parse(
    text: string,
    reviver: (key: string, value: unknown, context: { source?: string }) => unknown,
  ): unknown;
  rawJSON(text: string): unknown;
};

// Spelled out, V8 can skip ahead through the text: ten times as fast as \d{16}.
const LONG_DIGITS = new RegExp("\\d".repeat(16));
const LONG_NUMBER = /(?:^|[:,[])\s*-?\d{16}/;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Parses JSON. An integer that a double would round becomes a string of its digits. */
export function parseJson(text: string): unknown {
  if (!LONG_DIGITS.test(text) || !LONG_NUMBER.test(text)) return JSON.parse(text);
  return json.parse(text, (_key, value, { source = "" }) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? source : value,
  );
}

/** Prints JSON, with a bigint as a bare number. */
export function stringifyJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    typeof item === "bigint" ? json.rawJSON(String(item)) : item,
  );
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? "null";
  if (typeof value.toJSON === "function") return canonicalJson(value.toJSON());
  const members = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(",")}}`;
}

/** The value at a dot path, or undefined. For reading a vendor's reply without trusting its shape. */
export function valueAt(value: unknown, path: string): unknown {
  let current = value;
  for (const key of path.split(".")) {
    if (typeof current !== "object" || current === null || !Object.hasOwn(current, key)) return undefined;
    current = (current as JsonObject)[key];
  }
  return current;
}

export function textAt(value: unknown, path: string): string | undefined {
  const found = valueAt(value, path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

/** A whole number that is not negative, such as a total. */
export function countAt(value: unknown, path: string): number | undefined {
  const found = valueAt(value, path);
  return Number.isSafeInteger(found) && (found as number) >= 0 ? (found as number) : undefined;
}

/** Empty unless there is a list. Where anything else would be the vendor's fault, use `recordsOf`. */
export function listAt(value: unknown, path: string): unknown[] {
  const found = valueAt(value, path);
  return Array.isArray(found) ? found : [];
}

/** The objects at a path that may hold a list, one object or nothing. */
export function recordsAt(value: unknown, path: string): JsonObject[] {
  return [valueAt(value, path)].flat().filter(isObject);
}

export function flagAt(value: unknown, path: string): boolean | undefined {
  const found = valueAt(value, path);
  return typeof found === "boolean" ? found : undefined;
}
