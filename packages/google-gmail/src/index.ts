import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleGmailOptions, optionsSchema } from "./options.ts";

export { type GoogleGmailOptions, optionsSchema };

export function googleGmail(id: string, options: GoogleGmailOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-gmail",
    title: "Gmail",
    summary: "Gmail: search syntax, threads, attachments, and drafts that a person sends.",
    optionsSchema,
    scopes: { readOnly: ["gmail.readonly"], readWrite: ["gmail.readonly", "gmail.compose"] },
    // Gmail limits a user's concurrent requests without saying to how many, and a search asks for 25 rows at once.
    callAdmission: { maxConcurrent: 10 },
    load: async () => (await import("./vendor.ts")).gmailApi(),
  });
}

export default googleGmail;
