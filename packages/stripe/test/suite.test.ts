import { providerSuite } from "@connecta/testkit";
import { connect } from "./connect.ts";

providerSuite("Stripe", {
  connect,
  examples: {
    get_stripe_account_info: { args: {} },
    get_balance_summary: { args: { stripeAccount: "acct_1" } },
  },
  probes: {
    read: { method: "GET", path: "/v1/customers/cus_1" },
    write: { method: "POST", path: "/v1/refunds", body: { charge: "ch_1" } },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    402: ["connector_call_failed", false],
    403: ["auth_required", false],
    404: ["not_found", false],
    409: ["conflict", false],
    424: ["unavailable", true],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: {
    replies: [{ json: { id: "acct_1", business_profile: { name: "Acme" } } }],
    says: "Acme (acct_1, sandbox)",
  },
  harmless: [
    // Results and references from the card networks.
    "authorization_code",
    "authorization_response_code",
    "cvc_check",
    "token_risk_score",
    // Settings.
    "request_extended_authorization",
    "request_incremental_authorization",
    "setup_credential_usage",
    "stored_credential_usage",
    "token_currency",
    // Ids of other Stripe objects.
    "customer_signature",
    "evidence_customer_signature",
    "issuing_authorization",
    "private_key_file",
    "Issuing*:*authorization",
    "Issuing*:*token",
  ],
});
