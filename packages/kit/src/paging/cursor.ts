import { invalidArgs } from "../errors.ts";
import { fromBase64, toBase64Url, toBytes, toText } from "../values/bytes.ts";
import { canonicalJson } from "../values/json.ts";

/** A keyed MAC of some text, as at least 16 base64url characters. The key outlives a restart. */
export type Sign = (text: string) => string;

// A cursor is `c`, 96 bits of MAC, and its state: after a dot as it is when that is easy to copy, else
// after a tilde as base64url JSON.
const MAC_LENGTH = 16;
const CURSOR = /^c([\w-]{16})([.~][\w.-]*)$/;

export function looksLikeCursor(value: unknown): value is string {
  return typeof value === "string" && CURSOR.test(value);
}

function macOf(payload: string, binding: unknown, sign: Sign): string {
  return sign(`cursor\n${canonicalJson(binding)}\n${payload}`).slice(0, MAC_LENGTH);
}

/** Signs a state for the one call that `binding` describes. */
export function sealCursor(state: unknown, binding: unknown, sign: Sign): string {
  const plain = typeof state === "string" && /^[\w.-]*\w$/.test(state);
  const payload = plain ? `.${state}` : `~${toBase64Url(toBytes(JSON.stringify(state)))}`;
  return `c${macOf(payload, binding, sign)}${payload}`;
}

export function openCursor(cursor: string, binding: unknown, sign: Sign): unknown {
  const [, mac, payload] = CURSOR.exec(cursor.trim()) ?? [];
  if (mac === undefined || payload === undefined) {
    throw invalidArgs(
      "cursor must be a page.nextCursor, copied unchanged. A vendor's own token or id is not one.",
    );
  }
  const expected = macOf(payload, binding, sign);
  let difference = 0;
  for (let index = 0; index < MAC_LENGTH; index++)
    difference |= mac.charCodeAt(index) ^ expected.charCodeAt(index);
  if (difference !== 0) {
    throw invalidArgs(
      "This cursor belongs to another call. Repeat the arguments of the call that returned it, or start again without a cursor.",
    );
  }
  return payload.startsWith(".") ? payload.slice(1) : JSON.parse(toText(fromBase64(payload.slice(1))));
}
