import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { openSqliteStore, SqliteFile } from "../src/node/store/sqlite-file.ts";
import { storeContract } from "./store-contract.ts";
import { deploy, scratch } from "./support.ts";

storeContract("SQLite", async () => {
  const path = join(scratch(), "new", "store.db");
  let time = Date.UTC(2030, 0, 1);
  const now = () => time;
  const [store, other] = await Promise.all([1, 2].map(() => openSqliteStore(path, { clock: now })));
  onTestFinished(async () => void (await Promise.all([store.close(), other.close()])));
  const pass = (ms) => {
    time += ms;
  };
  return { store, other, now, pass };
});

test("a write's statements are compiled once, whatever values they are given", async () => {
  const prepare = vi.spyOn(DatabaseSync.prototype, "prepare");
  onTestFinished(() => prepare.mockRestore());
  const { agent } = await deploy();
  // SQLite asks its authorizer only while it compiles.
  const compiled = new Set();
  prepare.mock.contexts[0].setAuthorizer((_action, table) => {
    compiled.add(table);
    return constants.SQLITE_OK;
  });
  async function sendAndRepeat(charge) {
    const { write } = await agent.refund({ charge }, { key: charge });
    await agent.refund({ charge }, { repeatOf: write.id });
    await agent.refund({ charge });
  }
  await sendAndRepeat("ch_1");
  expect(compiled).toContain("writes");
  compiled.clear();
  await sendAndRepeat("ch_2");
  expect(compiled).not.toContain("writes");
});

test("a store from a newer version is refused and left as it is", async () => {
  const path = join(scratch(), "store.db");
  const db = new DatabaseSync(path);
  db.exec("PRAGMA user_version = 999");
  await expect(openSqliteStore(path)).rejects.toThrow(/newer Connecta.*Upgrade/);
  expect(db.prepare("SELECT count(*) AS tables FROM sqlite_schema").get().tables).toBe(0);
  db.close();
});

test("a file that is no store is refused by name", async () => {
  const path = join(scratch(), "notes.txt");
  writeFileSync(path, "Not a database, but long enough to be read as the start of one.".repeat(10));
  await expect(openSqliteStore(path)).rejects.toThrow(`${path}: its file is not a Connecta store`);
});

test("durable writes made together share one commit, and one's fault undoes no other", async () => {
  const path = join(scratch(), "store.db");
  const db = await SqliteFile.open(path);
  onTestFinished(() => db.close());
  const set = (...names) =>
    db.write("durable", () => names.map((name) => db.run("INSERT INTO settings VALUES (?, '')", name)));
  // The header of SQLite's log index counts commits.
  const commits = () => readFileSync(`${path}-shm`).readUInt32LE(8);

  const before = commits();
  expect(await Promise.all([set("a"), set("b", "c")])).toEqual([[1], [1, 1]]);
  expect(commits()).toBe(before + 1);

  const outcomes = await Promise.allSettled([set("d"), set("e", "a"), set("f")]);
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(db.all("SELECT name FROM settings").map(({ name }) => name)).toEqual([..."abcdf"]);
});
