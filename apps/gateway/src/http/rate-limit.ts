import type { Gateway } from "../gateway.ts";
import { type Arrival, clientAddressOf } from "./client-address.ts";
import { networkOf } from "./ip-range.ts";

export interface RateLimit {
  /** Limits with different names count apart. */
  name: string;
  max: number;
  windowMs: number;
}

/**
 * Counts one attempt against a limit that all replicas share. `by` is a request, which is counted by its client's
 * address, or any other key. Returns the seconds to wait, if the limit is passed.
 */
export async function overLimit(
  { store, keys, settings }: Pick<Gateway, "store" | "keys" | "settings">,
  { name, max, windowMs }: RateLimit,
  by: Arrival | string,
): Promise<number | undefined> {
  const party = typeof by === "string" ? by : networkOf(clientAddressOf(by, settings.trustedProxies));
  const { count, remainingMs } = await store.countAttempt(
    keys.digest(`attempts\n${name}\n${party}`),
    windowMs,
  );
  return count > max ? Math.ceil(remainingMs / 1000) : undefined;
}
