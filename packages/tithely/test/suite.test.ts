import { providerSuite } from "@connecta/testkit";
import { connect, list, refund } from "./connect.ts";

providerSuite("Tithe.ly", {
  connect,
  // A sample reply is an empty object, which acknowledges no write.
  setUp: (vendor) => vendor.handle(() => ({ json: { status: "success", data: [], object: {} } })),
  argumentsFor: ({ route }, generated) =>
    ["/charges-list", "/recurring-list"].includes(route.path)
      ? { ...generated, query: { account_id: "user_1" } }
      : generated,
  examples: {
    list_organizations: { args: { order: "ASC" } },
    list_accounts: { args: { limit: 100 } },
    list_charges: {
      args: { organizationId: "org_1", createdAfter: "2026-03-01T00:00:00Z", createdBefore: 1775001600 },
    },
    get_charge: { args: { chargeId: "ch_1" } },
    list_recurring_charges: { args: { accountId: "user_1" } },
    get_recurring_charge: { args: { recurringId: "rc_1" } },
    list_payment_methods: { args: { accountId: "user_1" } },
  },
  probes: { read: { method: "GET", path: "/charges/ch_1" }, write: refund },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["auth_required", false],
    404: ["connector_call_failed", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [list({ name: "Grace Church" })], says: "Grace Church (sandbox)" },
  harmless: [],
});
