import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: z
    .strictObject({
      clientId: secretText.describe("The client id."),
      apiKey: secretText.describe("The API key."),
    })
    .optional()
    .describe("A key pair from Overflow."),
  mode: z
    .enum(["live", "sandbox"])
    .describe("live moves real money; sandbox is Overflow's staging. A key pair works in only one."),
});

export type OverflowOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
