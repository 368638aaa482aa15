import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { type CcbOptions, optionsSchema } from "./options.ts";

export { type CcbOptions, optionsSchema };

export function ccb(id: string, options: CcbOptions): Connector {
  const parsed = parseOptions(id, optionsSchema, options);
  const { credential, mode, scopes = [], subdomain = "", oauth } = parsed;
  // CCB lets some writes through on a read scope, so it is our verdicts that keep such a connector to reads.
  const settings = {
    ...parsed,
    readOnly: parsed.readOnly || scopes.every((scope) => scope.startsWith("read:")),
  };
  return vendorConnector(id, settings, {
    provider: "ccb",
    title: `Church Community Builder (${mode})`,
    summary:
      "Church people, families, groups, events and serving: ids, paging, searches and what is withheld.",
    secrets: credential === undefined ? [] : [credential.clientSecret],
    target: `${mode}/${subdomain}`,
    oauth,
    // Most endpoints allow a burst of 60 and then one a second.
    callAdmission: { rate: { requests: 60, perMs: 60_000 } },
    load: async () => (await import("./vendor.ts")).ccbVendor(settings),
  });
}

export default ccb;
