import type { Pager, Route } from "@connecta/kit";

export const MAX_PEOPLE = 1000;

const byOffset: Pager = {
  params: ["offset"],
  cursorInParam: true,
  next({ data }, { query }) {
    const limit = Number(query.limit ?? 0);
    if (limit === 0) return undefined;
    // Breeze gives no total, so a full page may be followed by an empty one.
    const count = Array.isArray(data) ? data.length : 0;
    return { hasMore: count >= limit, token: Number(query.offset ?? 0) + count };
  },
};

export function pager({ path }: Route): Pager | undefined {
  return path === "/people" ? byOffset : undefined;
}
