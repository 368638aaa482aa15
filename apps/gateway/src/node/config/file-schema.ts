import * as z from "zod";
import { settingsShape } from "../../settings.ts";
import { storeSchema } from "../store/location.ts";

export const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  connectors: z
    .record(z.string(), z.looseObject({ provider: z.string().min(1) }))
    .describe("The accounts that agents can reach, by id."),
  ...settingsShape,
  store: storeSchema.describe("The SQLite file, or a postgres:// URL. A relative path starts at this file."),
  listen: z
    .strictObject({
      host: z.string().min(1).optional().describe("Default: 127.0.0.1."),
      // Text is accepted because a variable is always text.
      port: z
        .union([z.int(), z.string().regex(/^\d+$/, "must be a number").transform(Number)])
        .pipe(z.int().min(0).max(65_535))
        .optional()
        .describe("Default: 7337."),
    })
    .prefault({}),
  proxy: z
    .string()
    .refine((url) => /^https?:\/\//.test(url) && URL.canParse(url), "must be an http:// or https:// URL")
    .optional()
    .describe("A proxy to reach vendors through, with CONNECT."),
});
