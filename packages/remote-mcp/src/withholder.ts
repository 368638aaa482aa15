import { isObject, type JsonObject, parseJson, REDACTED, type SecretRules } from "@connecta/kit";
import type { Place, Scrub } from "@connecta/kit/host";
import { displayable, escapeRegExp, SecretMap, UNMARKED, withhold } from "@connecta/kit/protocol";

const OPENING = /\{\s*"|\[\s*["[{]/g;
const KEY_END = String.raw`\\*["']\s*:\s*`;

/** Where the string, object or array that starts at `start` ends; the text's length if it never does. */
function endOf(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '"') for (at++; at < text.length && text[at] !== '"'; at++) at += text[at] === "\\" ? 1 : 0;
    else if (char === "{" || char === "[") depth++;
    else if (char === "}" || char === "]") depth--;
    if (depth === 0) return Math.min(at + 1, text.length);
  }
  return text.length;
}

/** Takes secrets out of what a server says, and leaves every other byte as it came. */
export class Withholder {
  readonly #place: Place;
  /** A named key in text that is not whole JSON. */
  readonly #key?: RegExp;

  constructor(rules: SecretRules = {}, more: readonly string[] = []) {
    const anywhere = [...(rules.anywhere ?? []), ...more];
    const names = anywhere.filter((name) => typeof name === "string").map(escapeRegExp);
    this.#place = new SecretMap({ ...rules, anywhere }, {}).placeOf([]);
    this.#key = names.length === 0 ? undefined : new RegExp(`["'](?:${names.join("|")})${KEY_END}`, "g");
  }

  /** A tool's result. The rules are about the server's data, so `text` or `type` in them spares the protocol's keys. */
  result({ content, resultType: _type, _meta, ...rest }: JsonObject, scrub: Scrub): JsonObject {
    const deep = this.text(scrub);
    const safe: JsonObject = content === undefined ? {} : { content: withhold(content, UNMARKED, deep) };
    for (const [key, value] of Object.entries(rest)) {
      const place = key === "structuredContent" ? this.#place : this.#place.child(key);
      safe[scrub(key)] = withhold(value, place, deep);
    }
    const own = Object.entries(isObject(_meta) ? _meta : {}).filter(
      ([key]) => !key.startsWith("io.modelcontextprotocol/"),
    );
    if (own.length > 0) safe._meta = withhold(Object.fromEntries(own), this.#place, deep);
    return safe;
  }

  /** A call's arguments, for the person who approves it. */
  display(args: unknown, scrub: Scrub): unknown {
    return displayable(args, this.#place, scrub, new Set());
  }

  /** A scrub that also applies the rules to JSON inside text, however deeply that is nested. */
  text(scrub: Scrub): Scrub {
    if (this.#key === undefined) return scrub;
    const deep: Scrub = (text) => scrub(text.includes(":") ? this.#inText(text, deep) : text);
    deep.numbers = scrub.numbers;
    return deep;
  }

  #inText(text: string, deep: Scrub): string {
    let safe = "";
    let done = 0;
    for (;;) {
      OPENING.lastIndex = done;
      const start = OPENING.exec(text)?.index;
      if (start === undefined) return safe + this.#byKey(text.slice(done));
      const end = endOf(text, start);
      const [before, json] = [text.slice(done, start), text.slice(start, end)];
      // What follows a named key is its value, and goes whole.
      if (this.#endsInKey(before)) safe += this.#byKey(before + json);
      else safe += this.#byKey(before) + (this.#inJson(json, deep) ?? this.#byKey(json));
      done = end;
    }
  }

  #endsInKey(text: string): boolean {
    const last = [...text.matchAll(this.#key as RegExp)].at(-1);
    return last !== undefined && last.index + last[0].length === text.length;
  }

  /** Undefined unless it is JSON and something was taken out. A key that is there twice is left to `#byKey`. */
  #inJson(json: string, deep: Scrub): string | undefined {
    let value: unknown;
    try {
      value = parseJson(json);
    } catch {
      return undefined;
    }
    const before = JSON.stringify(value);
    const after = JSON.stringify(withhold(value, this.#place, deep));
    return after === before ? undefined : after;
  }

  /** For JSON that was cut short or printed loosely, where only a key's name can be told. */
  #byKey(text: string): string {
    let safe = "";
    let done = 0;
    for (const { 0: key, index } of text.matchAll(this.#key as RegExp)) {
      const start = index + key.length;
      if (index < done || start === text.length) continue;
      const bare = /^(?:'[^']*'?|\\+"(?:[^"]*"?)|[^\s,"{}[\]]+)/.exec(text.slice(start))?.[0];
      if (/^(?:null|true|false)$/.test(bare ?? "")) continue;
      safe += `${text.slice(done, start)}"${REDACTED}"`;
      done = bare === undefined ? endOf(text, start) : start + bare.length;
    }
    return safe + text.slice(done);
  }
}
