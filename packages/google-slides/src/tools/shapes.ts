import * as z from "zod";

export const presentationId = z
  .string()
  .regex(/^[^/]+$/, "must be the id alone: in a link, the part after /presentation/d/")
  .describe("The id in the deck's link.");

export const id = z.string().min(1);
export const text = z.string().optional();
export const texts = z.array(z.string()).optional();
