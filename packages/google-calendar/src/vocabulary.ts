import type { Vocabulary } from "@connecta/kit";

const EVENTS = "/calendars/{calendarId}/events";

export const vocabulary: Vocabulary = {
  resources: {
    acl: ["sharing", "permission", "access"],
    calendarList: ["my calendars", "subscription"],
    events: ["meeting", "appointment", "invitation", "agenda", "schedule"],
    freeBusy: ["availability", "free time", "open slot"],
    instances: ["occurrence", "recurring", "series", "repeat"],
    settings: ["preference", "time zone", "locale"],
  },
  phrases: {
    [`POST ${EVENTS}`]: ["book a meeting", "invite people", "block time", "out of office"],
    [`PATCH ${EVENTS}/{eventId}`]: ["reschedule", "accept or decline an invitation", "rsvp", "add a guest"],
    [`DELETE ${EVENTS}/{eventId}`]: ["cancel a meeting", "call off"],
  },
  common: [`GET ${EVENTS}`, `POST ${EVENTS}`, `PATCH ${EVENTS}/{eventId}`, "POST /freeBusy"],
  notes: {
    [`GET ${EVENTS}`]: "A series is one row unless singleEvents is true.",
    [`POST ${EVENTS}/import`]: "It adds a private copy of an event that exists elsewhere.",
    [`POST ${EVENTS}/{eventId}/move`]: "It changes the calendar and organizer, not the time.",
  },
};
