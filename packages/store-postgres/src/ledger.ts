import { type Claim, type ClaimOutcome, DAY_MS, judge, type LedgerStore } from "@connecta/gateway/store";
import { approvalStore } from "./approvals.ts";
import { claimWrite, FIRST_FENCE, locksFor, spend } from "./claim.ts";
import type { Database } from "./database.ts";
import { COLUMNS, historyFor, STATE } from "./history.ts";
import { lockOn, type Session } from "./session.ts";

/** An outcome exists nowhere else, so recording it is tried for as long as a restart or a failover takes. */
const SETTLE_FOR_MS = 10_000;
const WITHDRAW_FOR_MS = 600_000;

export const FREEZE = "INSERT INTO settings VALUES ('frozen', 'yes') ON CONFLICT DO NOTHING";

const SETTLE = `WITH ended AS (
    UPDATE writes SET state = $3, settled_at = $now, vendor_request_id = $4, fence = fence + 1
    WHERE id = $1 AND fence = $2 RETURNING seq, state, spending, claimed_at
  ), kept AS (UPDATE write_payloads SET result = $5 WHERE seq = (SELECT seq FROM ended))
  SELECT state, spending, claimed_at FROM ended`;
const RESOLVE = `UPDATE writes SET state = $2, settled_at = $now, resolved_by = $3, fence = fence + 1
  WHERE id = $1 AND ${STATE} = 'unknown' RETURNING state, spending, claimed_at`;

/** Runs a statement that ends a write, and gives a failed one's budgets back. */
async function end(session: Session, sql: string, ...values: unknown[]): Promise<boolean> {
  const ended = await session.get<{ state: string; spending?: string; claimedAt: number }>(sql, ...values);
  if (ended?.state === "failed" && ended.spending !== undefined)
    await session.run(spend("$1", "$2::bigint", "-"), ended.spending, Math.floor(ended.claimedAt / DAY_MS));
  return ended !== undefined;
}

async function claimOrWithdraw(db: Database, claim: Claim): Promise<ClaimOutcome> {
  const locks = locksFor(claim);
  let used: Session | undefined;
  try {
    return await db.write({ locks }, (session) => {
      used = session;
      return claimWrite(session, claim);
    });
  } catch (error) {
    // The claim may have been kept, though its write will never be sent. Left alone it would read as unknown and
    // block its twins. Having its locks again shows that its transaction has ended, one way or the other.
    const withdraw = (): Promise<boolean> =>
      db.write({ locks }, (session) => end(session, SETTLE, claim.id, FIRST_FENCE, "failed", null, null));
    if (used?.committing) db.insist(WITHDRAW_FOR_MS, withdraw).catch(() => {});
    throw error;
  }
}

export function ledgerStore(db: Database): LedgerStore {
  return {
    ...approvalStore(db),
    async findObstacle(intent) {
      const verdict = judge(intent, await db.read((session) => historyFor(session, intent)));
      return verdict.kind === "clear" ? undefined : verdict;
    },
    claim: (claim) => claimOrWithdraw(db, claim),
    renew: (ids, leaseMs) =>
      db.write({ commit: "relaxed" }, async (session) => {
        // A row that is locked is being settled, and must not hold up the others.
        const sql = `UPDATE writes SET lease_until = $now + $2 WHERE seq IN (SELECT seq FROM writes
          WHERE id = ANY ($1) AND state = 'pending' AND lease_until >= $now FOR UPDATE SKIP LOCKED)`;
        await session.run(sql, ids, leaseMs);
      }),
    settle: (id, fence, { state, vendorRequestId, result }) =>
      db.insist(SETTLE_FOR_MS, () =>
        db.write({}, (session) => end(session, SETTLE, id, fence, state, vendorRequestId, result)),
      ),
    resolveWrite: (id, state, by) => db.write({}, (session) => end(session, RESOLVE, id, state, by)),
    getWrite: (id) =>
      db.get(
        `SELECT ${COLUMNS}, request, result FROM writes LEFT JOIN write_payloads USING (seq) WHERE id = $1`,
        id,
      ),
    listWrites({ state, before, limit }) {
      // Spelled as in the partial index, so that the few unsettled rows are found without a scan.
      const narrowed =
        state === "pending" || state === "unknown" ? "state IN ('pending', 'unknown') AND" : "";
      return db.all(
        `SELECT ${COLUMNS} FROM writes WHERE ${narrowed} ($1::text IS NULL OR ${STATE} = $1)
         AND seq < coalesce((SELECT seq FROM writes WHERE id = $2), 1::bigint << 62) ORDER BY seq DESC LIMIT $3`,
        ...[state, before, limit],
      );
    },
    setFrozen: (frozen) =>
      db.write({ locks: [lockOn("freeze")] }, (session) =>
        session.script(frozen ? FREEZE : "DELETE FROM settings WHERE name = 'frozen'"),
      ),
    isFrozen: async () => (await db.get("SELECT FROM settings WHERE name = 'frozen'")) !== undefined,
  };
}
