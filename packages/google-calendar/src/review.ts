import type { Review } from "@connecta/kit";

const PUSH = "It manages push notifications to an outside address.";

// No write is listed under setsState: any of them can mail guests, and twice is then not the same as once.
export const review: Review = {
  rest: { refused: "It manages calendars or their sharing, and this connector's scopes cover only events." },
  reads: [
    "GET /calendars/{calendarId}",
    "GET /calendars/{calendarId}/acl/{ruleId}",
    "GET /calendars/{calendarId}/events*",
    "GET /colors",
    "GET /users/me/*",
    "POST /freeBusy",
  ],
  writes: [
    "POST /calendars/{calendarId}/events",
    "POST /calendars/{calendarId}/events/import",
    "POST /calendars/{calendarId}/events/quickAdd",
    "POST /calendars/{calendarId}/events/{eventId}/move",
    "PATCH /calendars/{calendarId}/events/{eventId}",
    "DELETE /calendars/{calendarId}/events/{eventId}",
  ],
  refused: {
    "POST */watch": PUSH,
    "POST /channels/stop": PUSH,
    "PUT /calendars/{calendarId}/events/{eventId}":
      "It erases every field that it is not given, guests and recurrence among them. Use PATCH.",
  },
};
