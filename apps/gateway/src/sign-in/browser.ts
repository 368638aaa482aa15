import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { cookieOf } from "../http/exchange.ts";
import { randomText } from "../keys.ts";
import type { PersonRecord } from "../store/sign-in-store.ts";
import { DAY_MS, MINUTE_MS } from "../time.ts";
import { baseOf } from "./addresses.ts";
import { Records } from "./records.ts";

/** An invited person has only this browser to show who they are. Each consent starts the time again. */
const INVITED_MS = 180 * DAY_MS;
/** Enough to consent. The next time, the provider is asked again. */
const VOUCHED_MS = 10 * MINUTE_MS;
const COOKIE = "person";

export interface Visitor {
  person: PersonRecord;
  caller: Caller;
}

/** Under https, the prefix keeps a neighbouring host from planting the cookie. */
function cookieName(gateway: Gateway, name: string): string {
  return `${baseOf(gateway.settings).startsWith("https:") ? "__Host-" : ""}connecta_${name}`;
}

export function setCookie(gateway: Gateway, name: string, value: string, ttlMs: number): string {
  const full = cookieName(gateway, name);
  return `${full}=${value}; Path=/; Max-Age=${ttlMs / 1000}; HttpOnly; SameSite=Lax${full.startsWith("__Host-") ? "; Secure" : ""}`;
}

export function readCookie(gateway: Gateway, incoming: Incoming, name: string): string | undefined {
  return cookieOf(incoming, cookieName(gateway, name));
}

const browsers = (gateway: Gateway): Records<string> => new Records(gateway, "browser");

/** Signs a browser in, and returns its cookie. `secret` renews the one that it has. */
export async function signInBrowser(
  gateway: Gateway,
  { name, issuer }: PersonRecord,
  secret = randomText(32),
): Promise<string> {
  const ttlMs = issuer === undefined ? INVITED_MS : VOUCHED_MS;
  await browsers(gateway).keep(secret, name, { ttlMs, person: name });
  return setCookie(gateway, COOKIE, secret, ttlMs);
}

export async function renewBrowser(
  gateway: Gateway,
  incoming: Incoming,
  person: PersonRecord,
): Promise<string[]> {
  return person.issuer === undefined
    ? [await signInBrowser(gateway, person, readCookie(gateway, incoming, COOKIE))]
    : [];
}

export async function signOutBrowser(gateway: Gateway, incoming: Incoming): Promise<string> {
  await browsers(gateway).drop(readCookie(gateway, incoming, COOKIE) ?? "");
  return setCookie(gateway, COOKIE, "", 0);
}

/** Who is signed in at this browser, if they still have access. */
export async function visitorOf(gateway: Gateway, incoming: Incoming): Promise<Visitor | undefined> {
  const secret = readCookie(gateway, incoming, COOKIE);
  const record = secret === undefined ? undefined : await browsers(gateway).get(secret);
  const person = record && (await gateway.store.getPerson(record.value));
  const caller = gateway.callers.person(person);
  return person && caller && { person, caller };
}
