import * as z from "zod";

export const documentId = z
  .string()
  .regex(/^[^/]+$/, "must be the id alone: in a link, the part after /document/d/")
  .describe("The id in the document's link.");

export const revision = z
  .string()
  .regex(/\S/, "must be the revisionId from a read")
  .describe("The revisionId from a read. If the document has changed since, nothing is applied.");

export const plainText = z.string().min(1).describe("Plain text. A newline starts a paragraph.");
