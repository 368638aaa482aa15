import { googleConnector, googleOptions, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import * as z from "zod";

export const optionsSchema = z.strictObject(googleOptions);
export type GoogleSlidesOptions = z.input<typeof optionsSchema>;

export function googleSlides(id: string, options: GoogleSlidesOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-slides",
    title: "Google Slides",
    summary: "Google Slides: slide text, notes, layouts, comments and batches of edits.",
    optionsSchema,
    scopes: { readOnly: ["presentations.readonly"], readWrite: ["presentations"] },
    load: async () => (await import("./vendor.ts")).slidesApi(),
  });
}

export default googleSlides;
