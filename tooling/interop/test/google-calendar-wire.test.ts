import { googleCalendar } from "@connecta/google-calendar";
import { calendar } from "@googleapis/calendar";
import { googleWireTests } from "./google-wire.ts";

const calendarId = "en.usa#holiday@group.v.calendar.google.com";
const eventId = "w1_20270301T140000Z";
const timeZone = "America/New_York";
const week = { timeMin: "2027-03-01T00:00:00+01:00", timeMax: "2027-03-08T00:00:00+01:00" };
const words = "Grüße & 日本語 +1";
const series = {
  summary: words,
  recurrence: ["RRULE:FREQ=WEEKLY"],
  attendees: [{ email: "bo@example.com", optional: true }],
};
const own = { calendarId: "primary", sendUpdates: "none" };

googleWireTests(googleCalendar, (options) => calendar({ version: "v3", ...options }), [
  ["list_calendars", {}, (google) => google.calendarList.list({ maxResults: 50 })],
  [
    "list_events",
    { calendarId, ...week, query: words, timeZone },
    (google) =>
      google.events.list({
        calendarId,
        ...week,
        q: words,
        timeZone,
        singleEvents: true,
        orderBy: "startTime",
        maxResults: 25,
      }),
  ],
  [
    "list_events",
    { series: true, limit: 5 },
    (google) => google.events.list({ calendarId: "primary", maxResults: 5 }),
  ],
  [
    "get_event",
    { calendarId, eventId, timeZone },
    (google) => google.events.get({ calendarId, eventId, timeZone }),
  ],
  [
    "get_free_busy",
    { ...week, calendarIds: ["bo@example.com"] },
    (google) => google.freebusy.query({ requestBody: { ...week, items: [{ id: "bo@example.com" }] } }),
  ],
  [
    "create_event",
    { ...series, start: "2027-03-01T09:00", end: "2027-03-01T09:30", timeZone, sendUpdates: "all" },
    (google) =>
      google.events.insert({
        calendarId: "primary",
        sendUpdates: "all",
        requestBody: {
          ...series,
          start: { dateTime: "2027-03-01T09:00:00", timeZone },
          end: { dateTime: "2027-03-01T09:30:00", timeZone },
        },
      }),
  ],
  [
    "update_event",
    { eventId, start: "2027-03-01" },
    (google) =>
      google.events.patch({
        ...own,
        eventId,
        requestBody: {
          start: { date: "2027-03-01", dateTime: null },
          end: { date: "2027-03-02", dateTime: null },
        },
      }),
  ],
  ["cancel_event", { eventId }, (google) => google.events.delete({ ...own, eventId })],
  [
    "calendar_api_read",
    {
      path: "/calendars/primary/events",
      query: { eventTypes: ["default", "focusTime"], fields: "items(id)" },
    },
    (google) =>
      google.events.list({
        calendarId: "primary",
        eventTypes: ["default", "focusTime"],
        fields: "items(id),nextPageToken,nextSyncToken",
      }),
  ],
]);
