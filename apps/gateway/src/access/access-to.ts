import type { Gateway } from "../gateway.ts";
import type { Access, Caller } from "./pool.ts";
import { unknownConnector } from "./unknown-address.ts";

/** One connector of the caller's, with its newest credential. Throws if the pool has no such connector. */
export async function accessTo({ credentials }: Gateway, { pool }: Caller, id: string): Promise<Access> {
  if (credentials.holds(id)) await credentials.sync();
  const access = await pool.access(id);
  if (access === undefined) throw unknownConnector(id, pool);
  return access;
}
