import type { GoogleApi } from "@connecta/google-auth";
import source from "#api";
import { amend } from "./amend.ts";
import { prepare } from "./guards.ts";
import { guide } from "./guide.ts";
import { review } from "./review.ts";
import { privateInputs, secrets } from "./secrets.ts";
import { getFreeBusy, listCalendars } from "./tools/calendars.ts";
import { getEvent, listEvents } from "./tools/read-events.ts";
import { cancelEvent, createEvent, updateEvent } from "./tools/write-events.ts";
import { vocabulary } from "./vocabulary.ts";

export function calendarApi(): GoogleApi {
  return {
    name: "Google Calendar",
    baseUrl: "https://www.googleapis.com/calendar/v3",
    index: { source, review, amend },
    hatches: { prefix: "calendar" },
    secrets,
    privateInputs,
    prepare,
    keptInMask: { "GET /calendars/{calendarId}/events": ["nextSyncToken"] },
    vocabulary,
    guide,
    tools: [listCalendars, listEvents, getEvent, getFreeBusy, createEvent, updateEvent, cancelEvent],
    probe: { operation: "GET /users/me/calendarList", query: { maxResults: 1, fields: "kind" } },
  };
}
