import { type Connector, parseOptions, vendorConnector } from "@connecta/kit";
import { optionsSchema, type StripeOptions } from "./options.ts";

export { optionsSchema, type StripeOptions };

export function stripe(id: string, options: StripeOptions): Connector {
  const settings = parseOptions(id, optionsSchema, options);
  const { mode, credential, stripeAccount = "" } = settings;
  return vendorConnector(id, settings, {
    provider: "stripe",
    title: `Stripe (${mode})`,
    summary: "Stripe payments and billing: units, expansion, search, paging and connected accounts.",
    secrets: credential === undefined ? [] : [credential],
    target: `${mode}${stripeAccount && `/${stripeAccount}`}`,
    callAdmission: { rate: { requests: mode === "live" ? 100 : 25, perMs: 1000 } },
    load: async () => (await import("./vendor.ts")).stripeVendor(settings),
  });
}

export default stripe;
