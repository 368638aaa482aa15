import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { type OverflowOptions, optionsSchema } from "./options.ts";

export { type OverflowOptions, optionsSchema };

export function overflow(id: string, options: OverflowOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { credential, mode } = settings;
  return vendorConnector(id, settings, {
    provider: "overflow",
    title: `Overflow (${mode})`,
    summary: "Overflow giving: the unit of each amount, which gifts count, refunds and recurring gifts.",
    secrets: Object.values(credential ?? {}),
    target: mode,
    callAdmission: { rate: { requests: 120, perMs: 60_000 } },
    load: async () => (await import("./vendor.ts")).overflowVendor(settings),
  });
}

export default overflow;
