import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: secretText.optional().describe("The account's API key."),
  subdomain: z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/,
      'must be the first part of your Breeze address alone: "grace" for grace.breezechms.com',
    )
    .describe('The first part of your Breeze address: "grace" for grace.breezechms.com.'),
});

export type BreezeOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
