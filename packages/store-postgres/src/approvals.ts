import {
  type ApprovalNeed,
  type ApprovalRecord,
  type ApprovalRequest,
  type ClaimOutcome,
  type LedgerStore,
  MAX_WAITING_PER_CALLER,
} from "@connecta/gateway/store";
import type { Database } from "./database.ts";
import { lockOn, type Session } from "./session.ts";

const COLUMNS = `id, CASE WHEN state IN ('waiting', 'approved') AND expires_at <= $now THEN 'expired' ELSE state END AS state,
  mode, caller, pool, address, operation, twin_id, created_at, expires_at, decided_by, request`;

const ASK = `INSERT INTO approvals (id, state, digest, mode, caller, pool, address, operation, twin_id, created_at,
    expires_at, lifetime_ms, request)
  SELECT $1, 'waiting', $2, $3, $4, $5, $6, $7, $8, $now, $now + $9, $9, $10
  WHERE (SELECT count(*) FROM approvals WHERE state = 'waiting' AND caller = $4 AND expires_at > $now) < $11
  RETURNING ${COLUMNS}`;

type Unspent = Extract<ClaimOutcome, { kind: "needs_approval" | "too_many_approvals" }>;

/** Uses up the approval for this request if it has been given. Otherwise finds or makes the one that waits. */
export async function spendApproval(
  session: Session,
  { caller, pool, address, operation, request, approvals }: ApprovalRequest,
  { digest, mode }: ApprovalNeed,
  twinId?: string,
): Promise<{ kind: "spent"; approver?: string } | Unspent> {
  // The caller's lock keeps its count of waiting approvals true, and the row's lock keeps out a withdrawal.
  await session.script(lockOn(`approvals ${caller}`));
  const open = await session.get<ApprovalRecord>(
    `SELECT ${COLUMNS} FROM approvals WHERE digest = $1 AND twin_id IS NOT DISTINCT FROM $2 AND state <> 'used'
     AND expires_at > $now ORDER BY seq DESC LIMIT 1 FOR UPDATE`,
    ...[digest, twinId],
  );
  if (open?.state === "approved") {
    await session.run("UPDATE approvals SET state = 'used' WHERE id = $1", open.id);
    return { kind: "spent", approver: open.decidedBy };
  }
  if (open !== undefined) return { kind: "needs_approval", approval: open, isNew: false };
  const approval = await session.get<ApprovalRecord>(
    ASK,
    ...[approvals.newId, digest, mode, caller, pool, address, operation, twinId],
    ...[approvals.expireMs, request, MAX_WAITING_PER_CALLER],
  );
  return approval ? { kind: "needs_approval", approval, isNew: true } : { kind: "too_many_approvals" };
}

export function approvalStore(
  db: Database,
): Pick<LedgerStore, "getApproval" | "listApprovals" | "decideApproval"> {
  return {
    getApproval: (id) => db.get(`SELECT ${COLUMNS} FROM approvals WHERE id = $1`, id),
    listApprovals({ waitingOnly, limit }) {
      const filter = waitingOnly ? "WHERE state = 'waiting' AND expires_at > $now" : "";
      return db.all(`SELECT ${COLUMNS} FROM approvals ${filter} ORDER BY seq DESC LIMIT $1`, limit);
    },
    // A decision lasts as long as the request could have waited.
    decideApproval: (id, state, by) =>
      db.change(
        `UPDATE approvals SET state = $2, decided_by = $3, expires_at = $now + lifetime_ms
         WHERE id = $1 AND expires_at > $now AND (state = 'waiting' OR (state = 'approved' AND $2 = 'denied'))`,
        ...[id, state, by],
      ),
  };
}
