import * as z from "zod";

export const emailAddress = z.string().regex(/^[^\s@,]+@[^\s@,]+$/, "must be one email address");

export const maxBytes = (what: string, usual = 196_608): z.ZodDefault<z.ZodInt> =>
  z.int().min(1024).max(4_194_304).default(usual).describe(`The size of ${what}. The bounds are ours.`);
