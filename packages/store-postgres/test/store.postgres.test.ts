import { join } from "node:path";
import fc from "fast-check";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openSqliteStore } from "../../../apps/gateway/src/node/store/sqlite-file.ts";
import { claimOf, storeContract } from "../../../apps/gateway/test/store-contract.ts";
import { scratch } from "../../../apps/gateway/test/support.ts";
import { openStore } from "../src/index.ts";
import { lockOn } from "../src/session.ts";
import { query } from "./cluster.ts";
import { emptied, storeAt, testClock, useCluster } from "./support.ts";

const cluster = useCluster();
const PATIENT = { timeoutMs: 30_000 };
const sealed = Uint8Array.of(1);
const tally = (outcomes) =>
  Object.fromEntries([...Map.groupBy(outcomes, ({ kind }) => kind)].map(([kind, all]) => [kind, all.length]));

storeContract("PostgreSQL", async () => {
  const url = await emptied(cluster());
  const { now, pass } = testClock();
  const [store, other] = await Promise.all([1, 2].map(() => storeAt(url, { clock: now, ...PATIENT })));
  return { store, other, now, pass };
});

test("answers any series of calls as the SQLite store does", async () => {
  const { now, pass } = testClock();
  const stores = [
    await openSqliteStore(join(scratch(), "store.db"), { clock: now }),
    await storeAt(await emptied(cluster()), { clock: now, ...PATIENT }),
  ];
  onTestFinished(() => stores[0].close());
  const seen = new Set();
  async function both(method, ...args) {
    const [expected, answer] = await Promise.all(stores.map((store) => store[method](...args)));
    expect(answer, `${method} ${JSON.stringify(args)}`).toEqual(expected);
    seen.add(answer?.kind);
    return answer;
  }
  const few = (...values) => fc.constantFrom(...values);
  const steps = fc.record({
    act: few("claim", "claim", "claim", "repeat", "settle", "settle", "resolve", "wait", "decide", "vault"),
    pick: fc.nat(2),
    twin: few("a", "a", "b"),
    caller: few("alice", "bob"),
    key: few(undefined, undefined, undefined, "k1", "k2"),
    setsState: few(false, false, true),
    state: few("succeeded", "failed", "unknown"),
    amount: few(0, 0, 3),
    gated: few(false, false, false, true),
    ms: few(1, 9000, 400_000),
  });
  const [ids, approvals] = [[], []];
  for (const [n, step] of fc.sample(steps, { numRuns: 900, seed: 3 }).entries()) {
    // Names move on, or the first unknown write would block all the rest.
    const era = Math.floor(n / 45);
    const { act, pick, caller, setsState, state, amount } = step;
    const id = ids.at(-1 - pick) ?? "w_none";
    const need = { mode: "operator", digest: `${era}${step.twin}` };
    if (act === "claim" || act === "repeat") {
      const claim = claimOf({
        fingerprint: `${era}${step.twin}`,
        key: step.key && `${era}${step.key}`,
        repeatOf: act === "repeat" ? id : undefined,
        caller,
        setsState,
        spending: amount ? [{ budget: `b${era}`, amount, max: 4 }] : [],
        approvals: step.gated ? { first: need, repeat: need } : {},
      });
      const outcome = await both("claim", claim);
      if (outcome.kind === "claimed") ids.push(claim.id);
      if (outcome.isNew) approvals.push(outcome.approval.id);
    } else if (act === "settle") await both("settle", id, 1, { state, result: sealed });
    else if (act === "resolve") await both("resolveWrite", id, pick ? "failed" : "succeeded", "ops");
    else if (act === "decide")
      await both("decideApproval", approvals.at(-1) ?? "", pick ? "approved" : "denied", "ops");
    else if (act === "wait") pass(step.ms);
    else {
      const key = { connector: step.twin, owner: caller };
      await both("connectAccount", { ...key, binding: "b", connectedBy: caller, sealed }, setsState);
      const fence = await both("beginRefresh", key, (await both("getAccount", key)).fence, 5000);
      if (fence && pick) await both("endRefresh", key, fence, pick === 1 ? Uint8Array.of(n) : "lapsed");
      await both("openLink", `l${n}`, { ...key, sealed, ttlMs: 9_000_000 });
      if (step.gated) await both("takeLink", `l${n}`, step.twin);
      if (amount) await both("closeLink", `l${n}`, "failed");
      await both("linkState", `l${n}`);
      if (step.key === "k1") await both("disconnectAccounts", step.twin, pick ? caller : undefined);
      if (step.key === "k2") await both("removeCredential", "a");
      else await both("setCredential", { connector: "a", setBy: caller, sealed });
      await both("keepResult", `r${n}`, new Uint8Array(10 + pick), { ttlMs: 9e9, totalBytes: 100 });
      for (const method of ["vaultVersion", "listAccounts", "listCredentials"]) await both(method);
    }
  }
  for (let n = 750; n < 900; n++) await both("getResult", `r${n}`);
  await both("prune", { activityMs: 0, payloadMs: 5_000_000 });
  for (const id of ids) await both("getWrite", id);
  for (const state of [undefined, "unknown", "failed"]) await both("listWrites", { state, limit: 500 });
  await both("listApprovals", { waitingOnly: false, limit: 500 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "claimed",
      "twin",
      "behind",
      "unknown",
      "key_reused",
      "bad_repeat",
      "over_budget",
      "needs_approval",
    ]),
  );
}, 180_000);

