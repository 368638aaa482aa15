import type { Access, Caller } from "../access/pool.ts";
import type { ApprovalMode } from "../settings.ts";
import type { ApprovalRecord } from "../store/ledger-store.ts";

export interface WriteOptions {
  reason?: string;
  key?: string;
  repeatOf?: string;
  /** Set when the call is a step of a plan. */
  step?: PlanStep;
}

/** What was staged for a call's first write, and what its plan's approval covers. */
export interface PlanStep {
  /** The plan and the position. */
  key: string;
  fingerprint: string;
  origin: string;
  stagedAt: number;
  /** The recent twin that the approver was told of. */
  twinId?: string;
  approved: ApprovalMode;
  approver?: string;
}

/** Whether a tool could write again after its first write. A hand-written one does not say. */
export function mayWriteSeveral({ grants, connection }: Access, name: string): boolean {
  const tool = grants.tools.get(name)?.tool;
  if (tool?.effect !== "write") return false;
  if (tool.operations === undefined) return connection.operations.length === 0;
  return tool.operations.filter(({ effect }) => effect === "write").length > 1;
}

/** One tool call, which may make several writes. */
export interface WriteCall extends WriteOptions {
  caller: Caller;
  access: Access;
  deadline: number;
  signal?: AbortSignal;
  /** How many writes it has begun. */
  begun: number;
  done: { id: string; request: string; replayed: boolean }[];
  /** The call's only write, when it is known to have happened but there is no result to replay. */
  confirmed?: string;
  /** Called when a write of this call starts to wait for approval. */
  onWaiting(approval: ApprovalRecord): void;
}
