import { unlikeness } from "../values/text.ts";
import type { Route } from "./format.ts";

/** Edit distance over whole segments: an id fits a placeholder, and a typo costs less than a wrong word. */
function pathDistance(
  typed: readonly string[],
  template: readonly string[],
  costs: Map<string, number>,
): number {
  let previous = template.map((_segment, index) => index + 1);
  for (const [row, segment] of typed.entries()) {
    const current: number[] = [];
    for (const [column, known] of template.entries()) {
      const pair = `${row} ${known}`;
      let cost = costs.get(pair);
      if (cost === undefined) {
        // A plain word in an id's place is more often a mistyped route than an id.
        cost = known.includes("{")
          ? /^[a-z_-]+$/.test(segment)
            ? 0.45
            : 0.05
          : Math.min(1.3, unlikeness(segment, known) * 1.5);
        costs.set(pair, cost);
      }
      const diagonal = column === 0 ? row : (previous[column - 1] as number);
      current.push(
        Math.min(diagonal + cost, (previous[column] as number) + 1, (current[column - 1] ?? row + 1) + 1),
      );
    }
    previous = current;
  }
  return previous.at(-1) ?? typed.length;
}

/** The operation that a wrong method and path most likely meant, if any is close. */
export function nearestOperation<T extends { route: Route }>(
  method: string,
  segments: readonly string[],
  known: readonly T[],
): T | undefined {
  const typed = segments.filter((segment) => segment !== "").slice(0, 16);
  const costs = new Map<string, number>();
  let best: T | undefined;
  let bestCost = Math.max(1.5, typed.length * 0.6);
  for (const candidate of known) {
    const { route } = candidate;
    const cost =
      pathDistance(typed, route.path.slice(1).split("/"), costs) + (route.method === method ? 0 : 0.35);
    if (cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}