describe("replicas that act at the same moment", () => {
  async function replicas() {
    const url = await emptied(cluster());
    const stores = await Promise.all([1, 2, 3].map(() => storeAt(`${url}?pool_size=4`, PATIENT)));
    const together = (count, work) =>
      Promise.all(Array.from({ length: count }, (_, n) => work(stores[n % 3], n)));
    // Connections are opened first, or the first claim would be done before the second began.
    await together(12, (store) => store.isFrozen());
    return { url, store: stores[0], together };
  }

  /** A transaction of the test's own, left open. */
  async function holding(url, sql) {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query(`BEGIN; ${sql}`);
    return () => client.query("COMMIT");
  }
  const waiters = (url, count) =>
    vi.waitFor(
      async () => expect(await query(url, "SELECT FROM pg_locks WHERE NOT granted")).toHaveLength(count),
      20_000,
    );

  test("give one key to one request", async () => {
    const { together } = await replicas();
    const outcomes = await together(12, (store, n) =>
      store.claim(claimOf({ fingerprint: `f${n}`, key: "k" })),
    );
    expect(tally(outcomes)).toEqual({ claimed: 1, key_reused: 11 });
  });

  test("spend budgets to their limit and no further, in whatever order they name them", async () => {
    const { url, together } = await replicas();
    const budgets = [
      { budget: "count", amount: 1, max: 100 },
      { budget: "sum", amount: 3, max: 20 },
    ];
    const outcomes = await together(36, (store, n) =>
      store.claim(claimOf({ fingerprint: `f${n}`, spending: n % 2 ? budgets : budgets.toReversed() })),
    );
    expect(tally(outcomes)).toEqual({ claimed: 6, over_budget: 30 });
    expect(await query(url, "SELECT amount FROM spending ORDER BY budget")).toEqual([
      { amount: 6 },
      { amount: 18 },
    ]);
    expect(await query(url, "SELECT FROM writes")).toHaveLength(6);
  });

  test("keep the approval of a claim that another beat to the last of a budget", async () => {
    const { url, store } = await replicas();
    const spending = [{ budget: "b", amount: 1, max: 2 }];
    const gated = () => claimOf({ spending, approvals: { first: { mode: "operator", digest: "d" } } });
    await store.claim(claimOf({ fingerprint: "first", spending }));
    const { approval } = await store.claim(gated());
    await store.decideApproval(approval.id, "approved", "ops");
    const commit = await holding(url, "UPDATE spending SET amount = 2");
    const claiming = store.claim(gated());
    await waiters(url, 1);
    await commit();
    expect(await claiming).toMatchObject({ kind: "over_budget", spent: 2 });
    expect((await store.getApproval(approval.id)).state).toBe("approved");
  });

  test("ask for an approval once, and spend it once", async () => {
    const { store, together } = await replicas();
    const ask = (on, n) =>
      on.claim(claimOf({ fingerprint: `f${n}`, approvals: { first: { mode: "operator", digest: "d" } } }));
    const asked = await together(12, ask);
    expect(asked.filter(({ isNew }) => isNew)).toHaveLength(1);
    await store.decideApproval(asked[0].approval.id, "approved", "ops");
    expect(tally(await together(12, ask))).toEqual({ claimed: 1, needs_approval: 11 });
  });

  test("do not spend an approval that is being withdrawn", async () => {
    const { url, store } = await replicas();
    const ask = () => store.claim(claimOf({ approvals: { first: { mode: "operator", digest: "d" } } }));
    await store.decideApproval((await ask()).approval.id, "approved", "ops");
    const commit = await holding(url, "UPDATE approvals SET state = 'denied'");
    const claiming = ask();
    await waiters(url, 1);
    await commit();
    expect(await claiming).toMatchObject({ kind: "needs_approval", approval: { state: "denied" } });
  });

  test("start a plan once, and begin one refresh", async () => {
    const { store, together } = await replicas();
    await store.addPlan({ id: "p", caller: "alice", steps: sealed }, 600_000);
    expect(tally(await together(12, (on) => on.startPlan("p", 600_000)))).toEqual({ started: 1, busy: 11 });
    const key = { connector: "mail", owner: "" };
    await store.connectAccount({ ...key, binding: "b", connectedBy: "ops", sealed }, false);
    const { fence } = await store.getAccount(key);
    expect((await together(12, (on) => on.beginRefresh(key, fence, 600_000))).filter(Boolean)).toHaveLength(
      1,
    );
  });

  test("hold up only a stalled claim's twins, and a freeze, which no claim then follows", async () => {
    const { url, store } = await replicas();
    const commit = await holding(url, lockOn("write stalled"));
    const stalled = store.claim(claimOf({ fingerprint: "stalled" }));
    await waiters(url, 1);
    expect((await store.claim(claimOf({ fingerprint: "other" }))).kind).toBe("claimed");
    const freezing = store.setFrozen(true);
    await waiters(url, 2);
    const late = store.claim(claimOf({ fingerprint: "late" }));
    await waiters(url, 3);
    await commit();
    await freezing;
    expect(await store.listWrites({ limit: 9 })).toHaveLength(2);
    expect([(await stalled).kind, (await late).kind]).toEqual(["claimed", "frozen"]);
  });

  test("add up their activity, whatever text is in it", async () => {
    const { store, together } = await replicas();
    const addresses = ["a.x", "b.\0", `${fc.sample(fc.uuid(), { numRuns: 300, seed: 1 }).join("")}.x`];
    const records = addresses.map((address) => ({
      at: 0,
      caller: 'a"{,}\\',
      address,
      outcome: "ok",
      durationMs: 1,
    }));
    await together(12, (on, n) => on.addActivity(n % 2 ? records : records.toReversed()));
    const totals = await store.sumActivity({ spanMs: 120_000, since: 0, caller: 'a"{,}\\' });
    expect(totals.map(({ calls }) => calls)).toEqual([12, 12, 12]);
    expect(await store.getWrite("w_\0")).toBeUndefined();
  });
});

