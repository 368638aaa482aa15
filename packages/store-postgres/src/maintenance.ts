import { type Batch, type Cell, type Maintenance, NOT_EMPTY, StoreError } from "@connecta/gateway/store";
import pg from "pg";
import type { Database } from "./database.ts";
import { FREEZE } from "./ledger.ts";
import { VERSION_TABLE } from "./migrations.ts";
import type { Session } from "./session.ts";

interface Table {
  name: string;
  columns: string[];
  key: string[];
  /** The columns of bytes, which all hold sealed values. */
  sealed: string[];
  /** The columns that count up by themselves. */
  counted: string[];
}

/** The store's tables are those beside its version table, with the same owner. */
const TABLES = `SELECT t.relname::text AS name, array_agg(attname::text ORDER BY attnum) AS columns,
    array_agg(attname::text ORDER BY attnum) FILTER (WHERE attnum = ANY (indkey)) AS key,
    coalesce(array_agg(attname::text) FILTER (WHERE atttypid = 'bytea'::regtype), '{}') AS sealed,
    coalesce(array_agg(attname::text) FILTER (WHERE attidentity <> ''), '{}') AS counted
  FROM pg_class v JOIN pg_class t USING (relnamespace, relowner) JOIN pg_attribute ON attrelid = t.oid
    LEFT JOIN pg_index ON indrelid = t.oid AND indisprimary
  WHERE v.oid = '${VERSION_TABLE}'::regclass AND t.oid <> v.oid AND t.relkind = 'r' AND attnum > 0 AND NOT attisdropped
  GROUP BY 1 ORDER BY 1`;

/** A sealed value can have megabytes. */
const SEALED_AT_ONCE = 20;
const REWRITE_WITHIN_MS = 30_000;

const quote = pg.escapeIdentifier;
const list = (names: string[]): string => names.map(quote).join(", ");

async function* pagesOf(session: Session, query: string, large: boolean): AsyncGenerator<Cell[][]> {
  await session.script(`DECLARE page NO SCROLL CURSOR FOR ${query}`);
  const next = (): Promise<Cell[][]> => session.cells(`FETCH ${large ? SEALED_AT_ONCE : 1000} FROM page`);
  for (let rows = await next(); rows.length > 0; rows = await next()) yield rows;
  await session.script("CLOSE page");
}

async function isEmpty(session: Session, tables: Table[]): Promise<boolean> {
  // Merely opening a store binds its key, and nothing is lost with that.
  const anything = tables.flatMap(({ name }) =>
    name === "settings" ? [] : `EXISTS (SELECT FROM ${quote(name)})`,
  );
  return (await session.cells(`SELECT WHERE ${anything.join(" OR ")}`)).length === 0;
}

async function insert(session: Session, tables: Table[], { table, columns, rows }: Batch): Promise<void> {
  const known = tables.find(({ name }) => name === table)?.columns;
  const missing = columns.find((column) => !known?.includes(column));
  if (missing !== undefined)
    throw new StoreError(`it has no place for ${table}.${missing}. Upgrade @connecta/store-postgres`);
  let count = 0;
  const places = rows.map((row) => `(${row.map(() => `$${++count}`)})`);
  await session.cells(`INSERT INTO ${quote(table)} (${list(columns)}) VALUES ${places}`, ...rows.flat());
}

async function load(session: Session, source: Maintenance["dump"]): Promise<void> {
  const tables = await session.all<Table>(TABLES);
  await session.script(`LOCK ${list(tables.map(({ name }) => name))} IN EXCLUSIVE MODE`);
  if (!(await isEmpty(session, tables))) throw new StoreError(NOT_EMPTY);
  await session.script("SET CONSTRAINTS ALL DEFERRED", "DELETE FROM settings");
  await source((batch) => insert(session, tables, batch));
  for (const { name, counted } of tables) {
    for (const column of counted) {
      const sql = `SELECT setval(pg_get_serial_sequence($1, $2), max(${quote(column)})) FROM ${quote(name)}`;
      await session.cells(sql, quote(name), column);
    }
  }
  await session.script(FREEZE, `ANALYZE ${list(tables.map(({ name }) => name))}`);
}

/** Goes by the primary key, locking a few rows at a time. */
async function rewriteColumn(
  db: Database,
  { name, key }: Table,
  column: string,
  rewrite: Parameters<Maintenance["rewriteSealed"]>[0],
): Promise<number> {
  const [keys, places] = [list(key), key.map((_, index) => `$${index + 1}`)];
  const update = `UPDATE ${quote(name)} SET ${column} = $${key.length + 1} WHERE (${keys}) = (${places})`;
  let replaced = 0;
  for (let last: Cell[] | undefined = []; last !== undefined; ) {
    const after: Cell[] = last;
    const page = `SELECT ${column}, ${keys} FROM ${quote(name)} WHERE ${column} IS NOT NULL
      ${after.length === 0 ? "" : `AND (${keys}) > (${places})`} ORDER BY ${keys} LIMIT ${SEALED_AT_ONCE} FOR UPDATE`;
    last = await db.write({ timeoutMs: REWRITE_WITHIN_MS }, async (session) => {
      const rows = await session.cells<Cell>(page, ...after);
      for (const [sealed, ...place] of rows) {
        const next = await rewrite(sealed as Uint8Array);
        if (next !== undefined) replaced += await session.run(update, ...place, next);
      }
      return rows.at(-1)?.slice(1);
    });
  }
  return replaced;
}

export function postgresMaintenance(db: Database): Maintenance {
  const snapshot = <T>(work: (session: Session, tables: Table[]) => Promise<T>): Promise<T> =>
    db.write({ snapshot: true, timeoutMs: 0 }, async (session) => work(session, await session.all(TABLES)));
  return {
    isEmpty: () => snapshot(isEmpty),
    dump: (take) =>
      snapshot(async (session, tables) => {
        for (const { name, columns, sealed } of tables) {
          const query = `SELECT ${list(columns)} FROM ${quote(name)}`;
          for await (const rows of pagesOf(session, query, sealed.length > 0))
            await take({ table: name, columns, rows });
        }
      }),
    load: (source) => db.write({ timeoutMs: 0 }, (session) => load(session, source)),
    replaceKey: (bound, next) =>
      db.change("UPDATE settings SET value = $2 WHERE name = 'key' AND value = $1", bound, next),
    async rewriteSealed(rewrite) {
      let replaced = 0;
      for (const table of await db.all<Table>(TABLES))
        for (const column of table.sealed) replaced += await rewriteColumn(db, table, quote(column), rewrite);
      return replaced;
    },
    close: () => db.close(),
  };
}
