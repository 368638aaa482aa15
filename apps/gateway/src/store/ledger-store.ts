export type WriteState = "pending" | "succeeded" | "failed" | "unknown";

/** Who asked for what. It holds no argument or result. */
export interface Origin {
  caller: string;
  pool: string;
  address: string;
  /** The operation's template, such as `POST /v1/refunds`. */
  operation: string;
}

export interface WriteRecord extends Origin {
  id: string;
  /** `pending` only while its lease holds: a claim whose process died reads as `unknown`. */
  state: WriteState;
  fingerprint: string;
  /** Which of its call's writes this was, from 0. */
  step: number;
  idempotencyKey: string;
  repeatOf?: string;
  approver?: string;
  claimedAt: number;
  settledAt?: number;
  vendorRequestId?: string;
  /** The operator who said what became of an unknown write. */
  resolvedBy?: string;
  /** Sealed. Both are dropped once old, unless the write is unknown. */
  request?: Uint8Array;
  result?: Uint8Array;
}

export type ApprovalState = "waiting" | "approved" | "denied" | "used" | "expired";

export interface ApprovalRecord extends Origin {
  id: string;
  state: ApprovalState;
  /** `elicit` may also be decided by the person at the caller's client. */
  mode: "elicit" | "operator";
  /** The earlier write that this one would send again. */
  twinId?: string;
  createdAt: number;
  expiresAt: number;
  decidedBy?: string;
  /** Sealed. */
  request: Uint8Array;
}

export interface Spending {
  /** Stable for one budget of one pool. */
  budget: string;
  amount: number;
  max: number;
}

/** What makes a write the same as, or deliberately different from, an earlier one. */
export interface Intent {
  fingerprint: string;
  caller: string;
  /** A digest of the caller and its own key. */
  key?: string;
  repeatOf?: string;
  /** For a plan's step: its key sends it again only past this twin, which its approver was told of. */
  knownTwin?: { id?: string };
  setsState: boolean;
  replayMs: number;
}

export interface ApprovalNeed {
  mode: ApprovalRecord["mode"];
  digest: string;
}

export interface ApprovalRequest extends Origin {
  /** Sealed. */
  request: Uint8Array;
  approvals: { newId: string; expireMs: number };
}

export interface Claim extends Intent, ApprovalRequest {
  id: string;
  step: number;
  leaseMs: number;
  spending: Spending[];
  /** Who approved the plan that this write is part of. */
  approver?: string;
  /** With the approval that a first sending needs, and the one that a deliberate twin needs. */
  approvals: ApprovalRequest["approvals"] & { first?: ApprovalNeed; repeat?: ApprovalNeed };
}

/** Why an earlier write stands in a new one's way. */
export type Obstacle =
  /** The same write: its result, present or coming, is the answer. */
  | { kind: "twin"; write: WriteRecord }
  /** A twin with another key is in flight, and may yet turn out unknown. */
  | { kind: "behind"; write: WriteRecord }
  /** `latest` is the id that `repeatOf` can still name. */
  | { kind: "unknown"; write: WriteRecord; latest: string }
  | { kind: "key_reused"; write: WriteRecord }
  | { kind: "bad_repeat" };

export type ClaimOutcome =
  | Obstacle
  | { kind: "claimed"; fence: number; idempotencyKey: string }
  | { kind: "frozen" }
  | { kind: "over_budget"; spending: Spending; spent: number; resetsAt: number }
  | { kind: "needs_approval"; approval: ApprovalRecord; isNew: boolean }
  | { kind: "too_many_approvals" };

export interface Settlement {
  state: Exclude<WriteState, "pending">;
  result: Uint8Array;
  vendorRequestId?: string;
}

/** The part of the store that sees to it that a write is approved, and sent once. */
export interface LedgerStore {
  /** Looks for an earlier write in the way, and changes nothing. */
  findObstacle(intent: Intent): Promise<Obstacle | undefined>;
  /** Looks again, then spends the approval and the budgets and records the claim, durably and in one step. */
  claim(claim: Claim): Promise<ClaimOutcome>;
  /** Extends those of these claims whose leases still hold. */
  renew(ids: readonly string[], leaseMs: number): Promise<void>;
  /** False if an operator has resolved the write meanwhile. A failed write gives its budgets back. */
  settle(id: string, fence: number, settlement: Settlement): Promise<boolean>;
  /** False unless the write is unknown. */
  resolveWrite(id: string, state: "succeeded" | "failed", by: string): Promise<boolean>;
  getWrite(id: string): Promise<WriteRecord | undefined>;
  /** Newest first, and without their sealed parts. `before` is the last id of the previous page. */
  listWrites(filter: { state?: WriteState; before?: string; limit: number }): Promise<WriteRecord[]>;
  setFrozen(frozen: boolean): Promise<void>;
  isFrozen(): Promise<boolean>;

  getApproval(id: string): Promise<ApprovalRecord | undefined>;
  listApprovals(filter: { waitingOnly: boolean; limit: number }): Promise<ApprovalRecord[]>;
  /** A waiting approval can be decided, and an unused one withdrawn. False otherwise. */
  decideApproval(id: string, state: "approved" | "denied", by: string): Promise<boolean>;
}
