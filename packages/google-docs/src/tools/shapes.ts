import * as z from "zod";

export const documentId = z
  .string()
  .regex(/^[^/]+$/, "must be the id alone: in a link, the part after /document/d/")
  .describe("The id in the document's link.");

export const plainText = z.string().min(1).describe("Plain text. A newline starts a paragraph.");
