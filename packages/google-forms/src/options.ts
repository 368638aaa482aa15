import { googleOptions } from "@connecta/google-auth";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...googleOptions,
  allowPublish: z
    .boolean()
    .default(false)
    .describe("Lets agents publish and unpublish forms, and open and close them to responses."),
});

export type GoogleFormsOptions = z.input<typeof optionsSchema>;
