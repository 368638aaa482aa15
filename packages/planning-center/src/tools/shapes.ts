import { loose } from "@connecta/kit";
import * as z from "zod";

export const LIMIT = { default: 25, max: 100, whose: "vendor" } as const;

export const id = (description: string): z.ZodString =>
  z.string().regex(/^\d+$/, "must be a Planning Center id, which is digits only").describe(description);

export const personId: z.ZodString = id("The person's id, from search_people.");

export const words = (description: string): z.ZodString => z.string().min(1).describe(description);

// Zod's own ISO types would put a pattern of several hundred characters into each tool's schema.
function checked(format: z.ZodType, problem: string, description: string): z.ZodString {
  return z
    .string()
    .refine((value) => format.safeParse(value).success, problem)
    .describe(description);
}

export const day = (description: string): z.ZodString =>
  checked(z.iso.date(), "must be a date such as 2026-03-01", `${description} YYYY-MM-DD.`);

export const moment = (description: string): z.ZodString =>
  checked(
    z.iso.datetime({ offset: true }),
    "must be a time with the church's UTC offset (get_me gives its time zone), such as 2026-03-01T00:00:00-06:00",
    `${description} With its UTC offset: 2026-03-01T00:00:00-06:00.`,
  );

// What a result keeps of a record. An attribute that is absent, null, empty or of another type is left out.
export const text = loose(z.string().min(1));
export const count = loose(z.number());
export const flag = loose(z.boolean());
