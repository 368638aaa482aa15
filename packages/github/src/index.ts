import { type Connector, parseOptions, shorten, vendorConnector } from "@connecta/kit";
import { type GitHubOptions, nameOf, optionsSchema } from "./options.ts";

export { type GitHubOptions, optionsSchema };

export function github(id: string, options: GitHubOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential, scopes } = settings;
  const secret = typeof credential === "object" ? credential.privateKey : credential;
  return vendorConnector(id, settings, {
    provider: "github",
    title: `GitHub (${shorten(scopes.map(nameOf).join(", "), 80)})`,
    summary: "GitHub code, issues, pull requests, checks and releases: scopes, refs, search and merging.",
    secrets: secret === undefined ? [] : [secret],
    load: async () => (await import("./vendor.ts")).githubVendor(settings),
  });
}

export default github;
