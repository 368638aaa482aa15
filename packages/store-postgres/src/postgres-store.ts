import type { Store } from "@connecta/gateway/store";
import { activityStore } from "./activity.ts";
import type { Database } from "./database.ts";
import { ledgerStore } from "./ledger.ts";
import { operatorStore } from "./operators.ts";
import { pinStore } from "./pins.ts";
import { planStore } from "./plans.ts";
import { prune } from "./prune.ts";
import { signInStore } from "./sign-in.ts";
import { forgetAccounts, VAULT_CHANGE, vaultStore } from "./vault.ts";

const TOKENS = "SELECT name, pool, created_at, revoked_at FROM tokens";

/** A result's `seq` counts the bytes kept before it, so those past the cap are one range and need no sum. */
const RESERVE = `INSERT INTO counters
  VALUES ('results', coalesce((SELECT seq + bytes FROM results ORDER BY seq DESC LIMIT 1), 0) + $1)
  ON CONFLICT (name) DO UPDATE SET value = greatest(counters.value + $1, excluded.value) RETURNING value - $1 AS seq`;
const KEEP = `WITH dropped AS (
    DELETE FROM results WHERE seq IN (SELECT seq FROM results WHERE seq < $1::bigint + $4 - $6 FOR UPDATE SKIP LOCKED)
  ) INSERT INTO results VALUES ($1, $2, $now + $3, $4, $5)`;

export function postgresStore(db: Database): Store {
  const boundKey = async (): Promise<string | undefined> =>
    (await db.get<{ value: string }>("SELECT value FROM settings WHERE name = 'key'"))?.value;
  return {
    ...activityStore(db),
    ...ledgerStore(db),
    ...operatorStore(db),
    ...pinStore(db),
    ...planStore(db),
    ...signInStore(db),
    ...vaultStore(db),
    async bindKey(check) {
      const bound = await boundKey();
      if (bound !== undefined) return bound;
      await db.change("INSERT INTO settings VALUES ('key', $1) ON CONFLICT DO NOTHING", check);
      return (await boundKey()) as string;
    },

    addToken: (hash, { name, pool }) =>
      db.change(
        "INSERT INTO tokens VALUES ($1, $2, $3, $now, NULL) ON CONFLICT DO NOTHING",
        hash,
        name,
        pool,
      ),
    findToken: (hash) => db.get(`${TOKENS} WHERE hash = $1 AND revoked_at IS NULL`, hash),
    listTokens: () => db.all(`${TOKENS} ORDER BY created_at, name COLLATE "C"`),
    revokeToken: (name) =>
      db.write(VAULT_CHANGE, async (session) => {
        const sql = "UPDATE tokens SET revoked_at = $now WHERE name = $1 AND revoked_at IS NULL";
        if ((await session.run(sql, name)) === 0) return false;
        await forgetAccounts(session, { owner: name });
        return true;
      }),

    async keepResult(id, sealed, { ttlMs, totalBytes }) {
      // Apart, so that no replica waits for the counter while another's megabytes are on their way.
      const { seq } = await db.write({ commit: "relaxed" }, (session) =>
        session.one<{ seq: number }>(RESERVE, Math.max(sealed.length, 1)),
      );
      await db.write({ commit: "relaxed" }, (session) =>
        session.run(KEEP, seq, id, ttlMs, sealed.length, sealed, totalBytes),
      );
    },
    getResult: async (id) =>
      (
        await db.get<{ sealed: Uint8Array }>(
          "SELECT sealed FROM results WHERE id = $1 AND expires_at > $now",
          id,
        )
      )?.sealed,

    prune: ({ activityMs, payloadMs }) => prune(db, activityMs, payloadMs),
    close: () => db.close(),
  };
}
