import { flagAt, type NamedTool, readTool, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { ACCOUNT_ID } from "../options.ts";

const input = z.object({
  stripeAccount: z
    .string()
    .regex(ACCOUNT_ID)
    .optional()
    .describe("A connected account (acct_…). Default: our own."),
});

export function getAccountInfo(mode: "live" | "sandbox"): NamedTool {
  return readTool({
    name: "get_stripe_account_info",
    description:
      "Get the Stripe account that this connector acts on: its id, name, country, currency and mode. It returns no bank or owner details.",
    operations: ["GET /v1/account"],
    input,
    output: z.object({
      id: z.string().optional(),
      name: z.string().optional(),
      email: z.string().optional(),
      country: z.string().optional(),
      defaultCurrency: z.string().optional(),
      mode: z.enum(["live", "sandbox"]),
      chargesEnabled: z.boolean(),
      payoutsEnabled: z.boolean(),
    }),
    async run(extras, context) {
      const { data } = await context.request({ operation: "GET /v1/account", extras });
      return {
        id: textAt(data, "id"),
        name: textAt(data, "settings.dashboard.display_name") ?? textAt(data, "business_profile.name"),
        email: textAt(data, "email"),
        country: textAt(data, "country"),
        defaultCurrency: textAt(data, "default_currency"),
        mode,
        chargesEnabled: flagAt(data, "charges_enabled") ?? false,
        payoutsEnabled: flagAt(data, "payouts_enabled") ?? false,
      };
    },
  });
}

// An amount past 2^53 arrives as a string of its digits.
const amounts = z.array(z.object({ currency: z.string(), amount: z.union([z.number(), z.string()]) }));

function amountsAt(data: unknown, path: string): z.input<typeof amounts> | undefined {
  return amounts.safeParse(valueAt(data, path)).data;
}

export const getBalanceSummary: NamedTool = readTool({
  name: "get_balance_summary",
  description:
    "Get the available and pending balance in each currency, in its smallest unit (cents). It lists no transactions or payouts.",
  operations: ["GET /v1/balance"],
  input,
  output: z.object({
    livemode: z.boolean(),
    available: amounts,
    pending: amounts,
    instantAvailable: amounts.optional(),
    connectReserved: amounts.optional(),
  }),
  async run(extras, context) {
    const { data } = await context.request({ operation: "GET /v1/balance", extras });
    return {
      livemode: flagAt(data, "livemode") ?? false,
      available: amountsAt(data, "available") ?? [],
      pending: amountsAt(data, "pending") ?? [],
      instantAvailable: amountsAt(data, "instant_available"),
      connectReserved: amountsAt(data, "connect_reserved"),
    };
  },
});
