import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleSlidesOptions, optionsSchema } from "./options.ts";

export { type GoogleSlidesOptions, optionsSchema };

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
