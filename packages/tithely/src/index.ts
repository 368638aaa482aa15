import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { optionsSchema, type TithelyOptions } from "./options.ts";

export { optionsSchema, type TithelyOptions };

export function tithely(id: string, options: TithelyOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential, mode } = settings;
  return vendorConnector(id, settings, {
    provider: "tithely",
    title: `Tithe.ly (${mode})`,
    summary: "Tithe.ly giving: cents, funds by name, paging, refunds and recurring gifts.",
    secrets: Object.values(credential ?? {}),
    target: mode,
    load: async () => (await import("./vendor.ts")).tithelyVendor(settings),
  });
}

export default tithely;
