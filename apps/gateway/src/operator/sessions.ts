import { ConnectaError, canonicalJson } from "@connecta/kit";
import { inert } from "../inert.ts";
import { hashToken, randomText } from "../keys.ts";
import type { OidcSettings } from "../sign-in/settings.ts";
import { MINUTE_MS } from "../time.ts";
import { consoleUrl } from "./console-url.ts";
import { type Desk, record } from "./desk.ts";
import { checkName } from "./names.ts";

export const SIGN_IN_MINUTES = 15;
/** Starts the secrets of a link, and of its session, that the company's provider vouched for. */
const VOUCHED = "sso.";

/** What the store knows a secret by. A vouched one covers the rules for operators, and so ends when they change. */
export function hashOperatorSecret(secret: string, oidc: OidcSettings | undefined): string {
  // The secret comes first, so that no other can be made to spell a vouched one's text.
  return hashToken(
    secret.startsWith(VOUCHED) ? `${secret}\n${canonicalJson([oidc?.issuer, oidc?.operators])}` : secret,
  );
}

/** A secret for the session that a link begins, on the link's own terms. */
export const secretAfter = (link: string): string =>
  (link.startsWith(VOUCHED) ? VOUCHED : "") + randomText(32);

/**
 * A link that signs one browser in to the console, once. Its secret is in the fragment, so that no proxy logs it
 * and no chat's preview can use it up. It must never be put in a log, a webhook or a reply to an agent.
 */
export async function signInLink(
  desk: Desk,
  base: string,
  operator: string,
  vouchedBy?: OidcSettings,
): Promise<string> {
  checkName(operator);
  const secret = (vouchedBy ? VOUCHED : "") + randomText(32);
  await desk.store.addOperatorLink(hashOperatorSecret(secret, vouchedBy), {
    operator,
    ttlMs: SIGN_IN_MINUTES * MINUTE_MS,
  });
  await record(desk, "made a console link for", operator);
  return consoleUrl(base, "sign-in", secret);
}

/** Ends one session by its id, or all of an operator's sessions and unused links by their name. */
export async function endSessions(desk: Desk, target: string): Promise<void> {
  const { store } = desk;
  const session = (await store.listOperatorSessions()).find(({ id }) => id === target);
  if ((await store.endOperatorSessions(session ? { id: target } : { operator: target })) === 0)
    throw new ConnectaError(
      "not_found",
      `${inert(target)} has no open session or link, and is no session's id.`,
    );
  await record(desk, session ? "ended a session of" : "ended every session of", session?.operator ?? target);
}
