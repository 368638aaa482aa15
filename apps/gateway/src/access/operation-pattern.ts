import { type OperationRef, wildcard } from "@connecta/kit/host";

const PLACEHOLDER = /\{[^}]*\}/g;
const shapeOf = (key: string): string => key.replace(PLACEHOLDER, "{}");

function split(key: string): [method: string, segments: string[]] {
  const [method = "", path = ""] = key.split(" ");
  return [method, path === "*" ? ["**"] : path.slice(1).split("/")];
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** A pattern such as `POST /v1/refunds`, `GET /repos/acme/**` or `* /zones/{id}/dns_records`, for one connector. */
export class OperationPattern {
  readonly #method: string;
  readonly #segments: { text: string; test(value: string): boolean }[];
  /** Set when the pattern spells out one operation, whose literal segments are then never taken for ids. */
  readonly #exact?: string;
  readonly #fold: (text: string) => string;

  /** Some vendors ignore case in ids, so a pattern that restricts must ignore it too. */
  constructor(pattern: string, operations: readonly OperationRef[], { ignoreCase = false } = {}) {
    const [method, segments] = split(pattern);
    this.#fold = (text) => (ignoreCase ? text.toLowerCase() : text);
    this.#method = method;
    this.#segments = segments.map((text) => ({
      text,
      test: wildcard(this.#fold(decoded(text.replace(PLACEHOLDER, "*")))),
    }));
    this.#exact = operations.find(({ key }) => shapeOf(key) === shapeOf(pattern))?.key;
  }

  /** With a path, whether that request matches. Without one, whether some request of the operation could. */
  matches({ key }: OperationRef, path?: string): boolean {
    if (this.#exact !== undefined) return key === this.#exact;
    const [method, template] = split(key);
    if (this.#method !== "*" && this.#method !== method) return false;
    const actual = path === undefined ? template : path.slice(1).split("/");
    for (const [position, { text, test }] of this.#segments.entries()) {
      if (text === "**") return true;
      const segment = actual[position];
      if (segment === undefined) return false;
      // A last parameter can span several segments, as a file's path does.
      const isValue = (template[position] ?? "{").includes("{");
      if (text.includes("{") && !isValue) return false;
      if (!(isValue && path === undefined) && !test(this.#fold(decoded(segment)))) return false;
    }
    const spansTheRest =
      this.#segments.length === template.length && this.#segments.at(-1)?.text.startsWith("{");
    return this.#segments.length === actual.length || spansTheRest === true;
  }
}
