import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Maintenance, NOT_EMPTY } from "../../store/maintenance.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { sleep } from "../../time.ts";
import { isServer, nameOf } from "./location.ts";
import { existingKey, openState, type StorePlace } from "./open.ts";
import { onServer } from "./server-package.ts";
import { SqliteMaintenance } from "./sqlite-maintenance.ts";

const POLL_MS = 100;

export async function closing<Opened extends { close(): Promise<void> }, T>(
  opening: Promise<Opened>,
  work: (opened: Opened) => Promise<T>,
): Promise<T> {
  const opened = await opening;
  try {
    return await work(opened);
  } finally {
    await opened.close();
  }
}

export function maintain({ location, directory = "." }: StorePlace): Promise<Maintenance> {
  return isServer(location)
    ? onServer(location, resolve(directory), (loaded) => loaded.openMaintenance(location))
    : SqliteMaintenance.open(location);
}

const storeAt = async (place: StorePlace): Promise<Store> => (await openState(place)).store;

function mustExist(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.size) throw new StoreError(`There is no store at ${file}.`);
}

async function inScratch<T>(parent: string, work: (file: string) => Promise<T>): Promise<T> {
  const directory = mkdtempSync(join(parent, ".connecta-"));
  try {
    return await work(join(directory, "store.db"));
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

/** Returns how many rows there were. */
async function fill(target: Maintenance, name: string, source: Maintenance): Promise<number> {
  let rows = 0;
  const counting: Maintenance["dump"] = (take) =>
    source.dump((batch) => {
      rows += batch.rows.length;
      return take(batch);
    });
  await target.load(counting).catch((error) => {
    throw new StoreError(`${name} could not be filled, because ${error.message}.`);
  });
  return rows;
}

/** Writes one moment of a store, which may be in use, to a SQLite file whose writes are frozen. */
export async function backUp(place: StorePlace, file: string): Promise<number> {
  if (!isServer(place.location)) mustExist(place.location);
  if (existsSync(file)) throw new StoreError(`${file} exists. Name a new file.`);
  if (!existsSync(dirname(file))) throw new StoreError(`There is no folder ${dirname(file)}. Make it first.`);
  // Made aside, so that a file with the name is always a whole backup.
  return inScratch(dirname(file), async (draft) => {
    const rows = await closing(maintain(place), (source) =>
      closing(SqliteMaintenance.open(draft), (target) => fill(target, file, source)),
    );
    renameSync(draft, file);
    return rows;
  });
}

/** Fills an empty store from a backup. Its writes are frozen. */
export async function restore(file: string, place: StorePlace): Promise<number> {
  mustExist(file);
  const key = existingKey(place);
  // Opening a backup may migrate it, so a copy is opened.
  return inScratch(tmpdir(), async (copy) => {
    for (const ending of ["", "-wal"].filter((ending) => existsSync(file + ending))) {
      copyFileSync(file + ending, copy + ending);
      chmodSync(copy + ending, 0o600);
    }
    await closing(storeAt({ location: copy, key }), async () => {}).catch((error) => {
      throw new StoreError(error.message.replace(` or as ${copy}.key`, "").replaceAll(copy, file));
    });
    return closing(SqliteMaintenance.open(copy), (source) =>
      closing(maintain(place), (target) => fill(target, nameOf(place.location), source)),
    );
  });
}

async function isBusy(store: Store): Promise<boolean> {
  const [pending, accounts] = [
    await store.listWrites({ state: "pending", limit: 1 }),
    await store.listAccounts(),
  ];
  return pending.length > 0 || accounts.some(({ state }) => state === "refreshing");
}

/**
 * Moves a SQLite store into an empty one, which it leaves frozen. At no moment do both take writes, so a move that
 * is cut short anywhere is safe.
 */
export async function move(file: string, place: StorePlace): Promise<{ rows: number; wasFrozen: boolean }> {
  mustExist(file);
  const name = nameOf(place.location);
  const key = existingKey(place);
  return closing(maintain(place), async (target) => {
    if (!(await target.isEmpty()))
      throw new StoreError(
        `${name} cannot be filled, because ${NOT_EMPTY}. Set "store" to the new one first.`,
      );
    return closing(storeAt({ location: file, key }), (old) =>
      closing(SqliteMaintenance.open(file), async (source) => {
        const [wasFrozen, wasRetired] = [await old.isFrozen(), source.isRetired()];
        if (!wasFrozen) await old.setFrozen(true);
        try {
          // What is in flight can only be settled in the old store.
          while (await isBusy(old)) await sleep(POLL_MS);
          await source.setRetired(true);
          return { rows: await fill(target, name, source), wasFrozen };
        } catch (error) {
          if (!wasRetired) await source.setRetired(false);
          if (!wasFrozen) await old.setFrozen(false);
          throw error;
        }
      }),
    );
  });
}
