export interface CredentialRecord {
  connector: string;
  /** The vault's version when it was set. */
  version: number;
  setAt: number;
  setBy: string;
  sealed: Uint8Array;
}

export interface AccountKey {
  connector: string;
  /** A caller's name, or "" for the deployment. */
  owner: string;
}

export interface NewAccount extends AccountKey {
  /** A digest of what the tokens were issued for. Under another configuration they do not count. */
  binding: string;
  /** Who asked for the link. */
  connectedBy: string;
  sealed: Uint8Array;
}

export interface AccountRecord extends NewAccount {
  /** `refreshing` only while its lease holds: a refresh whose process died reads as `lapsed`. */
  state: "connected" | "refreshing" | "lapsed";
  /** Never repeats, and changes whenever the account is connected or a refresh begins. */
  fence: number;
  connectedAt: number;
}

/** New tokens; or `unspent`, when the refresh token surely was not used; or `lapsed`, when it may have been. */
export type RefreshOutcome = Uint8Array | "unspent" | "lapsed";

export type LinkState = "open" | "taken" | "connected" | "failed";

/** The part of the store that keeps connectors' credentials and OAuth tokens. All that is secret comes sealed. */
export interface VaultStore {
  /** Rises when a credential is set or removed and when an account is connected or disconnected. One indexed read. */
  vaultVersion(): Promise<number>;
  setCredential(credential: Pick<CredentialRecord, "connector" | "setBy" | "sealed">): Promise<void>;
  listCredentials(): Promise<CredentialRecord[]>;
  removeCredential(connector: string): Promise<boolean>;

  /** Only an owner's newest few links for a connector stay open. */
  openLink(hash: string, link: AccountKey & { sealed: Uint8Array; ttlMs: number }): Promise<void>;
  /** Gives out an open link, once. */
  takeLink(hash: string, connector: string): Promise<{ owner: string; sealed: Uint8Array } | undefined>;
  closeLink(hash: string, state: "connected" | "failed"): Promise<void>;
  /** Undefined once the link has expired. */
  linkState(hash: string): Promise<LinkState | undefined>;

  /** False if a working account is in the way and `replace` is not set. */
  connectAccount(account: NewAccount, replace: boolean): Promise<boolean>;
  getAccount(key: AccountKey): Promise<AccountRecord | undefined>;
  listAccounts(): Promise<AccountRecord[]>;
  /** Forgets one owner's account and links, or every owner's. Returns how many accounts there were. */
  disconnectAccounts(connector: string, owner?: string): Promise<number>;
  /** Durably takes the one lease on the tokens that were read at `fence`. Returns the new fence, if it was free. */
  beginRefresh(key: AccountKey, fence: number, leaseMs: number): Promise<number | undefined>;
  /** False if the account was replaced or disconnected meanwhile. It counts even after the lease: no one else refreshes then. */
  endRefresh(key: AccountKey, fence: number, outcome: RefreshOutcome): Promise<boolean>;
}
