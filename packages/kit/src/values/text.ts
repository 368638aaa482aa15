import { distance } from "fastest-levenshtein";

const fold = (name: string): string =>
  name
    .slice(0, 200)
    .toLowerCase()
    .replace(/[-_\s]/g, "");

/** How unlike two names are, from 0 (the same but for case and separators) to 1. */
export function unlikeness(typed: string, known: string): number {
  const [a, b] = [fold(typed), fold(known)];
  const edits = distance(a, b) / Math.max(a.length, b.length, 1);
  const contained = Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a));
  return contained ? Math.min(edits, 0.3 + edits / 5) : edits;
}

/** The known name that was most likely meant, if any is close. */
export function nearest(typed: string, known: Iterable<string>, tolerance = 0.5): string | undefined {
  let best: string | undefined;
  let bestScore = tolerance + Number.EPSILON;
  for (const name of known) {
    const score = unlikeness(typed, name);
    if (score < bestScore) [best, bestScore] = [name, score];
  }
  return best;
}

/** A sentence that points at the nearest name, or else lists what there is. */
export function suggest(typed: string, known: readonly string[]): string {
  const match = nearest(typed, known);
  if (match !== undefined) return `Did you mean "${match}"?`;
  if (known.length === 0) return "None is accepted here.";
  return `Known: ${known.slice(0, 20).join(", ")}${known.length > 20 ? ", …" : "."}`;
}

/** At most `length` UTF-16 units from the start, never half of a surrogate pair. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 1);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? length - 1 : length);
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${head(text, length - 1)}…`;
}

/** Ends a vendor's fragment with a full stop, so that our next sentence stands apart from it. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed === "" || /[.!?…]$/.test(trimmed) ? trimmed : `${trimmed}.`;
}

/** A test for whole strings, where `*` in a pattern stands for any run of characters. */
export function wildcard(pattern: string): (text: string) => boolean {
  if (!pattern.includes("*")) return (text) => text === pattern;
  const expression = new RegExp(`^${pattern.split("*").map(escapeRegExp).join(".*")}$`, "s");
  return (text) => expression.test(text);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Percent-encodes everything but RFC 3986's unreserved characters. */
export function percentEncode(text: string): string {
  return encodeURIComponent(text).replace(
    /[!'()*]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
