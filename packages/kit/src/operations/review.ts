import { wildcard } from "../values/text.ts";
import type { OperationKey, Route } from "./format.ts";

export type Effect = "read" | "write";

/**
 * A provider's judgment of each operation. Keys are `METHOD /path/{template}`, where `*` stands for any
 * run of characters. The strictest entry that matches holds: refused, then write, then read.
 */
export interface Review {
  /**
   * The verdict for operations that no entry matches: GET and HEAD read and the rest write, or a refusal.
   * It never covers an operation that a recompile added, until a maintainer accepts it.
   */
  rest: "by-method" | { refused: string };
  reads?: readonly OperationKey[];
  writes?: readonly OperationKey[];
  /** With the reason, as a sentence for the agent. */
  refused?: Record<OperationKey, string>;
  /** Closed to the hatches, and open to the named tool given. */
  namedOnly?: Record<OperationKey, string>;
  /** Writes that set a state (on, off, on again): sending one twice is the same as once, so a repeat is sent. */
  setsState?: readonly OperationKey[];
  /** The path of the read that shows whether a write happened, where it is not the nearest above the write's own. */
  settledBy?: Record<OperationKey, string>;
}

export interface Verdict {
  effect: Effect;
  refused?: string;
  namedOnly?: string;
  setsState: boolean;
  settledBy?: string;
}

export function keyOf(route: Route): OperationKey {
  return `${route.method} ${route.path}`;
}

export function effectOf(method: string): Effect {
  return method === "GET" || method === "HEAD" ? "read" : "write";
}

function lookup<T>(entries: [OperationKey, T][]): (key: OperationKey, exactOnly?: boolean) => T | undefined {
  const exact = new Map(entries);
  const patterns = entries
    .filter(([key]) => key.includes("*"))
    .map(([key, value]) => ({ test: wildcard(key), value }));
  return (key, exactOnly) =>
    exact.get(key) ?? (exactOnly ? undefined : patterns.find(({ test }) => test(key))?.value);
}

export function reviewer(review: Review): (route: Route) => Verdict {
  const listed = (keys: readonly OperationKey[] = []) =>
    lookup(keys.map((key): [string, boolean] => [key, true]));
  const [reads, writes, setsState] = [listed(review.reads), listed(review.writes), listed(review.setsState)];
  const refusals = lookup(Object.entries(review.refused ?? {}));
  const namedOnly = lookup(Object.entries(review.namedOnly ?? {}));
  const settledBy = lookup(Object.entries(review.settledBy ?? {}));
  return (route) => {
    const key = keyOf(route);
    const { unreviewed } = route;
    const named = writes(key, unreviewed) ? "write" : reads(key, unreviewed) ? "read" : undefined;
    const tool = namedOnly(key, unreviewed);
    let refused = refusals(key);
    if (named === undefined && tool === undefined) {
      if (unreviewed) refused ??= "It is new and has not been reviewed yet.";
      if (review.rest !== "by-method") refused ??= review.rest.refused;
    }
    return {
      effect: named ?? effectOf(route.method),
      refused,
      namedOnly: tool,
      setsState: setsState(key) === true,
      settledBy: settledBy(key),
    };
  };
}
