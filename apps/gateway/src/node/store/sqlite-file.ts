import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import type { Database, Value } from "../../store/sqlite/database.ts";
import { MIGRATIONS } from "../../store/sqlite/migrations.ts";
import { sqliteStore } from "../../store/sqlite/sqlite-store.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { sleep } from "../../time.ts";

export interface DatabaseOptions {
  /** How long to wait for another process's lock. Default: 3000. */
  lockWaitMs?: number;
  clock?: () => number;
}

interface Job {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const SQLITE_BUSY = 5;
const REASONS: Record<number, string> = {
  [SQLITE_BUSY]: "another process holds its lock",
  8: "its file is read-only",
  10: "the disk reported an error, and may be full",
  11: "its file is damaged",
  13: "the disk is full",
  14: "its file cannot be opened",
  26: "its file is not a Connecta store",
};

/** SQLite's primary result code, without the extension bits. */
function codeOf(error: unknown): number | undefined {
  const code = (error as { errcode?: unknown } | undefined)?.errcode;
  return typeof code === "number" ? code & 0xff : undefined;
}

/** One SQLite file, with migrations, cached statements, and transactions that wait for a lock without blocking. */
export class SqliteFile implements Database {
  readonly now: () => number;
  readonly #db: DatabaseSync;
  readonly #lockWaitMs: number;
  readonly #statements = new Map<string, StatementSync>();
  readonly #queued: Job[] = [];
  #durable?: boolean;

  static async open(path: string, options: DatabaseOptions = {}): Promise<SqliteFile> {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      // SQLite gives its journal the mode of the main file, so that one is made first.
      closeSync(openSync(path, "ax", 0o600));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EEXIST")
        throw new StoreError(
          `The store ${path} cannot be opened (${code}). Check the path and its permissions.`,
        );
    }
    let database: SqliteFile | undefined;
    try {
      database = new SqliteFile(new DatabaseSync(path), options);
      await database.#migrate();
      return database;
    } catch (error) {
      database?.close();
      throw new StoreError(`${path}: ${(error as Error).message}`);
    }
  }

  private constructor(db: DatabaseSync, { lockWaitMs = 3000, clock = Date.now }: DatabaseOptions) {
    this.#db = db;
    this.#lockWaitMs = lockWaitMs;
    this.now = clock;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    const rows = this.#statement(sql).all(...values.map((value) => value ?? null));
    return rows.map(
      (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as Row,
    );
  }

  run(sql: string, ...values: Value[]): number {
    return Number(this.#statement(sql).run(...values.map((value) => value ?? null)).changes);
  }

  read<T>(work: () => T): Promise<T> {
    return this.#retrying(work);
  }

  snapshot<T>(work: () => T): Promise<T> {
    return this.#retrying(() => this.#transaction("BEGIN", work));
  }

  /** A relaxed commit costs no flush. */
  write<T>(commit: "durable" | "relaxed", work: () => T): Promise<T> {
    if (commit === "relaxed") return this.#commit(false, work);
    // A flush stops the process, so the durable work of one turn of the event loop shares one.
    return new Promise<unknown>((resolve, reject) => {
      if (this.#queued.push({ work, resolve, reject }) === 1) setImmediate(() => this.#commitQueued());
    }) as Promise<T>;
  }

  close(): void {
    this.#commitQueued();
    if (this.#db.isOpen) this.#db.close();
  }

  #commitQueued(): void {
    if (this.#queued.length > 0) void this.#commitTogether(this.#queued.splice(0));
  }

  async #commitTogether(jobs: Job[]): Promise<void> {
    try {
      const results = await this.#commit(true, () => jobs.map(({ work }) => work()));
      for (const [index, { resolve }] of jobs.entries()) resolve(results[index]);
    } catch (error) {
      // One job's fault must not fail the others, so each is tried alone. A lock has been waited for already.
      const final = jobs.length === 1 || (error as Error).message === REASONS[SQLITE_BUSY];
      for (const job of jobs) {
        if (final) job.reject(error);
        else void this.#commitTogether([job]);
      }
    }
  }

  #commit<T>(durable: boolean, work: () => T): Promise<T> {
    return this.#retrying(() => {
      if (this.#durable !== durable) {
        this.#db.exec(`PRAGMA synchronous = ${durable ? "FULL" : "NORMAL"}`);
        this.#durable = durable;
      }
      return this.#transaction("BEGIN IMMEDIATE", work);
    });
  }

  async #migrate(): Promise<void> {
    const version = (): number =>
      this.get<{ user_version: number }>("PRAGMA user_version")?.user_version ?? 0;
    const found = await this.read(version);
    if (found > MIGRATIONS.length) {
      throw new Error(
        `a newer Connecta wrote this store (version ${found}; this one reads up to ${MIGRATIONS.length}). Upgrade Connecta.`,
      );
    }
    // fullfsync matters on macOS, where a plain flush does not reach the disk.
    await this.read(() => this.#db.exec("PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON"));
    if (found === MIGRATIONS.length) return;
    await this.write("durable", () => {
      // Read again under the lock: another process may have migrated meanwhile.
      for (const migration of MIGRATIONS.slice(version())) this.#db.exec(migration);
      this.#db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      statement = this.#db.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #transaction<T>(begin: string, work: () => T): T {
    this.run(begin);
    try {
      const result = work();
      this.run("COMMIT");
      return result;
    } finally {
      if (this.#db.isTransaction) this.run("ROLLBACK");
    }
  }

  /** SQLite's own busy timeout would stop the whole process, so the waiting is done here. */
  async #retrying<T>(work: () => T): Promise<T> {
    for (let waited = 0, pause = 1; ; waited += pause, pause = Math.min(pause * 2, 25)) {
      if (!this.#db.isOpen) throw new StoreError("the store is closed");
      try {
        return work();
      } catch (error) {
        const code = codeOf(error);
        if (code === undefined) throw error;
        if (code !== SQLITE_BUSY || waited >= this.#lockWaitMs)
          throw new StoreError(REASONS[code] ?? (error as Error).message);
      }
      await sleep(pause);
    }
  }
}

/** The default store. Several processes on one machine may share its file. */
export async function openSqliteStore(path: string, options?: DatabaseOptions): Promise<Store> {
  return sqliteStore(await SqliteFile.open(path, options));
}
