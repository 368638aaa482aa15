import { openCursor, type Sign, sealCursor } from "./cursor.ts";
import type { Page } from "./pager.ts";

/** Pages of a list that is held here, by signed offsets. `pageTo` is given the next page's start, if there is one. */
export function offsetPages(
  cursor: string | undefined,
  binding: unknown,
  sign: Sign,
): { start: number; pageTo(next: number | undefined): Page } {
  return {
    start: cursor ? Number(openCursor(cursor, binding, sign)) : 0,
    pageTo: (next) => ({
      hasMore: next !== undefined,
      nextCursor: next === undefined ? undefined : sealCursor(String(next), binding, sign),
    }),
  };
}