describe("opening", () => {
  test("replicas that start together make the tables once, and agree on one key", async () => {
    const url = await cluster().database();
    const stores = await Promise.all(Array.from({ length: 8 }, () => storeAt(url, PATIENT)));
    const bound = await Promise.all(stores.map((store, n) => store.bindKey(`key ${n}`)));
    expect(new Set(bound).size).toBe(1);
    expect(await query(url, "SELECT FROM connecta_version")).toHaveLength(1);

    await query(url, "UPDATE connecta_version SET version = 999");
    await expect(openStore(url, PATIENT)).rejects.toThrow(/newer Connecta.*Upgrade/);
  });

  test("another program's database is refused, and left as it is", async () => {
    const url = await cluster().database();
    await query(url, "CREATE TABLE writes (title text)");
    await expect(openStore(url, PATIENT)).rejects.toThrow("another program's tables");
    expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toHaveLength(1);
  });

  test("a claim is flushed even where the server's default is not to", async () => {
    const url = await cluster().database();
    const store = await storeAt(`${url}?options=-c%20synchronous_commit%3Doff`, PATIENT);
    await query(url, "ALTER TABLE writes ADD CHECK (current_setting('synchronous_commit') = 'on')");
    await query(url, "ALTER TABLE tokens ADD CHECK (current_setting('synchronous_commit') = 'off')");
    expect((await store.claim(claimOf())).kind).toBe("claimed");
    await expect(store.addToken("h", { name: "a" })).rejects.toThrow("SQLSTATE 23514");
  });
});
