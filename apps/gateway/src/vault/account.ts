import { ConnectaError, type Connector, canonicalJson, invalidArgs } from "@connecta/kit";
import type { OAuthClient } from "@connecta/kit/host";
import { accessTo } from "../access/access-to.ts";
import type { Access, Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import type { AccountKey } from "../store/vault-store.ts";

export const DEPLOYMENT = "";

export type Opened = Pick<Access, "connector" | "connection">;

/** One owner's account on one connector, whether or not it is connected. */
export interface Account {
  key: AccountKey;
  /** The vendor, for messages. */
  name: string;
  /** The flow for a new link. `keep` is set when it was discovered, and so must stay with the link and its tokens. */
  begin(app: {
    redirectUri: string;
    metadataUrl?: string;
  }): Promise<{ client: OAuthClient; keep?: OAuthClient }>;
  /** The flow that a link or its tokens go on with. */
  resume(kept: OAuthClient | undefined): OAuthClient;
  binding: string;
  /** What its tokens are sealed with: they open for no other connector, owner or app. */
  label: string;
}

/** Whose account a caller acts on. */
export function ownerOf({ oauth }: Connector, caller: string): string {
  return oauth?.owner === "caller" ? caller : DEPLOYMENT;
}

export async function accountOf(
  { keys, sender }: Gateway,
  { connector, connection }: Opened,
  owner: string,
): Promise<Account> {
  if (!sender.owned) {
    throw new ConnectaError(
      "connector_call_failed",
      "This deployment cannot use OAuth, because it has no sender of its own. The operator must serve it with listen().",
    );
  }
  const bound = (...issuedFor: unknown[]): Pick<Account, "key" | "binding" | "label"> => {
    const binding = keys.digest(`account\n${canonicalJson([connector.account, ...issuedFor])}`);
    const label = ["account", connector.id, owner, binding].join("\n");
    return { key: { connector: connector.id, owner }, binding, label };
  };
  const discovery = connection.oauthDiscovery;
  if (discovery !== undefined) {
    return {
      ...bound(discovery.issuedFor),
      name: discovery.name,
      begin: (app) => discovery.discover(sender, app).then((client) => ({ client, keep: client })),
      resume(kept) {
        if (kept !== undefined) return discovery.resume(kept);
        throw new ConnectaError("auth_required", "The connector has changed since. Ask for a new link.");
      },
    };
  }
  const client = await connection.oauthClient?.(sender);
  if (client === undefined) {
    throw new ConnectaError(
      "auth_required",
      `Connector "${connector.id}" has no credential for its OAuth app. Ask the operator to set one.`,
    );
  }
  return {
    // Not the secret, which can be changed without connecting again.
    ...bound(client.tokenEndpoint, client.clientId, client.scopes.toSorted()),
    name: client.name,
    begin: async () => ({ client }),
    resume: () => client,
  };
}

/** An account for the log. */
export function nameOf({ connector, owner }: AccountKey): string {
  return owner === DEPLOYMENT ? connector : `${connector} for ${owner}`;
}

/** A connector of the caller's that uses OAuth, with its newest credential. */
export async function oauthAccess(gateway: Gateway, caller: Caller, id: string): Promise<Access> {
  const access = await accessTo(gateway, caller, id);
  if (access.connector.oauth !== undefined) return access;
  throw invalidArgs(
    `Connector "${id}" does not use OAuth, so it has no link. If its calls answer auth_required, ask the operator to check its credential.`,
  );
}
