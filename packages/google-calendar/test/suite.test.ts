import { providerSuite } from "@connecta/testkit";
import { googleSuite } from "@connecta/testkit/google";
import { connect } from "./connect.ts";

const week = { timeMin: "2027-03-01T00:00Z", timeMax: "2027-03-08T00:00Z" };

providerSuite("Google Calendar", {
  ...googleSuite,
  connect,
  examples: {
    list_calendars: { args: {} },
    list_events: { args: week },
    get_event: { args: { eventId: "e1" } },
    get_free_busy: { args: week },
    create_event: { args: { summary: "Retreat", start: "2027-03-01" } },
    update_event: { args: { eventId: "e1", start: "2027-03-02" } },
    cancel_event: { args: { eventId: "e1" } },
  },
  probes: {
    read: { method: "GET", path: "/calendars/primary/events/e1" },
    write: { method: "POST", path: "/calendars/primary/events", body: { summary: "Retreat" } },
  },
  harmless: [
    // Positions in a list, useless without a credential.
    "nextPageToken",
    "nextSyncToken",
    // Vouches for conference data that is copied to another event. It lets nobody in.
    "ConferenceData:signature",
  ],
});
