import { MAX_WAITING_PER_CALLER } from "../bounds.ts";
import type { ApprovalNeed, ApprovalRecord, ApprovalRequest, ClaimOutcome } from "../ledger-store.ts";
import type { Database } from "./database.ts";

// As for writes, ?1 is the present time.
const SELECT = `SELECT id, CASE WHEN state IN ('waiting', 'approved') AND expires_at <= ?1 THEN 'expired' ELSE state END AS state,
  mode, caller, pool, address, operation, twin_id AS twinId, created_at AS createdAt, expires_at AS expiresAt,
  decided_by AS decidedBy, request FROM approvals`;

export function getApproval(db: Database, id: string): ApprovalRecord | undefined {
  return db.get(`${SELECT} WHERE id = ?2`, db.now(), id);
}

export function listApprovals(
  db: Database,
  { waitingOnly, limit }: { waitingOnly: boolean; limit: number },
): ApprovalRecord[] {
  const filter = waitingOnly ? "WHERE approvals.state = 'waiting' AND expires_at > ?1" : "";
  return db.all(`${SELECT} ${filter} ORDER BY seq DESC LIMIT ?2`, db.now(), limit);
}

export function decideApproval(db: Database, id: string, state: "approved" | "denied", by: string): boolean {
  // A decision lasts as long as the request could have waited.
  const sql = `UPDATE approvals SET state = ?2, decided_by = ?3, expires_at = ?1 + lifetime_ms
    WHERE id = ?4 AND expires_at > ?1 AND (state = 'waiting' OR (state = 'approved' AND ?2 = 'denied'))`;
  return db.run(sql, db.now(), state, by, id) > 0;
}

/** Uses up the approval for this request if it has been given. Otherwise finds or makes the one that waits. */
export function spendApproval(
  db: Database,
  claim: ApprovalRequest,
  need: ApprovalNeed,
  twinId: string | undefined,
):
  | { kind: "spent"; approver?: string }
  | Extract<ClaimOutcome, { kind: "needs_approval" | "too_many_approvals" }> {
  const now = db.now();
  const open = db.get<ApprovalRecord>(
    `${SELECT} WHERE digest = ?2 AND twin_id IS ?3 AND approvals.state <> 'used' AND expires_at > ?1 ORDER BY seq DESC LIMIT 1`,
    ...[now, need.digest, twinId],
  );
  if (open?.state === "approved") {
    db.run("UPDATE approvals SET state = 'used' WHERE id = ?", open.id);
    return { kind: "spent", approver: open.decidedBy };
  }
  if (open !== undefined) return { kind: "needs_approval", approval: open, isNew: false };

  const waiting = db.get<{ total: number }>(
    "SELECT count(*) AS total FROM approvals WHERE state = 'waiting' AND caller = ? AND expires_at > ?",
    claim.caller,
    now,
  );
  if ((waiting?.total ?? 0) >= MAX_WAITING_PER_CALLER) return { kind: "too_many_approvals" };
  const { newId, expireMs } = claim.approvals;
  db.run(
    `INSERT INTO approvals (id, state, digest, mode, caller, pool, address, operation, twin_id, created_at, expires_at, lifetime_ms, request)
     VALUES (?, 'waiting', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[
      newId,
      need.digest,
      need.mode,
      claim.caller,
      claim.pool,
      claim.address,
      claim.operation,
      twinId,
      now,
      now + expireMs,
      expireMs,
      claim.request,
    ],
  );
  return { kind: "needs_approval", approval: getApproval(db, newId) as ApprovalRecord, isNew: true };
}
