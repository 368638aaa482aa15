import * as z from "zod";

export const presentationId = z
  .string()
  .regex(/^[^/]+$/, "must be the id alone: in a link, the part after /presentation/d/")
  .describe("The id in the deck's link.");

export const revision = z
  .string()
  .regex(/\S/, "must be the revisionId from a read")
  .describe("The revisionId from a read. If the deck has changed since, nothing is applied.");

export const id = z.string().min(1);
export const text = z.string().optional();
export const texts = z.array(z.string()).optional();
