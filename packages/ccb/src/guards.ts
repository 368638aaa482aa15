import { invalidArgs, isObject, type VendorRequest, valueAt } from "@connecta/kit";
import type { Settings } from "./options.ts";
import { withheldKeys } from "./secrets.ts";

/** The names in a search's conditions: its keys and its text, but not the values that it looks for. */
function namesIn(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return part.flatMap(namesIn);
  if (!isObject(part)) return [];
  return Object.entries(part).flatMap(([key, inner]) => (key === "value" ? [] : [key, ...namesIn(inner)]));
}

/** The rows that a filter matches, and their order, would give a withheld value away. */
export function refuseProbing({ route, body }: VendorRequest, settings: Settings): void {
  if (!route.path.includes("search")) return;

  const conditions = ["filters", "configuration.order_by", "settings.order_by"].map((path) =>
    valueAt(body, path),
  );
  const names = namesIn(conditions).map((name) => `_${name.toLowerCase().replaceAll(".", "_")}_`);
  const found = withheldKeys(settings).find((key) => names.some((name) => name.includes(`_${key}_`)));
  if (found !== undefined)
    throw invalidArgs(
      `A search cannot filter or sort by ${found}, because that field is withheld. Use another.`,
    );
}

/** No id of CCB's needs either, and a server may read them as another route. */
export function plainPath(path: string): string {
  if (!/[%;]/.test(path)) return path;
  throw invalidArgs("path cannot hold % or ;. Write it plainly, with numeric ids, and put filters in query.");
}
