import type { GoogleApi } from "@connecta/google-auth";
import type { Contract, VendorRequest } from "@connecta/kit";
import { inLinks } from "@connecta/kit/content";
import source from "#api";
import { guide } from "./guide.ts";
import { review } from "./review.ts";
import { getFreeBusy, listCalendars } from "./tools/calendars.ts";
import { getEvent, listEvents } from "./tools/read-events.ts";
import { cancelEvent, createEvent, updateEvent } from "./tools/write-events.ts";
import { vocabulary } from "./vocabulary.ts";

const PASSCODES = ["accessCode", "passcode", "password", "pin"];

/** Guests get mail only when the caller asks, whatever Google's default is or becomes. */
function prepare({ query }: VendorRequest, contract: Contract): void {
  if (contract.query?.properties?.sendUpdates !== undefined) query.sendUpdates ??= "none";
}

/** sendNotifications is the old spelling of sendUpdates, and the two could disagree. */
function amend(contract: Contract): void {
  delete contract.query?.properties?.sendNotifications;
}

export const calendarApi: GoogleApi = {
  name: "Google Calendar",
  baseUrl: "https://www.googleapis.com/calendar/v3",
  index: { source, review, amend },
  hatches: { prefix: "calendar" },
  secrets: {
    schemas: { EntryPoint: PASSCODES, Channel: ["token"] },
    // A meeting's links repeat its passcode or PIN.
    patterns: [inLinks("pwd|pin|passcode")],
  },
  privateInputs: { schemas: { EntryPoint: PASSCODES } },
  prepare,
  keptInMask: { "GET /calendars/{calendarId}/events": ["nextSyncToken"] },
  vocabulary,
  guide,
  tools: [listCalendars, listEvents, getEvent, getFreeBusy, createEvent, updateEvent, cancelEvent],
  probe: { operation: "GET /users/me/calendarList", query: { maxResults: 1, fields: "kind" } },
};
