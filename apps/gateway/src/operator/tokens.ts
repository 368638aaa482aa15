import { ConnectaError } from "@connecta/kit";
import { STORED_MS } from "../access/callers.ts";
import { inert } from "../inert.ts";
import { hashToken, randomText } from "../keys.ts";
import type { TokenRecord } from "../store/store.ts";
import { sleep } from "../time.ts";
import { type Desk, record } from "./desk.ts";
import { checkName, checkPool } from "./names.ts";

/** The part of the configuration that says who may call. Settings are one. */
export interface Configured {
  pools?: Record<string, unknown>;
  auth: { tokens: readonly { name: string; pool?: string }[] };
}

export type ListedToken = Pick<TokenRecord, "name" | "pool"> &
  Partial<TokenRecord> & { source: "configuration" | "store" };

export function newToken(): string {
  return `cnx_${randomText(32)}`;
}

const isConfigured = ({ auth }: Configured, name: string): boolean =>
  auth.tokens.some((token) => token.name === name);

/** Returns the token, which is stored hashed and cannot be shown again. */
export async function createToken(
  desk: Desk,
  configured: Configured,
  { name, pool }: { name: string; pool?: string },
): Promise<string> {
  checkName(name);
  checkPool(pool, configured.pools);
  const token = newToken();
  if (isConfigured(configured, name) || !(await desk.store.addToken(hashToken(token), { name, pool })))
    throw new ConnectaError(
      "conflict",
      `A token named ${name} exists. Revoke it first, or choose another name.`,
    );
  await record(desk, "made a token for", name);
  return token;
}

export async function listTokens({ store }: Desk, { auth }: Configured): Promise<ListedToken[]> {
  return [
    ...auth.tokens.map(({ name, pool }) => ({ name, pool, source: "configuration" as const })),
    ...(await store.listTokens()).map((token) => ({ ...token, source: "store" as const })),
  ];
}

export async function revokeToken(desk: Desk, configured: Configured, name: string): Promise<void> {
  if (await desk.store.revokeToken(name)) {
    await record(desk, "revoked the token of", name);
    return sleep(STORED_MS);
  }
  throw isConfigured(configured, name)
    ? new ConnectaError(
        "conflict",
        `${name}'s token is in the configuration. Remove it from auth.tokens, and reload (SIGHUP) or restart.`,
      )
    : new ConnectaError(
        "not_found",
        `No token in use is named ${inert(name)}. "connecta token list" shows them.`,
      );
}
