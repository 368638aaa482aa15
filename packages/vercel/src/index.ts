import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { optionsSchema, type VercelOptions } from "./options.ts";

export { optionsSchema, type VercelOptions };

export function vercel(id: string, options: VercelOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential, teamId } = settings;
  return vendorConnector(id, settings, {
    provider: "vercel",
    title: "Vercel",
    summary: "Vercel projects and deployments: teams, paging, logs, environment variables and uploads.",
    secrets: credential === undefined ? [] : [credential],
    target: teamId,
    load: async () => (await import("./vendor.ts")).vercelVendor(settings),
  });
}

export default vercel;
