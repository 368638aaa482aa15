import { loose } from "@connecta/kit";
import { isoDay, isoTime } from "@connecta/kit/content";
import * as z from "zod";

export const LIMIT = { default: 25, max: 100, whose: "vendor" } as const;

export const id = (description: string): z.ZodString =>
  z.string().regex(/^\d+$/, "must be a Planning Center id, which is digits only").describe(description);

export const personId: z.ZodString = id("The person's id, from search_people.");

export const words = (description: string): z.ZodString => z.string().min(1).describe(description);

export const day = (description: string): z.ZodString => isoDay.describe(`${description} YYYY-MM-DD.`);

export const moment = (description: string): z.ZodString =>
  isoTime("the church's UTC offset (get_me gives its time zone)").describe(
    `${description} With its UTC offset: 2026-03-01T00:00:00-06:00.`,
  );

// What a result keeps of a record. An attribute that is absent, null, empty or of another type is left out.
export const text = loose(z.string().min(1));
export const count = loose(z.number());
export const flag = loose(z.boolean());
