import * as z from "zod";
import { invalidArgs } from "../errors.ts";
import { shorten } from "../values/text.ts";

export interface Mailbox {
  name: string;
  address: string;
}

const NAMED = /^(?:"((?:[^"\\]|\\.)*)" *|([^<>"@]*))<([^<>]*)>$/s;
const ADDRESS = /^([\w.!#$%&'*+/=?^`{|}~-]{1,64})@([\p{L}\p{M}\p{N}.-]{1,253})$/u;

const quoted = (name: string): string => `"${name.replace(/["\\]/g, "\\$&")}"`;

/** The address in the ASCII that a header needs, or undefined if it is not one. */
function asciiAddress(address: string): string | undefined {
  const [, local, domain = ""] = ADDRESS.exec(address) ?? [];
  if (local === undefined) return undefined;
  const host = /^[\w.-]+$/.test(domain) ? domain : URL.parse(`https://${domain}`)?.hostname;
  return host && `${local}@${host}`;
}

/** Reads an argument. It is strict, since a forgiving parser would drop or invent a recipient without a word. */
export function parseRecipient(text: string, argument: string): Mailbox {
  const [, inQuotes, bare = "", written = text] = NAMED.exec(text.trim()) ?? [];
  const address = asciiAddress(written.trim());
  if (address === undefined || /\p{Cc}/u.test(text)) {
    throw invalidArgs(
      `${argument} must be one address on one line, as ada@example.com or "Ada Lovelace" <ada@example.com>, with ASCII before the @. It is ${JSON.stringify(shorten(text, 80))}.`,
    );
  }
  return { name: inQuotes?.replace(/\\(.)/gs, "$1") ?? bare.trim(), address };
}

/** In a form that a draft's recipients accept. */
export function displayMailbox({ name, address }: Mailbox): string {
  if (name === "" || address === "") return name || address;
  return `${/[<>"@,;:\\()]/.test(name) ? quoted(name) : name} <${address}>`;
}

/** An argument for `parseRecipient`. */
export const recipients = (which: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z
    .array(z.string().max(500))
    .max(100)
    .optional()
    .describe(`${which}, each as ada@example.com or "Ada Lovelace" <ada@example.com>. The bounds are ours.`);
