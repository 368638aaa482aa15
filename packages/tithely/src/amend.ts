import type { Contract } from "@connecta/kit";
import { MAX_LIMIT } from "./paging.ts";

/** Bounds that the listing leaves out. A blank id could be read as no filter at all. */
export function amend({ query, body }: Contract): void {
  for (const { properties = {} } of [query ?? {}, ...Object.values(body ?? {})]) {
    for (const [name, schema] of Object.entries(properties)) {
      if (name.endsWith("_id")) schema.minLength = 1;
      if (name === "amount" || name === "limit") schema.minimum = 1;
      if (name === "limit") schema.maximum = MAX_LIMIT;
    }
  }
}
