import { providerSuite } from "@connecta/testkit";
import { connect } from "./connect.ts";

const occurrence = { eventId: 9, occurrence: "20261220" };

providerSuite("CCB", {
  connect,
  examples: {
    get_me: { args: {} },
    list_individuals: { args: { name: "Ruth" } },
    get_individual: { args: { individualId: 42 } },
    list_individual_notes: { args: { individualId: 42 } },
    list_individual_groups: { args: { individualId: 42 } },
    list_families: { args: { lastName: "Okafor" } },
    get_family: { args: { familyId: 7 } },
    list_groups: { args: { name: "Choir" } },
    get_group: { args: { groupId: 5 } },
    list_group_members: { args: { groupId: 5, status: "leader" } },
    list_events: { args: { range: "FUTURE" } },
    get_event: { args: { eventId: 9 } },
    get_event_attendance: { args: occurrence },
    list_event_attendees: { args: occurrence },
    get_giving_metrics: { args: { familyId: 7, start: "2026-01-01", end: "2026-12-31" } },
    search_records: { args: { domain: "individuals", body: { filters: {} } } },
  },
  probes: {
    read: { method: "GET", path: "/individuals/42" },
    write: { method: "POST", path: "/individuals/42/notes", body: { note: "Called on Tuesday" } },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    403: ["connector_call_failed", false],
    404: ["not_found", false],
    409: ["connector_call_failed", false],
    412: ["invalid_args", false],
    422: ["invalid_args", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [{ json: { name: "Ruth Okafor" } }], says: "Ruth Okafor (live)" },
  harmless: [
    // The church's public page for asking for a reset, and a song's meter.
    "forgot_password",
    "time_signature",
  ],
});
