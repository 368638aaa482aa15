import { providerSuite } from "@connecta/testkit";
import { connect, envelope } from "./connect.ts";

providerSuite("Cloudflare", {
  connect,
  examples: {
    verify_credential: { args: {} },
    list_accounts: { args: { name: "Acme" }, replies: [{ json: { result: [{ id: "a1" }] } }] },
    list_zones: {
      args: { name: "example.com", status: "active" },
      replies: [{ json: { result: [{ id: "z1" }] } }],
    },
    graphql_query: { args: { query: "{ cost }" }, replies: [{ json: { data: { cost: 1 }, errors: null } }] },
  },
  probes: {
    read: { method: "GET", path: "/zones/z1/dns_records/r1" },
    write: { method: "POST", path: "/zones/z1/purge_cache", body: { purge_everything: true } },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["auth_required", false],
    404: ["not_found", false],
    409: ["connector_call_failed", false],
    422: ["invalid_args", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [envelope({ id: "t1", status: "active" })], says: "User API token t1 (active)" },
  exceptions: ["H2 graphql_query"],
  harmless: [
    // Settings, and the addresses of other services' endpoints.
    "access_token_lifetime",
    "any_valid_service_token",
    "authorization_endpoint",
    "authorization_url",
    "doh_jwt_duration",
    "password_expression",
    "read_service_tokens_from_header",
    "required_tokens",
    "signatureAgentUrl",
    "token_endpoint",
    "token_sources",
    "token_url",
    // A certificate's signature algorithm.
    "signature",
    // Published by design, in a page's source or a routing registry.
    "ownership_validation_token",
    "site_token",
    "web_analytics_token",
    // Positions in a list.
    "continuation_token",
    "next_page_token",
    // Counts, times and prose.
    "CredentialHarvester",
    "credentials_good_since",
    "credentials_missing_since",
    "credentials_rejected_since",
    "reg_who_authorization_statement",
    "ai.to-markdown.*:tokens",
  ],
});
