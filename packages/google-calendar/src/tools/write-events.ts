import { emailAddress } from "@connecta/google-auth/tools";
import { invalidArgs, type JsonObject, type NamedTool, writeTool } from "@connecta/kit";
import { timeZone } from "@connecta/kit/content";
import * as z from "zod";
import { calendarId, eventId, eventRecord, recordOf, text } from "./shapes.ts";
import { spanOf } from "./times.ts";

const INSERT = "POST /calendars/{calendarId}/events";
const PATCH = "PATCH /calendars/{calendarId}/events/{eventId}";
const DELETE = "DELETE /calendars/{calendarId}/events/{eventId}";

const sendUpdates = z
  .enum(["all", "externalOnly", "none"])
  .optional()
  .describe("Which guests get mail. Default: none.");
const summary = z.string().describe("The title.");
const start = z.string().describe("2027-03-01 for all day, or 2027-03-01T09:00 with an offset or timeZone.");
const rule = z
  .string()
  .regex(/^(?:RRULE|EXRULE|RDATE|EXDATE)[:;][^\r\n]+$/, "must be one RRULE, EXRULE, RDATE or EXDATE line");

const details = {
  end: text.describe("Exclusive, in the form of start. An all-day event lasts one day by default."),
  timeZone: timeZone.optional().describe("The IANA zone of start and end. A timed series needs one."),
  description: text.describe("Notes, which Google shows as HTML."),
  location: text.describe("The place, as free text."),
  attendees: z
    .array(
      z.object({
        email: emailAddress.describe("The guest's address."),
        optional: z.boolean().optional().describe("The guest need not come."),
      }),
    )
    .optional()
    .describe("The whole guest list."),
  recurrence: z.array(rule).optional().describe("RFC 5545 lines, such as RRULE:FREQ=WEEKLY;BYDAY=MO."),
  sendUpdates,
};

export const createEvent: NamedTool = writeTool({
  name: "create_event",
  description:
    "Create an event or meeting: timed, all-day or recurring. It mails no guest unless sendUpdates says so, and does not check for clashes.",
  operations: [INSERT],
  additive: true,
  input: z.object({ calendarId, summary, start, ...details }),
  output: eventRecord,
  async run({ calendarId, sendUpdates, start, end, timeZone, ...rest }, context) {
    const body = { ...rest, ...spanOf({ start, end, timeZone, recurrence: rest.recurrence }) };
    const { data } = await context.request({
      operation: INSERT,
      params: { calendarId },
      query: { sendUpdates },
      body,
    });
    return recordOf(data);
  },
});

/** A patch merges into the old start and end, so the form that is not used must be cleared. */
function replacing({ start, end }: ReturnType<typeof spanOf>): JsonObject {
  const cleared = { date: null, dateTime: null };
  return { start: { ...cleared, ...start }, end: { ...cleared, ...end } };
}

export const updateEvent: NamedTool = writeTool({
  name: "update_event",
  description:
    "Change or reschedule an event, one occurrence or a series. Only the fields given change, and a list replaces the old list. It mails no guest unless sendUpdates says so.",
  operations: [PATCH],
  input: z.object({ calendarId, eventId, summary: summary.optional(), start: start.optional(), ...details }),
  output: eventRecord,
  async run({ calendarId, eventId, sendUpdates, start, end, timeZone, ...rest }, context) {
    if (start === undefined && (end ?? timeZone) !== undefined)
      throw invalidArgs("To change the time or its zone, give both start and end.");
    const body = { ...rest, ...(start !== undefined && replacing(spanOf({ start, end, timeZone }))) };
    if (Object.keys(body).length === 0) throw invalidArgs("Give at least one field to change.");
    const params = { calendarId, eventId };
    const { data } = await context.request({ operation: PATCH, params, query: { sendUpdates }, body });
    return recordOf(data);
  },
});

export const cancelEvent: NamedTool = writeTool({
  name: "cancel_event",
  description:
    "Cancel an event, one occurrence or a whole series. Another organizer's event only leaves this calendar. It mails no guest unless sendUpdates says so.",
  operations: [DELETE],
  input: z.object({ calendarId, eventId, sendUpdates }),
  output: z.object({ id: z.string(), status: z.literal("cancelled") }),
  async run({ sendUpdates, ...params }, context) {
    await context.request({ operation: DELETE, params, query: { sendUpdates } });
    return { id: params.eventId, status: "cancelled" as const };
  },
});
