import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import { cookieOf } from "../http/exchange.ts";
import { newId, randomText } from "../keys.ts";
import { hashOperatorSecret, secretAfter } from "../operator/sessions.ts";
import type { OperatorSession } from "../store/operator-store.ts";
import { DAY_MS } from "../time.ts";

// A session's secret has two halves, and a request needs both. One is a cookie, which no script can read. The other
// is a header, which no other site can send, and which stays with the page's own origin: a browser gives cookies
// to every port of a host, such as a development server that an agent has started.

const SESSION_MS = DAY_MS / 2;
const KEY_HEADER = "x-console-key";

const hashOf = ({ settings }: Gateway, secret: string): string =>
  hashOperatorSecret(secret, settings.auth.signIn?.oidc);

/** Two gateways on one host must not replace each other's cookie. */
const cookieName = ({ keys }: Gateway): string => `connecta_console_${keys.digest("console").slice(0, 8)}`;

/** It has no Path, so a browser keeps it to the API's own folder, wherever a proxy has put that. */
function cookieLine(gateway: Gateway, incoming: Incoming, value: string, lifeMs: number): string {
  const secure = incoming.header("origin")?.startsWith("https:") ? "; Secure" : "";
  return `${cookieName(gateway)}=${value}; Max-Age=${lifeMs / 1000}; HttpOnly; SameSite=Strict${secure}`;
}

/** Uses up a link. Undefined if it is unknown, used or expired. */
export async function beginSession(
  gateway: Gateway,
  incoming: Incoming,
  link: string,
): Promise<{ session: OperatorSession; cookie: string; key: string } | undefined> {
  const [half, key] = [secretAfter(link), randomText(32)];
  const session = await gateway.store.beginOperatorSession(hashOf(gateway, link), {
    id: newId("os"),
    hash: hashOf(gateway, `${half}.${key}`),
    ttlMs: SESSION_MS,
  });
  return session && { session, key, cookie: cookieLine(gateway, incoming, half, SESSION_MS) };
}

/** Read from the store on every request, which is what makes ending a session immediate. */
export async function sessionOf(gateway: Gateway, incoming: Incoming): Promise<OperatorSession | undefined> {
  const [half, key] = [cookieOf(incoming, cookieName(gateway)), incoming.header(KEY_HEADER)];
  if (half === undefined || key === undefined) return undefined;
  return gateway.store.findOperatorSession(hashOf(gateway, `${half}.${key}`));
}
