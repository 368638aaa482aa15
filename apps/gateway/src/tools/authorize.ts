import { ConnectaError } from "@connecta/kit";
import type { Access, Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { accountOf, oauthAccess, ownerOf } from "../vault/account.ts";
import { issueLink, LINK_MINUTES } from "../vault/links.ts";

export type Authorizing = { url: string; next: string } | { url?: undefined; connected: true; next: string };

async function isWorking(gateway: Gateway, access: Access, owner: string): Promise<boolean> {
  const { key, binding } = await accountOf(gateway, access, owner);
  const stands = async (): Promise<boolean> => {
    const record = await gateway.store.getAccount(key);
    return record?.binding === binding && record.state !== "lapsed";
  };
  if (!(await stands())) return false;
  try {
    // If the access token has run out, only a refresh can tell.
    await gateway.accounts.lend(access, owner, Date.now() + gateway.settings.limits.answerMs).authorize();
    return true;
  } catch (error) {
    if (await stands()) throw error;
    return false;
  }
}

/** Whoever opens a link chooses the account, so a caller gets none while a working account is there to lose. */
export async function authorizeConnector(gateway: Gateway, caller: Caller, id: string): Promise<Authorizing> {
  caller.pool.countCall();
  const access = await oauthAccess(gateway, caller, id);
  const owner = ownerOf(access.connector, caller.name);
  const command = `"connecta credential connect ${id}${owner && ` --caller ${owner}`}"`;
  if (await isWorking(gateway, access, owner))
    return {
      connected: true,
      next: `Make your call. Only the operator can replace the account, with ${command}.`,
    };
  if (access.connector.oauth?.operatorOnly)
    throw new ConnectaError(
      "auth_required",
      `Only the operator can connect this account. Ask them to run ${command}.`,
    );
  const { url, note = "" } = await issueLink(gateway, access, { owner, by: caller.name, replace: false });
  const next = `Have your user, and no one else, open this within ${LINK_MINUTES} minutes. Then make your call. ${note}`;
  return { url, next: next.trim() };
}
