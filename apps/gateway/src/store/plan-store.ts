import type { ApprovalNeed, ApprovalRequest, ClaimOutcome } from "./ledger-store.ts";

export interface PlanRecord {
  id: string;
  caller: string;
  /** Sealed: the steps. */
  steps: Uint8Array;
  /** Set once its approval has been spent. */
  approver?: string;
  approvalMode?: ApprovalNeed["mode"];
}

export type PlanStart =
  | { kind: "started"; fence: number; plan: PlanRecord; done: Uint8Array[] }
  /** Another runner holds its lease. */
  | { kind: "busy" }
  | { kind: "gone" }
  | Extract<ClaimOutcome, { kind: "needs_approval" | "too_many_approvals" }>;

/** A plan is a list of writes that is approved once and run by one runner at a time. */
export interface PlanStore {
  addPlan(plan: PlanRecord, ttlMs: number): Promise<void>;
  /** An expired plan is not found. */
  getPlan(id: string): Promise<PlanRecord | undefined>;
  /** Takes the plan's lease, spending its approval first if it needs one and has none. */
  startPlan(
    id: string,
    leaseMs: number,
    approval?: ApprovalRequest & { need: ApprovalNeed },
  ): Promise<PlanStart>;
  /** Extends the lease, and records the next step's sealed result if one is given. False if the lease was lost. */
  advancePlan(id: string, fence: number, leaseMs: number, result?: Uint8Array): Promise<boolean>;
}
