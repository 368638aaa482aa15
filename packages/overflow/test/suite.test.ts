import { providerSuite } from "@connecta/testkit";
import { connect, examples, refund } from "./connect.ts";

providerSuite("Overflow", {
  connect,
  examples,
  probes: { read: { method: "GET", path: "/donors/n1" }, write: refund },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["connector_call_failed", false],
    404: ["not_found", false],
    409: ["connector_call_failed", false],
    422: ["invalid_args", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: {
    replies: [{ json: { data: [{ name: "Downtown" }] } }],
    says: "(sandbox) with the location Downtown",
  },
  // The symbol of a cryptocurrency, such as BTC.
  harmless: ["*crypto.token"],
});
