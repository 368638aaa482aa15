import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { type CloudflareOptions, optionsSchema } from "./options.ts";

export { type CloudflareOptions, optionsSchema };

export function cloudflare(id: string, options: CloudflareOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential, pin } = settings;
  return vendorConnector(id, settings, {
    provider: "cloudflare",
    title: pin ? "Cloudflare (pinned)" : "Cloudflare",
    summary: "Cloudflare DNS, cache, Workers and storage: ids, the envelope, paging, uploads and analytics.",
    secrets:
      credential === undefined ? [] : [typeof credential === "string" ? credential : credential.apiKey],
    // Going over this limit blocks every call by the same user for five minutes.
    callAdmission: { rate: { requests: 1200, perMs: 300_000 } },
    load: async () => (await import("./vendor.ts")).cloudflareVendor(settings),
  });
}

export default cloudflare;
