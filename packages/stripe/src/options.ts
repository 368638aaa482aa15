import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const ACCOUNT_ID = /^acct_\w+$/;

export const optionsSchema = z
  .strictObject({
    ...commonOptions,
    credential: secretText
      .refine(
        (key) => !key.startsWith("pk_"),
        "is a publishable key; use a secret (sk_) or restricted (rk_) key",
      )
      .optional()
      .describe("A secret or restricted API key."),
    mode: z
      .enum(["live", "sandbox"])
      .describe("Whether the key moves real money. It must agree with the key."),
    stripeAccount: z
      .string()
      .regex(ACCOUNT_ID, "must be an account id that starts with acct_")
      .optional()
      .describe("Act on this connected account only."),
  })
  .superRefine(({ credential, mode }, context) => {
    const kind = /^[sr]k_(?:org_)?(live|test)_/.exec(credential ?? "")?.[1];
    if (kind === undefined || (kind === "live") === (mode === "live")) return;
    const fix =
      kind === "live" ? 'set it to "live" or use a test key' : 'set it to "sandbox" or use a live key';
    context.addIssue({
      code: "custom",
      path: ["mode"],
      message: `is "${mode}", but the credential is a ${kind} key: ${fix}`,
    });
  });

export type StripeOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
