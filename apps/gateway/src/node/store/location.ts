import { resolve } from "node:path";
import * as z from "zod";

const DEFAULT_STORE = "./.connecta/connecta.db";

export const isServer = (store: string): boolean => /^postgres(?:ql)?:\/\//.test(store);

/** An unescaped / ? or # ends a password early, and leaves the rest of it where it would be shown. */
function isSoundUrl(store: string): boolean {
  const url = URL.parse(store);
  return (
    url !== null &&
    !`${url.pathname}${url.search}${url.hash}`.includes("@") &&
    !/%(?![\da-f]{2})/i.test(store)
  );
}

/** No message repeats the value, which may hold a password. */
export const storeSchema = z
  .string()
  .min(1)
  .refine(
    (store) => isServer(store) || !/:\/\/|password=/.test(store),
    "must be the path of a SQLite file, or a postgres:// URL",
  )
  .refine(
    (store) => !isServer(store) || isSoundUrl(store),
    "must be a URL like postgres://user:password@host/database, with any @ / ? # or % in its parts percent-encoded",
  )
  .default(DEFAULT_STORE);

/** A URL as it is, and a path made absolute. */
export const locationOf = (store: string, directory = "."): string =>
  isServer(store) ? store : resolve(directory, store);

/** Says which store it is, and nothing of how to get in. */
export function nameOf(location: string): string {
  if (!isServer(location)) return location;
  const { host, pathname, searchParams } = new URL(location);
  const where = new URLSearchParams(
    [...searchParams].filter(([name]) => /^(?:host|port|options)$/.test(name)),
  );
  return `postgres://${host}${pathname}${where.size > 0 ? `?${where}` : ""}`;
}

export function passwordsIn(location: string): string[] {
  if (!isServer(location)) return [];
  const { password, searchParams } = new URL(location);
  const decoded = new URLSearchParams(`p=${password.replace(/[+&]/g, encodeURIComponent)}`).get("p") ?? "";
  return [password, decoded, ...searchParams.getAll("password")].filter((secret) => secret !== "");
}
