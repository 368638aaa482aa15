import { DatabaseSync } from "node:sqlite";
import { type Cell, type Maintenance, NOT_EMPTY } from "../../store/maintenance.ts";
import { StoreError } from "../../store/store.ts";
import { SqliteFile } from "./sqlite-file.ts";

/** Only a command runs this, so SQLite's own waiting stops nobody. */
const LOCK_WAIT_MS = 10_000;
const BATCH_ROWS = 1000;
const BATCH_BYTES = 8 * 1024 * 1024;
const CHANGES = ["INSERT", "UPDATE", "DELETE"];
const RETIRED = "it has been copied to another store, which this gateway must now be pointed at";

interface Table {
  name: string;
  columns: string[];
  key: string[];
  sealed: string[];
}

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const list = (names: string[]): string => names.map(quote).join(", ");
const places = (names: string[]): string => names.map(() => "?").join(", ");

export class SqliteMaintenance implements Maintenance {
  readonly #db: DatabaseSync;
  readonly #tables: Table[];

  static async open(path: string): Promise<SqliteMaintenance> {
    // This makes the file, or brings it up to date.
    (await SqliteFile.open(path)).close();
    return new SqliteMaintenance(new DatabaseSync(path, { timeout: LOCK_WAIT_MS }));
  }

  private constructor(db: DatabaseSync) {
    this.#db = db;
    db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
    // The second kind are Litestream's, which it keeps in the file that it replicates.
    const own = "type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_litestream_*'";
    this.#tables = this.#names(`SELECT name FROM sqlite_schema WHERE ${own}`).map((name) => {
      const those = (where: string): string[] =>
        this.#names(`SELECT name FROM pragma_table_info(?) ${where}`, name);
      return {
        name,
        columns: those(""),
        key: those("WHERE pk ORDER BY pk"),
        sealed: those("WHERE type = 'BLOB'"),
      };
    });
  }

  async isEmpty(): Promise<boolean> {
    // Merely opening a store binds its key, and nothing is lost with that.
    return this.#tables.every(
      ({ name }) =>
        name === "settings" || this.#db.prepare(`SELECT 1 FROM ${quote(name)}`).get() === undefined,
    );
  }

  dump(take: Parameters<Maintenance["dump"]>[0]): Promise<void> {
    return this.#transaction("BEGIN", async () => {
      for (const { name: table, columns } of this.#tables) {
        let [rows, bytes]: [Cell[][], number] = [[], 0];
        for (const row of this.#rows(`SELECT ${list(columns)} FROM ${quote(table)}`)) {
          for (const cell of row) if (cell instanceof Uint8Array) bytes += cell.length;
          if (rows.push(row) < BATCH_ROWS && bytes < BATCH_BYTES) continue;
          await take({ table, columns, rows });
          [rows, bytes] = [[], 0];
        }
        if (rows.length > 0) await take({ table, columns, rows });
      }
    });
  }

  load(source: Maintenance["dump"]): Promise<void> {
    return this.#transaction("BEGIN IMMEDIATE", async () => {
      if (!(await this.isEmpty())) throw new StoreError(NOT_EMPTY);
      this.#db.exec("PRAGMA defer_foreign_keys = ON; DELETE FROM settings");
      await source(async ({ table, columns, rows }) => {
        const insert = this.#db.prepare(
          `INSERT INTO ${quote(table)} (${list(columns)}) VALUES (${places(columns)})`,
        );
        for (const row of rows) insert.run(...row);
      });
      this.#db.exec("INSERT OR IGNORE INTO settings VALUES ('frozen', 'yes')");
    });
  }

  async replaceKey(bound: string, next: string): Promise<boolean> {
    return (
      this.#db.prepare("UPDATE settings SET value = ? WHERE name = 'key' AND value = ?").run(next, bound)
        .changes > 0
    );
  }

  async rewriteSealed(rewrite: Parameters<Maintenance["rewriteSealed"]>[0]): Promise<number> {
    let replaced = 0;
    for (const { name, key, sealed: columns } of this.#tables) {
      const [table, here] = [quote(name), `(${list(key)}) = (${places(key)})`];
      for (const column of columns.map(quote)) {
        const read = this.#db.prepare(`SELECT ${column} AS sealed FROM ${table} WHERE ${here}`);
        const update = this.#db.prepare(`UPDATE ${table} SET ${column} = ? WHERE ${here} AND ${column} = ?`);
        // No lock is held between rows, so a running gateway's writes go in between.
        for (const place of [...this.#rows(`SELECT ${list(key)} FROM ${table}`)]) {
          const sealed = read.get(...place)?.sealed;
          const next = sealed instanceof Uint8Array && (await rewrite(sealed));
          if (next) replaced += Number(update.run(next, ...place, sealed).changes);
        }
      }
    }
    this.#db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    return replaced;
  }

  isRetired(): boolean {
    return (
      this.#names("SELECT name FROM sqlite_schema WHERE type = 'trigger' AND name GLOB 'retired *'").length >
      0
    );
  }

  /** A retired file refuses every change by itself, so this binds the processes that have it open too. */
  setRetired(retired: boolean): Promise<void> {
    return this.#transaction("BEGIN IMMEDIATE", async () => {
      for (const { name } of this.#tables) {
        for (const change of CHANGES) {
          const trigger = quote(`retired ${name} ${change}`);
          this.#db.exec(
            retired
              ? `CREATE TRIGGER IF NOT EXISTS ${trigger} BEFORE ${change} ON ${quote(name)}
                 BEGIN SELECT RAISE(ABORT, '${RETIRED}'); END`
              : `DROP TRIGGER IF EXISTS ${trigger}`,
          );
        }
      }
    });
  }

  async close(): Promise<void> {
    this.#db.close();
  }

  #names(sql: string, ...values: string[]): string[] {
    return this.#db
      .prepare(sql)
      .all(...values)
      .map(({ name }) => name as string);
  }

  *#rows(sql: string): Generator<Cell[]> {
    const statement = this.#db.prepare(sql);
    for (const row of statement.iterate()) yield Object.values(row) as Cell[];
  }

  async #transaction(begin: string, work: () => Promise<void>): Promise<void> {
    this.#db.exec(begin);
    try {
      await work();
      this.#db.exec("COMMIT");
    } finally {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
    }
  }
}
