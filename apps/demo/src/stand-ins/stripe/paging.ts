import { type List, listOf } from "./objects.ts";
import { integer } from "./params.ts";

const DEFAULT_LIMIT = 10;
export const limit = integer(1, 100);

/** The first `size` of the candidates, or the last when paging backwards. */
export function pageOf<Item>(
  url: string,
  candidates: Item[],
  size = DEFAULT_LIMIT,
  backwards = false,
): List<Item> {
  return listOf(
    url,
    backwards ? candidates.slice(-size) : candidates.slice(0, size),
    candidates.length > size,
  );
}
