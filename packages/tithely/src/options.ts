import { commonOptions, secretText } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject({
  ...commonOptions,
  credential: z
    .strictObject({
      publicKey: secretText
        .refine((key) => !key.startsWith("pri_"), "is the private key; the public one starts with pub_")
        .describe("The key that starts with pub_."),
      privateKey: secretText
        .refine((key) => !key.startsWith("pub_"), "is the public key; the private one starts with pri_")
        .describe("The key that starts with pri_."),
    })
    .optional()
    .describe("A key pair from Tithe.ly."),
  mode: z
    .enum(["live", "sandbox"])
    .describe("live moves real money; sandbox is tithelydev.com. Each has its own account and keys."),
  sensitiveFields: z
    .enum(["withhold", "return"])
    .optional()
    .describe("return lets the hatches show an organization's bank and legal details. Default: withhold."),
});

export type TithelyOptions = z.input<typeof optionsSchema>;
export type Settings = z.output<typeof optionsSchema>;
