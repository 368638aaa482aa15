import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test, vi } from "vitest";
import { openState } from "../../../apps/gateway/src/node/store/open.ts";
import {
  command,
  FIRST_KEY,
  FROZEN,
  SECOND_KEY,
  storeCommands,
} from "../../../apps/gateway/test/store-commands.ts";
import { deploy, hold, scratch } from "../../../apps/gateway/test/support.ts";
import { query } from "./cluster.ts";
import { emptied, tablesAt, useCluster } from "./support.ts";

vi.mock("../../../apps/gateway/src/node/config/providers.ts", async (original) =>
  (await import("./support.ts")).locatingSource(original),
);

const cluster = useCluster();

storeCommands("PostgreSQL", () => emptied(cluster()));

async function newFile() {
  const file = join(scratch(), "store.db");
  await (await openState({ location: file, key: FIRST_KEY })).store.close();
  return file;
}

function inFile(file, work) {
  const db = new DatabaseSync(file);
  try {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY 1").all();
    return work(
      db,
      tables.map(({ name }) => name),
    );
  } finally {
    db.close();
  }
}

/** Puts rows in every table that the file has, with another value in each cell. */
function fillEveryTable(db, tables) {
  db.exec("BEGIN; PRAGMA defer_foreign_keys = ON");
  for (const table of tables) {
    const columns = db.prepare("SELECT * FROM pragma_table_info(?)").all(table);
    const links = db.prepare("SELECT * FROM pragma_foreign_key_list(?)").all(table);
    const insert = db.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => "?")})`);
    for (let n = 1; n <= (table === "writes" ? 2100 : 45); n++) {
      const cells = columns.map(({ name, type, cid, notnull, pk }) => {
        const link = links.find(({ from }) => from === name);
        if (n === 2 && !notnull && !pk) return null;
        if (type === "INTEGER") return (name.endsWith("_at") ? 2 ** 45 : 0) + n * 30 + cid;
        if (type === "TEXT") return `${link ? `${link.table}.${link.to}` : `${table}.${name}`} '"\\é😀 ${n}`;
        return type === "REAL" ? n + 0.1 : Uint8Array.of(0, n, cid, 255);
      });
      insert.run(...cells);
    }
  }
  db.exec("COMMIT");
}

const plain = (cell) => (cell instanceof Uint8Array ? cell.join() : cell === null ? null : String(cell));
const comparable = (rows) =>
  rows
    .map((row) =>
      JSON.stringify(
        Object.entries(row)
          .map(([name, cell]) => [name, plain(cell)])
          .sort(),
      ),
    )
    .sort();
const contentsOf = (file) =>
  inFile(file, (db, tables) =>
    Object.fromEntries(
      tables.map((table) => [table, comparable(db.prepare(`SELECT * FROM ${table}`).all())]),
    ),
  );

test("a copy has every cell of every table, as has its backup, and no table of the old store can be changed", async () => {
  const [file, url] = [await newFile(), await emptied(cluster())];
  inFile(file, (db, tables) => {
    fillEveryTable(db, tables);
    db.exec("INSERT INTO settings VALUES ('frozen', 'yes')");
  });
  const before = contentsOf(file);
  expect(await command(url, {}, "store", "copy", file)).toEqual({
    code: 0,
    said: expect.stringContaining("still are"),
  });
  // The copy's own record comes after those that were copied.
  const own =
    "DELETE FROM operator_actions WHERE seq = (SELECT max(seq) FROM operator_actions) RETURNING action";
  expect(await query(url, own)).toEqual([{ action: "copied the store from" }]);

  expect((await tablesAt(url)).sort()).toEqual(Object.keys(before).sort());
  for (const [table, rows] of Object.entries(before)) {
    expect(rows.length, table).toBeGreaterThan(40);
    expect(comparable(await query(url, `SELECT * FROM ${table}`)), table).toEqual(rows);
  }
  const backup = join(scratch(), "backup.db");
  await command(url, {}, "store", "backup", backup);
  expect(contentsOf(backup)).toEqual(before);
  inFile(file, (db, tables) => {
    for (const table of tables) {
      for (const change of [`DELETE FROM ${table}`, `INSERT INTO ${table} SELECT * FROM ${table}`])
        expect(() => db.exec(change), change).toThrow("copied to another store");
    }
  });
}, 120_000);

test("a copy waits for the write in flight, and from then on only the new store takes writes", async () => {
  const [file, url] = [await newFile(), await emptied(cluster())];
  const old = await deploy({ store: file, key: FIRST_KEY });
  const { vendor } = old;
  const { arrived, answer } = hold(vendor);
  const writing = old.agent.refund();
  await arrived;
  const copying = command(url, {}, "store", "copy", file);
  await vi.waitFor(async () => expect(await old.gateway.store.isFrozen()).toBe(true), 30_000);
  answer({ json: { id: "re_1" } });
  const { write } = await writing;
  expect((await copying).code).toBe(0);

  expect((await old.agent.refund({ charge: "ch_2" })).error).toMatchObject(FROZEN);
  expect(await command(file, {}, "writes", "thaw")).toEqual({
    code: 1,
    said: expect.stringContaining("copied to another store"),
  });
  const { agent } = await deploy({ store: url, key: FIRST_KEY, vendor });
  expect(await agent.refund()).toMatchObject({
    data: { data: { id: "re_1" } },
    write: { ...write, replayed: true },
  });
  expect((await agent.refund({ charge: "ch_2" })).write).toBeDefined();
  expect(vendor.requests).toHaveLength(2);
  expect((await command(url, {}, "store", "copy", file)).said).toContain("only an empty store");
});

test("a copy that cannot be whole copies nothing, and leaves the old store at work", async () => {
  const [file, url] = [await newFile(), await emptied(cluster())];
  const { agent } = await deploy({ store: file, key: FIRST_KEY });
  await agent.refund();
  inFile(file, (db) => db.exec("CREATE TABLE newer (id TEXT PRIMARY KEY); INSERT INTO newer VALUES ('a')"));
  expect((await command(url, { CONNECTA_KEY: SECOND_KEY }, "store", "copy", file)).said).toContain(
    "another key",
  );
  expect(await command(url, {}, "store", "copy", file)).toEqual({
    code: 1,
    said: expect.stringContaining("no place for newer.id"),
  });
  expect(await query(url, "SELECT FROM writes")).toEqual([]);
  expect((await agent.refund({ charge: "ch_2" })).write).toBeDefined();
});

test("a store that cannot be opened is named with the cause, and without its password", async () => {
  const url = cluster().urlOf("postgres");
  const name = `postgres://127.0.0.1:${cluster().port}`;
  expect((await command(url.replace("pw%2F", "wrong"), {}, "writes", "list")).said).toBe(
    `The store ${name}/postgres cannot be opened, because PostgreSQL refused the user name or the password.`,
  );
  expect((await command(cluster().urlOf("absent"), {}, "writes", "list")).said).toBe(
    `The store ${name}/absent cannot be opened, because the database does not exist.`,
  );
  expect((await command(`${url}?pool_size=0`, {}, "writes", "list")).said).toContain("pool_size must be");
});
