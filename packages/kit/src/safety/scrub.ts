import { toBase64, toBytes } from "../values/bytes.ts";
import { lazy } from "../values/lazy.ts";
import { escapeRegExp, percentEncode } from "../values/text.ts";
import { sieve } from "./sieve.ts";

/** What stands in for anything withheld. */
export const REDACTED = "[redacted]";

/** Below this length a value is too likely to occur by chance, and is matched only as a whole word. */
const DISTINCTIVE = 6;
const PROBE_LENGTH = 12;

/** The base64 characters that depend on the secret alone, at each of the three offsets it can have. */
function base64Forms(bytes: Uint8Array): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const shifted = new Uint8Array(offset + bytes.length);
    shifted.set(bytes, offset);
    const core = toBase64(shifted).slice(Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3));
    return [core, core.replaceAll("+", "-").replaceAll("/", "_"), encodeURIComponent(core)];
  });
}

function encodingsOf(secret: string): string[] {
  const bytes = toBytes(secret);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const percent = encodeURIComponent(secret.toWellFormed());
  const strict = percentEncode(secret.toWellFormed());
  const html = secret
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
  const escaped = JSON.stringify(secret).slice(1, -1);
  // A PEM key is often echoed with other line ends, or in part.
  const lines = secret.includes("\n")
    ? secret.split(/\r?\n/).filter((line) => /^[\w+/=]{24,}$/.test(line))
    : [];
  return [
    secret,
    escaped,
    escaped.replaceAll("/", "\\/"),
    // As Python and Go print JSON.
    ...[/[^ -~]/g, /[<>&\u2028\u2029]/g].map((chars) =>
      escaped.replace(chars, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`),
    ),
    ...[percent, strict, strict.replaceAll("%2F", "/"), encodeURI(secret.toWellFormed())].flatMap((text) => [
      text,
      text.replaceAll("%20", "+"),
      text.replace(/%[0-9A-F]{2}/g, (code) => code.toLowerCase()),
    ]),
    new URLSearchParams({ v: secret }).toString().slice(2),
    ...["'", "&#39;", "&#x27;"].map((apostrophe) => html.replaceAll("'", apostrophe)),
    hex,
    hex.toUpperCase(),
    toBase64(bytes),
    ...base64Forms(bytes),
    ...lines,
    lines.join(""),
  ];
}

/** All are found before any is replaced: where two overlap, replacing one would leave the end of the other. */
function without(text: string, needles: readonly string[]): string {
  const spans: [start: number, end: number][] = [];
  for (const needle of needles) {
    for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + needle.length))
      spans.push([at, at + needle.length]);
  }
  let clean = "";
  let done = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= done) clean += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return clean + text.slice(done);
}

export interface Scrub {
  (text: string): string;
  /** The secrets that a vendor could echo as JSON numbers, if there are any. */
  numbers?: ReadonlySet<number>;
}

/** Applies one scrub and then the other. */
export function chainScrubs(first: Scrub, second: Scrub): Scrub {
  const numbers = new Set([...(first.numbers ?? []), ...(second.numbers ?? [])]);
  return Object.assign((text: string) => second(first(text)), { numbers });
}

/**
 * Makes a function that removes known secrets from text, in any common encoding, and anything that
 * matches one of `patterns` (which must match at least 12 characters). Clean text comes back as it is.
 */
export function scrubber(secrets: readonly string[], patterns: readonly RegExp[] = []): Scrub {
  const needles = [...new Set(secrets.filter((secret) => secret.length >= DISTINCTIVE).flatMap(encodingsOf))]
    .filter((needle) => needle.length >= DISTINCTIVE)
    .sort((a, b) => b.length - a.length);
  const short = secrets.filter((secret) => secret !== "" && secret.length < DISTINCTIVE);
  const shapes = [
    ...patterns.map((pattern) => pattern.source),
    ...short.map((secret) => `(?<![A-Za-z0-9])${escapeRegExp(secret)}(?![A-Za-z0-9])`),
  ];
  if (needles.length + shapes.length === 0) return (text) => text;

  const mayHold = sieve(needles);
  const suspect = lazy(() => {
    const probes = new Set(needles.map((needle) => escapeRegExp(needle.slice(0, PROBE_LENGTH))));
    return new RegExp([...probes].join("|"));
  });
  const shaped = shapes.length > 0 ? new RegExp(shapes.join("|")) : undefined;
  const everyShaped = shaped && new RegExp(shaped, "g");
  const shortest =
    short.length > 0 ? 1 : Math.min(needles.at(-1)?.length ?? Infinity, shaped ? PROBE_LENGTH : Infinity);

  const scrub: Scrub = (text) => {
    if (text.length < shortest) return text;
    const clean = mayHold(text) && suspect().test(text) ? without(text, needles) : text;
    return everyShaped && shaped.test(clean) ? clean.replace(everyShaped, REDACTED) : clean;
  };
  // A shorter number would too often equal an amount or a count.
  const numbers = secrets.filter((secret) => /^[1-9]\d{3,15}$/.test(secret)).map(Number);
  if (numbers.length > 0) scrub.numbers = new Set(numbers);
  return scrub;
}
