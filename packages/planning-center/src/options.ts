import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";
import { PRODUCTS } from "./products.ts";

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: z
    .strictObject({
      appId: secretText
        .regex(/^[^:]*$/, "must be the token's ID alone, with no colon; its secret goes in secret")
        .describe("The token's Client ID, which older screens call its Application ID."),
      secret: secretText.describe("The token's secret."),
    })
    .optional()
    .describe("A Planning Center personal access token."),
  products: z
    .array(z.enum(PRODUCTS))
    .min(1, "must name at least one product; leave it out for all of them")
    .optional()
    .describe("The products that agents may reach. Default: all ten."),
});

export type PlanningCenterOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
