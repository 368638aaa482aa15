import type { JsonObject } from "@connecta/kit";
import type * as z from "zod";
import { day } from "./shapes.ts";

export const period: Record<"after" | "before", z.ZodOptional<z.ZodString>> = {
  after: day("Only after the start of this day.").optional(),
  before: day("Only before the start of this day.").optional(),
};

/** Services takes a date only together with the filter of the same name. Without a date, `otherwise` applies. */
export function periodQuery(dates: { after?: string; before?: string }, otherwise: string[]): JsonObject {
  const given = (["after", "before"] as const).filter((name) => dates[name] !== undefined);
  const filter = given.length > 0 ? given : otherwise;
  return {
    filter: filter.length > 0 ? filter : undefined,
    ...Object.fromEntries(given.map((name) => [name, `${dates[name]}T00:00:00Z`])),
  };
}
