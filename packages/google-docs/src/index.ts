import { googleConnector, type Host } from "@connecta/google-auth";
import type { Connector } from "@connecta/kit";
import { type GoogleDocsOptions, optionsSchema } from "./options.ts";

export { type GoogleDocsOptions, optionsSchema };

export function googleDocs(id: string, options: GoogleDocsOptions, host?: Host): Connector {
  return googleConnector(id, options, host, {
    provider: "google-docs",
    title: "Google Docs",
    summary: "Google Docs: tabs, UTF-16 indexes, revisions and batches of edits.",
    optionsSchema,
    scopes: { readOnly: ["documents.readonly"], readWrite: ["documents"] },
    load: async () => (await import("./vendor.ts")).docsApi(),
  });
}

export default googleDocs;
