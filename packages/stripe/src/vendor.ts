import {
  bearerAuth,
  type Contract,
  invalidArgs,
  type Route,
  textAt,
  type Vendor,
  type VendorRequest,
} from "@connecta/kit";
import source from "#api";
import { failure } from "./errors.ts";
import { guide } from "./guide.ts";
import { ACCOUNT_ID, type Settings } from "./options.ts";
import { addPagingBounds, pager } from "./paging.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { getAccountInfo, getBalanceSummary } from "./tools/account.ts";
import { vocabulary } from "./vocabulary.ts";

function chooseAccount(request: VendorRequest, configured: string | undefined): void {
  const asked = request.extras.stripeAccount as string | undefined;
  if (configured !== undefined && asked !== undefined && asked !== configured) {
    throw invalidArgs(`This connector acts only on ${configured}. Leave stripeAccount out.`);
  }
  // A configured account is part of the connector; only a caller's choice is part of the request.
  if (configured === undefined && asked !== undefined) request.headers["stripe-account"] = asked;
}

function amend(contract: Contract, route: Route): void {
  addPagingBounds(contract, route);
  if (route.method !== "POST" || !route.path.startsWith("/v2/")) return;
  // Stripe's SDK sends {} to a v2 action that has no parameters.
  contract.body ??= { "application/json": { type: "object", properties: {} } };
  contract.bodyRequired = true;
}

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
