import { googleOptions } from "@connecta/google-auth";
import * as z from "zod";

export const optionsSchema = z.strictObject(googleOptions);

export type GoogleSlidesOptions = z.input<typeof optionsSchema>;
