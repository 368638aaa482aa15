import { bearerAuth, textAt, type Vendor } from "@connecta/kit";
import source from "#api";
import { amend } from "./amend.ts";
import { failure } from "./errors.ts";
import { chooseAccount } from "./guards.ts";
import { guide } from "./guide.ts";
import { ACCOUNT_ID, type Settings } from "./options.ts";
import { pager } from "./paging.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { getAccountInfo, getBalanceSummary } from "./tools/account.ts";
import { vocabulary } from "./vocabulary.ts";

export function stripeVendor({ credential, mode, stripeAccount }: Settings): Vendor {
  const always = {
    accept: "application/json",
    "stripe-version": source.pin.version,
    ...(stripeAccount === undefined ? {} : { "stripe-account": stripeAccount }),
  };
  return {
    name: "Stripe",
    baseUrl: "https://api.stripe.com",
    auth: credential === undefined ? undefined : bearerAuth(credential),
    form: { arrays: "indexed" },
    requestIdHeader: "request-id",
    index: { source, review, amend },
    hatches: {
      prefix: "stripe",
      extras: {
        stripeAccount: {
          type: "string",
          pattern: ACCOUNT_ID.source,
          description: "Act on this connected account (acct_…).",
        },
      },
    },
    secrets,
    privateInputs,
    check: (request) => chooseAccount(request, stripeAccount),
    // Only a write has an attempt, so the invoice preview, a read by POST, gets no key.
    headers: ({ route }, attempt) =>
      attempt !== undefined && route.method === "POST"
        ? { ...always, "idempotency-key": attempt.idempotencyKey }
        : always,
    failure,
    pager,
    vocabulary,
    guide: guide(mode),
    tools: [getAccountInfo(mode), getBalanceSummary],
    async testCredential(lookup) {
      const { data } = await lookup({ operation: "GET /v1/account" });
      const name = textAt(data, "settings.dashboard.display_name") ?? textAt(data, "business_profile.name");
      return `${name ?? "Stripe account"} (${textAt(data, "id")}, ${mode})`;
    },
  };
}
