import { loose } from "@connecta/kit";
import * as z from "zod";

export const spreadsheetId = z
  .string()
  .regex(/^[\w-]+$/, "must be the id alone: the part of the link after /d/")
  .describe("From the link, or from a Drive search.");
export const range = z
  .string()
  .min(1)
  .max(500)
  .describe("A1 notation, such as 'Q1 plan'!A2:D, or a named range. The bound is ours.");
export const ranges = z.array(range).min(1).max(20).describe("The ranges. The bound is ours.");
export const cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const text = loose(z.string());
export const count = loose(z.number());
