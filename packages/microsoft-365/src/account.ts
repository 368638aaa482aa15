import { type AuthContext, ConnectaError, jsonIn, textAt, throwIfBusy, valueAt } from "@connecta/kit";
import type { Settings } from "./options.ts";

// An access token is opaque to its holder, so Graph itself is asked whose it is. User.Read allows both reads.

const RECONNECT = "Call authorize_connector, and sign in with the right account.";

const refusal = (message: string): ConnectaError => new ConnectaError("auth_required", message);

/** The account that a caller must have connected, where that is known. */
export function expectedUser({ users, oauth }: Settings, caller: string): string | undefined {
  if (users !== undefined) return Object.hasOwn(users, caller) ? users[caller] : undefined;
  return oauth.owner === "caller" && /^[^\s@]+@[^\s@]+$/.test(caller) ? caller.toLowerCase() : undefined;
}

async function read(url: string, { exchange }: AuthContext): Promise<unknown> {
  const response = await exchange({ method: "GET", url, headers: {} });
  throwIfBusy(response, "Asked whose account is connected, Microsoft 365");
  const said = `Microsoft 365 answered HTTP ${response.status} when asked whose account is connected.`;
  if (response.status !== 200) throw refusal(`${said} ${RECONNECT}`);
  const data = jsonIn(response);
  if (data !== undefined) return data;
  throw new ConnectaError("unavailable", `${said} The reply was not JSON. Try again shortly.`);
}

export async function checkAccount(
  settings: Settings,
  tenantId: string,
  context: AuthContext,
): Promise<void> {
  const expected = expectedUser(settings, context.caller);
  if (settings.users !== undefined && expected === undefined)
    throw refusal(
      `The caller "${context.caller}" has no Microsoft user here. Ask the operator to add it to this connector's users.`,
    );
  const [me, organizations] = await Promise.all([
    read("/me?$select=id,mail,userPrincipalName", context),
    read("/organization?$select=id,verifiedDomains", context),
  ]);
  const tenant = valueAt(organizations, "value.0");
  const domains = [valueAt(tenant, "verifiedDomains")].flat().map((domain) => textAt(domain, "name"));
  const [id, mail, name] = ["id", "mail", "userPrincipalName"].map((key) => textAt(me, key)?.toLowerCase());
  // A guest signs in at this tenant too, but belongs to another.
  const member = name !== undefined && !name.includes("#ext#");
  if (!member || ![textAt(tenant, "id"), ...domains].some((each) => each?.toLowerCase() === tenantId))
    throw refusal(`The connected account is not a member of this connector's tenant. ${RECONNECT}`);
  if (expected !== undefined && ![id, mail, name].includes(expected))
    throw refusal(`The connected account is not ${expected}. ${RECONNECT}`);
}
