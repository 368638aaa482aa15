import type { ActivityStore } from "./activity-store.ts";
import type { LedgerStore } from "./ledger-store.ts";
import type { OperatorStore } from "./operator-store.ts";
import type { PinStore } from "./pin-store.ts";
import type { PlanStore } from "./plan-store.ts";
import type { SignInStore } from "./sign-in-store.ts";
import type { VaultStore } from "./vault-store.ts";

export interface TokenRecord {
  name: string;
  pool?: string;
  createdAt: number;
  revokedAt?: number;
}

/** The store could not do what was asked. The message is for the operator and the agent alike. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}

/** All lasting state. Each method is atomic, and times come from the store's own clock. */
export interface Store
  extends LedgerStore,
    PinStore,
    ActivityStore,
    OperatorStore,
    PlanStore,
    SignInStore,
    VaultStore {
  /** Remembers the first value that it is ever given, and returns it. */
  bindKey(check: string): Promise<string>;

  /** False if a token that is not revoked has this name. */
  addToken(hash: string, token: Pick<TokenRecord, "name" | "pool">): Promise<boolean>;
  /** A revoked token is not found. */
  findToken(hash: string): Promise<TokenRecord | undefined>;
  listTokens(): Promise<TokenRecord[]>;
  /** Also forgets the accounts that this caller connected for itself, so that a namesake cannot inherit them. */
  revokeToken(name: string): Promise<boolean>;

  /** Drops the oldest results as needed to stay under `totalBytes`. */
  keepResult(id: string, sealed: Uint8Array, limits: { ttlMs: number; totalBytes: number }): Promise<void>;
  getResult(id: string): Promise<Uint8Array | undefined>;

  /** Drops what has expired. A write's audit record is never dropped. */
  prune(ages: { activityMs: number; payloadMs: number }): Promise<void>;
  close(): Promise<void>;
}
