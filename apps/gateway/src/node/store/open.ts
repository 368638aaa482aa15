import { existsSync, linkSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Unlocked, unlock } from "../../key-ring.ts";
import { MIN_KEY_LENGTH, randomText } from "../../keys.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { readTextFile } from "../text-file.ts";
import { isServer, nameOf, passwordsIn } from "./location.ts";
import { openSqliteStore } from "./sqlite-file.ts";

/** Where a store is, and what it takes to open it. */
export interface StorePlace {
  /** An absolute path, or a URL that may hold a password. */
  location: string;
  /** Default: the file beside a SQLite store, which is made on first use. */
  key?: string;
  /** Where a store's package is looked for first. Default: the working directory. */
  directory?: string;
}

export interface State extends Unlocked {
  store: Store;
  key: string;
  /** What no log, error or reply may show. */
  secrets: string[];
}

function keyFromFile(path: string): string {
  if (!existsSync(path)) {
    // Written aside and then linked, so that processes which start together agree on one whole key.
    const draft = `${path}.${randomText(6)}`;
    try {
      writeFileSync(draft, `${randomText(32)}\n`, { mode: 0o600, flush: true });
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readTextFile(path).trim();
}

export function checkKeyLength(key: string, source: string): void {
  if (key.length >= MIN_KEY_LENGTH) return;
  throw new StoreError(
    `The key in ${source} must have at least ${MIN_KEY_LENGTH} characters. "openssl rand -base64 32" makes one.`,
  );
}

/** The key that was given, else the one in a file that is there already. */
export function existingKey({ location, key }: StorePlace): string {
  if (key) return key;
  if (isServer(location))
    throw new StoreError(
      'A store in PostgreSQL needs CONNECTA_KEY, the same for every replica. For a new store, "openssl rand -base64 32" makes one; a SQLite store has its own in the .key file beside it.',
    );
  if (existsSync(`${location}.key`)) return keyFromFile(`${location}.key`);
  throw new StoreError(`The store's key is missing. Restore it, as CONNECTA_KEY or as ${location}.key.`);
}

async function openStore(place: StorePlace): Promise<Store> {
  const { location, directory = "." } = place;
  if (!isServer(location)) return openSqliteStore(location);
  checkKeyLength(existingKey(place), "CONNECTA_KEY");
  const { onServer } = await import("./server-package.ts");
  return onServer(location, resolve(directory), (loaded) => loaded.openStore(location));
}

/** Opens the store with its key. */
export async function openState(place: StorePlace): Promise<State> {
  const { location, key: givenKey } = place;
  const store = await openStore(place);
  const keyFile = `${location}.key`;
  const makesKey = !givenKey && !existsSync(keyFile);
  try {
    const key = givenKey || keyFromFile(keyFile);
    const source = givenKey ? "CONNECTA_KEY" : keyFile;
    checkKeyLength(key, source);
    const unlocked = await unlock(store, key);
    if (unlocked !== undefined)
      return { ...unlocked, store, key, secrets: [key, ...unlocked.earlier, ...passwordsIn(location)] };
    if (makesKey) rmSync(keyFile);
    // With another key no earlier write would be recognised, and its twin would be sent.
    throw new StoreError(
      `${nameOf(location)} was written with another key than ${makesKey ? "any found" : `the one in ${source}`}. Restore that key, as CONNECTA_KEY${isServer(location) ? "" : ` or as ${keyFile}`}. After a rotation, it is the new one.`,
    );
  } catch (error) {
    await store.close();
    throw error;
  }
}
