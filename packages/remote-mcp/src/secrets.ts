import { fromBase64, toText } from "@connecta/kit";
import type { Settings } from "./options.ts";

const SECRET_NAME = /auth|key|token|secret|passw|pwd|credential|cookie|signature|(?:^|[_-])(?:pat|pass)$/i;
/** An unbroken run of letters and digits, too long for a word or a version. */
const RANDOM = /^(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{12})[\w+=.~-]{16,}$/i;
const SWITCH = /^(?:true|false|on|off|yes|no|none|\d{0,3})$/i;

/** A server that is sent a password in base64 or percent-encoded can echo it plain. */
function decoded(text: string, decode: (text: string) => string): string {
  try {
    return decode(text);
  } catch {
    return "";
  }
}

function secretsInBasic(value: string): string[] {
  const token = /(?:^| )Basic (\S+)$/i.exec(value)?.[1];
  if (token === undefined) return [];
  const pair = decoded(token, (text) => toText(fromBase64(text)));
  const [, user = "", password = ""] = /^([^:]*):(.*)$/s.exec(pair) ?? [];
  // Many servers take their key as the user name, with an empty or token password.
  return [token, password.length > 1 ? password : user];
}

function secretsInUrl(url: URL): string[] {
  const named = [...url.searchParams].flatMap(([name, value]) => secretsIn(name, value));
  const passwords = [url.password, decoded(url.password, decodeURIComponent)];
  return [...passwords, ...url.pathname.split("/").filter((part) => RANDOM.test(part)), ...named];
}

/** Not every value is withheld, or `NODE_ENV=production` would take that word out of every result. */
function secretsIn(name: string, value: string): string[] {
  if (SWITCH.test(value)) return [];
  const url = value.includes("://") ? URL.parse(value) : null;
  const inside = url ? secretsInUrl(url) : value.split(/[\s"',;:]+/).filter((part) => RANDOM.test(part));
  if (!SECRET_NAME.test(name)) return inside;
  // A scheme's word, as in "Bearer abc", is no part of the secret.
  return [value, value.replace(/^(?:\w+ )+(?=\S+$)/, ""), ...secretsInBasic(value), ...inside];
}

/** The secrets among a connector's options: its credential, and what is named or spelled like one. */
export function secretsOf({ credential, oauth, url, headers, env, args = [] }: Settings): string[] {
  const flags = args.map((arg, place): [string, string] => {
    const [, name, value] = /^(--?[\w-]+)=(.*)$/s.exec(arg) ?? [];
    if (name !== undefined) return [name, value as string];
    const before = args[place - 1] ?? "";
    return [/^--[\w-]+$/.test(before) && !arg.startsWith("-") ? before : "", arg];
  });
  const pairs = [...Object.entries({ ...headers }), ...Object.entries({ ...env }), ...flags];
  const found = [
    ...(credential?.startsWith("Basic ") ? secretsInBasic(credential) : [credential]),
    oauth ? oauth.clientSecret : undefined,
    ...(url === undefined ? [] : secretsInUrl(new URL(url))),
    ...pairs.flatMap(([name, value]) => secretsIn(name, value)),
  ];
  return [...new Set(found)].filter((secret): secret is string => Boolean(secret));
}
