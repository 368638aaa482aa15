import type { SecretRules } from "@connecta/kit";
import { headerOf, keyOf, named, type Preset } from "./preset.ts";

/** Paths by an object's own `object` field, since a result comes with no schema. */
const PATHS: Record<string, string> = {
  account_link: "url",
  "apps.secret": "payload",
  "billing_portal.session": "url",
  // Stricter than it need be for a guest's page, but a result may leave out the customer that tells them apart.
  "checkout.session": "url after_expiration.recovery.url",
  credit_note: "pdf",
  file_link: "url",
  "forwarding.request": `request_details.body request_details.headers.value response_details.body
    response_details.headers.value`,
  "identity.verification_report": "document.number id_number.id_number",
  "identity.verification_session": "url verified_outputs.id_number",
  "issuing.card": "number",
  login_link: "url",
  "terminal.onboarding_link": "redirect_url",
  "v2.commerce.product_catalog_import": `status_details.awaiting_upload.upload_url.url
    status_details.succeeded_with_errors.error_file.download_url.url`,
  "v2.core.account_link": "url",
  "v2.core.claimable_sandbox": "onboarding_link_details.url sandbox_details.api_keys",
};

const secrets: SecretRules = {
  typeField: "object",
  anywhere: named(
    "",
    `admin_menu_passcode auth_code authentication_token client_secret client_token cryptogram cvc cvc_token
     password persistent_token private_key_file_password secret signing_secret
     hosted_invoice_url hosted_regulatory_receipt_url invoice_pdf receipt_url`,
  ),
  sometimes: Object.fromEntries(
    Object.entries(PATHS).map(([type, paths]) => [type, { when: () => true, paths: named("", paths) }]),
  ),
  patterns: [
    String.raw`(?:[sre]k|pst)_(?:org_)?(?:live|test)_\w{10,}`,
    String.raw`whsec_[\w+/=]{10,}`,
    String.raw`(?:pi|seti|cs|vs|fcsess|src)_\w{1,200}_secret_[\w%]+`,
    String.raw`(?:accs|cuss|[a-z]{2,8}_\w{14,200})_secret_\w{8,}`,
    // Each starts a word, also after a percent-encoded character in a link.
  ].map((spelling) => new RegExp(String.raw`(?<=^|[^A-Za-z\d]|%[\dA-Fa-f]{2})${spelling}`)),
};

export const stripe: Preset = {
  name: "Stripe",
  option: "mode",
  reads: named(
    "",
    `fetch_stripe_resources get_balance_summary get_stripe_account_info search_stripe_documentation
     search_stripe_resources stripe_api_details stripe_api_read stripe_api_search stripe_implementation_planner`,
  ),
  // A report can start a report run, and feedback sends text to Stripe.
  writes: named("", "create_refund send_stripe_mcp_feedback stripe_api_write stripe_report"),
  secrets,
  ids: {
    "records (cus_, ch_, pi_, in_, sub_)": "search_stripe_resources",
    "whole lists": "stripe_api_read",
    "the account (acct_)": "get_stripe_account_info",
  },
  notes: [
    "Find an operation with stripe_api_search, and read its parameters with stripe_api_details.",
    "An id that only looks right is another object's, or nobody's.",
    "Keep lists small with a low limit and a filter on customer or date, and expand only what you need.",
    "Amounts are in the currency's smallest unit. Balance, report and account tools may be absent, by the account's products.",
    "Live and sandbox share one endpoint: the key or the sign-in decides. Check livemode in a read before the first write.",
  ],
  *problems(choices) {
    const { mode, headers } = choices;
    if (mode === undefined) yield ["mode", 'is required, and must be "live" or "sandbox"'];
    const key = keyOf(choices);
    const kind = /\b[sr]k_(?:org_)?(live|test)_/.exec(key ?? "")?.[1];
    if (mode !== undefined && kind !== undefined && (kind === "live") !== (mode === "live"))
      yield ["mode", `is "${mode}", but the credential is a ${kind} key: change one of them`];
    if (key === undefined && headerOf(headers, "stripe-account") !== undefined)
      yield [
        "headers",
        "names a connected account, which Stripe allows with a restricted key and not with OAuth",
      ];
  },
  at: ({ mode = "live" }) => ({
    url: "https://mcp.stripe.com",
    fact: mode,
    summary: `Stripe's own MCP server, with ${mode === "live" ? "real money" : "test data"}: finding operations and ids, and keeping lists small.`,
    origins: ["https://access.stripe.com"],
    callAdmission: { rate: { requests: mode === "live" ? 100 : 25, perMs: 1000 } },
  }),
};
