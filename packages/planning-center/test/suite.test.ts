import { providerSuite } from "@connecta/testkit";
import { connect, record, reply } from "./connect.ts";
import { examples } from "./examples.ts";

providerSuite("Planning Center", {
  connect,
  examples,
  probes: {
    read: { method: "GET", path: "/people/v2/people/1" },
    write: {
      method: "POST",
      path: "/people/v2/people",
      body: { data: { type: "Person", attributes: { first_name: "Ruth" } } },
    },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["connector_call_failed", false],
    404: ["not_found", false],
    409: ["conflict", false],
    422: ["invalid_args", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: {
    replies: [
      reply(record("Person", "1", { name: "Ruth Okafor" }), [record("Organization", "9", { name: "Grace" })]),
    ],
    says: "Ruth Okafor at Grace",
  },
  // A plan's `items` are its order of service, not a page.
  exceptions: ["H10 get_plan"],
  harmless: [
    // How a person signs their emails.
    "signature",
    // The address of the refused action, which needs the credential; not the link that it would make.
    "publishing.episode_resource:links.generate_download_url",
  ],
});
