import { isObject, jsonBytes, shorten } from "@connecta/kit";

interface Trim {
  items: number;
  keys: number;
  characters: number;
  depth: number;
}

const PREVIEW_BYTES = 2560;
const TRIMS: readonly Trim[] = [
  { items: 3, keys: 60, characters: 600, depth: 6 },
  { items: 2, keys: 40, characters: 200, depth: 5 },
  { items: 1, keys: 40, characters: 80, depth: 4 },
  { items: 1, keys: 12, characters: 60, depth: 4 },
  { items: 1, keys: 6, characters: 40, depth: 2 },
];

function trim(value: unknown, limits: Trim, depth: number): unknown {
  if (typeof value === "string") return shorten(value, limits.characters);
  if (typeof value !== "object" || value === null) return value;
  if (depth === limits.depth) return "…";
  if (Array.isArray(value)) return value.slice(0, limits.items).map((item) => trim(item, limits, depth + 1));
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, limits.keys)
      // A shortened cursor would be worse than none.
      .map(([key, item]) => [
        shorten(key, 100),
        depth === 0 && key === "page" ? item : trim(item, limits, depth + 1),
      ]),
  );
}

/** The beginning of every part of a value, small enough to cost little. */
export function previewOf(value: unknown): unknown {
  for (const limits of TRIMS) {
    const preview = trim(value, limits, 0);
    if (jsonBytes(preview) <= PREVIEW_BYTES) return preview;
  }
  return null;
}

function outline(value: unknown, depth: number): string {
  if (typeof value === "string") return value.length > 200 ? `(${value.length} characters)` : "";
  if (Array.isArray(value)) return `[${value.length}]${depth > 0 ? outline(value[0], depth) : ""}`;
  if (!isObject(value) || depth === 0) return "";
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const shown = keys.slice(0, 40).map((key) => shorten(key, 40) + outline(value[key], depth - 1));
  return `{${shown.join(",")}${keys.length > shown.length ? `,…${keys.length - shown.length} more` : ""}}`;
}

/** A value's keys, list lengths and long texts: `{rows[120]{id,detail(70000 characters)}}`. */
export function shapeOf(value: unknown): string {
  const shapes = [4, 3, 2, 1].map((depth) => outline(value, depth));
  return shapes.find((shape) => shape.length <= 700) ?? shorten(shapes.at(-1) as string, 700);
}
