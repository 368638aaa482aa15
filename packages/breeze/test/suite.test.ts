import { providerSuite } from "@connecta/testkit";
import { checkIn, connect } from "./connect.ts";

const JSON_TEXT = { fields_json: "[]", people_ids_json: '["7"]' };

providerSuite("Breeze", {
  connect,
  // A sample reply is an empty object, which is how Breeze says that there is no such person.
  setUp: (vendor) =>
    vendor.handle(({ path }) => (/\/people\/\d+$/.test(path) ? { json: { id: "7" } } : undefined)),
  argumentsFor(_operation, generated) {
    for (const [name, text] of Object.entries(JSON_TEXT))
      if (generated.query?.[name]) generated.query[name] = text;
    return generated;
  },
  examples: {
    get_account_summary: { args: {} },
    list_profile_fields: { args: {} },
    list_people: { args: { filter: { 11: ["1", "2"] }, includeDetails: true } },
    get_person: { args: { personId: "7" } },
    add_person: { args: { firstName: "Ada", lastName: "Lee" } },
    update_person: { args: { personId: "7", values: [{ fieldId: "11", type: "radio", value: "2" }] } },
    list_tags: { args: { folderId: "3" } },
    list_events: { args: { start: "2026-03-01", end: "2026-03-31", categoryId: "0" } },
    list_attendance: { args: { instanceId: "40", includeNames: true } },
    list_contributions: { args: { personId: "7", includeFamily: true, fundIds: ["1", "2"] } },
    list_funds: { args: { includeTotals: true } },
  },
  probes: { read: { method: "GET", path: "/account/summary" }, write: checkIn },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["auth_required", false],
    404: ["not_found", false],
    422: ["invalid_args", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [{ json: { name: "Grace Church" } }], says: "Grace Church (grace.breezechms.com)" },
  harmless: [],
});
