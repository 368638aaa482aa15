import { ConnectaError } from "@connecta/kit";
import { inert } from "../inert.ts";
import type { ApprovalRecord } from "../store/ledger-store.ts";
import { type Desk, record } from "./desk.ts";

export async function findApproval({ store }: Desk, id: string): Promise<ApprovalRecord> {
  const approval = await store.getApproval(id);
  if (approval !== undefined) return approval;
  throw new ConnectaError(
    "not_found",
    `There is no approval ${inert(id)}. "connecta approvals list" shows those that wait.`,
  );
}

/** Denying also withdraws an approval that has not been used. */
export async function decideApproval(
  desk: Desk,
  id: string,
  decision: "approved" | "denied",
): Promise<ApprovalRecord> {
  const decided = await desk.store.decideApproval(id, decision, desk.operator);
  const approval = await findApproval(desk, id);
  if (!decided)
    throw new ConnectaError("conflict", `${id} is ${approval.state}, so it cannot be ${decision}.`);
  await record(desk, decision, id);
  return approval;
}
