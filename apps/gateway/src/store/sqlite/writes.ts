import { DAY_MS } from "../../time.ts";
import type { Claim, ClaimOutcome, Settlement, WriteRecord, WriteState } from "../ledger-store.ts";
import { type History, judge } from "../twins.ts";
import { spendApproval } from "./approvals.ts";
import type { Database } from "./database.ts";

// Every statement here takes the present time as ?1, since a lapsed lease reads as unknown.
// SQLite compiles a statement afresh for each value that might bring a partial index into play. A + hides the value.
const STATE = "CASE WHEN state = 'pending' AND lease_until < ?1 THEN 'unknown' ELSE state END";
const COLUMNS = `id, ${STATE} AS state, fingerprint, caller, pool, address, operation, step,
  idempotency_key AS idempotencyKey, repeat_of AS repeatOf, approver, claimed_at AS claimedAt,
  settled_at AS settledAt, vendor_request_id AS vendorRequestId, resolved_by AS resolvedBy`;
const FIRST_FENCE = 1;

const select = (rest: string): string => `SELECT ${COLUMNS} FROM writes WHERE ${rest}`;
const BY_ID = select("id = ?2");
const BY_KEY = select("caller_key = +?2 ORDER BY seq DESC LIMIT 1");
const BY_REPEAT = select("repeat_of = +?2 AND writes.state <> 'failed' LIMIT 1");
const UNSETTLED = select("fingerprint = +?2 AND writes.state IN ('pending', 'unknown') ORDER BY +seq");
const SUCCEEDED = select(`fingerprint = +?2 AND writes.state = 'succeeded' AND settled_at >= +?3
  AND (+?4 IS NULL OR caller = +?4) ORDER BY settled_at DESC, seq DESC LIMIT 1`);

export function historyOf(db: Database): History {
  const now = db.now();
  return {
    now,
    byId: (id) => db.get(BY_ID, now, id),
    byKey: (key) => db.get(BY_KEY, now, key),
    repeatOf: (id) => db.get(BY_REPEAT, now, id),
    unsettled: (fingerprint) => db.all(UNSETTLED, now, fingerprint),
    succeeded: (fingerprint, since, caller) => db.get(SUCCEEDED, now, fingerprint, since, caller),
  };
}

export function getWrite(db: Database, id: string): WriteRecord | undefined {
  return db.get(
    `SELECT ${COLUMNS}, request, result FROM writes LEFT JOIN write_payloads USING (seq) WHERE id = +?2`,
    db.now(),
    id,
  );
}

export function listWrites(
  db: Database,
  { state, before, limit }: { state?: WriteState; before?: string; limit: number },
): WriteRecord[] {
  // Spelled as in the partial index, so that the few unsettled rows are found without a scan.
  const narrowed =
    state === "pending" || state === "unknown" ? "writes.state IN ('pending', 'unknown') AND" : "";
  const page = "seq < coalesce((SELECT seq FROM writes WHERE id = ?3), 1 << 62) ORDER BY seq DESC LIMIT ?4";
  return db.all(
    select(`${narrowed} (?2 IS NULL OR ${STATE} = ?2) AND ${page}`),
    db.now(),
    state,
    before,
    limit,
  );
}

export function isFrozen(db: Database): boolean {
  return db.get("SELECT 1 FROM settings WHERE name = 'frozen'") !== undefined;
}

function spend(db: Database, budget: string, day: number, amount: number): void {
  db.run(
    "INSERT INTO spending VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
    budget,
    day,
    amount,
  );
}

export function claimWrite(db: Database, claim: Claim): ClaimOutcome {
  const history = historyOf(db);
  const { now } = history;
  const verdict = judge(claim, history);
  if (verdict.kind !== "clear") return verdict;
  if (isFrozen(db)) return { kind: "frozen" };

  const day = Math.floor(now / DAY_MS);
  for (const spending of claim.spending) {
    const spent =
      db.get<{ amount: number }>(
        "SELECT amount FROM spending WHERE budget = ? AND day = ?",
        spending.budget,
        day,
      )?.amount ?? 0;
    if (spent + spending.amount > spending.max)
      return { kind: "over_budget", spending, spent, resetsAt: (day + 1) * DAY_MS };
  }
  const { twin } = verdict;
  const need = twin === undefined ? claim.approvals.first : claim.approvals.repeat;
  const approval = need && spendApproval(db, claim, need, twin?.id);
  if (approval !== undefined && approval.kind !== "spent") return approval;

  for (const { budget, amount } of claim.spending) spend(db, budget, day, amount);
  // A vendor that honours the key then answers for the first attempt, if that did arrive.
  const idempotencyKey = twin?.state === "unknown" ? twin.idempotencyKey : claim.id;
  db.run(
    `INSERT INTO writes (id, state, fingerprint, caller, pool, address, operation, step, caller_key, repeat_of,
       idempotency_key, approver, spending, fence, lease_until, claimed_at)
     VALUES (?, 'pending', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[
      claim.id,
      claim.fingerprint,
      claim.caller,
      claim.pool,
      claim.address,
      claim.operation,
      claim.step,
      claim.key,
      claim.repeatOf,
    ],
    ...[
      idempotencyKey,
      approval?.approver ?? claim.approver,
      claim.spending.length === 0 ? undefined : JSON.stringify(claim.spending),
    ],
    ...[FIRST_FENCE, now + claim.leaseMs, now],
  );
  db.run("INSERT INTO write_payloads (seq, request) VALUES (last_insert_rowid(), ?)", claim.request);
  return { kind: "claimed", fence: FIRST_FENCE, idempotencyKey };
}

interface Ended {
  seq: number;
  state: WriteState;
  spending?: string;
  claimed_at: number;
}

function refundIfFailed(db: Database, { state, spending, claimed_at }: Ended): void {
  if (state !== "failed" || spending === undefined) return;
  for (const { budget, amount } of JSON.parse(spending) as Claim["spending"])
    spend(db, budget, Math.floor(claimed_at / DAY_MS), -amount);
}

export function settleWrite(
  db: Database,
  id: string,
  fence: number,
  { state, result, vendorRequestId }: Settlement,
): boolean {
  const ended = db.get<Ended>(
    `UPDATE writes SET state = ?2, settled_at = ?1, vendor_request_id = ?3, fence = fence + 1
     WHERE id = ?4 AND fence = ?5 RETURNING seq, state, spending, claimed_at`,
    ...[db.now(), state, vendorRequestId, id, fence],
  );
  if (ended === undefined) return false;
  db.run("UPDATE write_payloads SET result = ? WHERE seq = ?", result, ended.seq);
  refundIfFailed(db, ended);
  return true;
}

export function resolveWrite(db: Database, id: string, state: "succeeded" | "failed", by: string): boolean {
  const ended = db.get<Ended>(
    `UPDATE writes SET state = ?2, settled_at = ?1, resolved_by = ?3, fence = fence + 1
     WHERE id = ?4 AND ${STATE} = 'unknown' RETURNING seq, state, spending, claimed_at`,
    ...[db.now(), state, by, id],
  );
  if (ended !== undefined) refundIfFailed(db, ended);
  return ended !== undefined;
}
