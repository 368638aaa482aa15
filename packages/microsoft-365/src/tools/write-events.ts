import { invalidArgs, type JsonObject, type NamedTool, textAt, writeTool } from "@connecta/kit";
import { timeZone } from "@connecta/kit/content";
import * as z from "zod";
import { calendarId, eventId, eventOf, eventRecord } from "./read-events.ts";
import { changes, etag, flag, ifMatch, mailboxesOf, plainBody, text } from "./shapes.ts";
import { spanOf } from "./times.ts";

const CREATE = "POST /me/events";
const CREATE_IN = "POST /me/calendars/{calendar-id}/events";
const PATCH = "PATCH /me/events/{event-id}";
const DELETE = "DELETE /me/events/{event-id}";
const ANSWERS = {
  accept: `${CREATE}/{event-id}/accept`,
  tentative: `${CREATE}/{event-id}/tentativelyAccept`,
  decline: `${CREATE}/{event-id}/decline`,
};
const DAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"] as const;
const PATTERNS = { day: "daily", week: "weekly", month: "absoluteMonthly", year: "absoluteYearly" };

const subject = z.string().describe("The title.");
const start = z.string().describe("2027-03-01 for all day, or 2027-03-01T09:00 with an offset or timeZone.");

const details = z.object({
  end: text.describe("Exclusive, in the form of start. An all-day event lasts one day by default."),
  timeZone: timeZone.optional().describe("The IANA zone of start and end. A series needs one."),
  body: text.describe("Notes, as plain text. They replace the old ones, a Teams link too."),
  location: text.describe("The place, as free text."),
  attendees: z
    .array(
      z.object({
        email: z.string().describe("The guest's address."),
        optional: flag.describe("The guest need not come."),
      }),
    )
    .optional()
    .describe("The whole guest list. Each gets mail."),
});

const repeat = z.object({
  every: z.enum(["day", "week", "month", "year"]).describe("The unit."),
  interval: z.int().min(1).default(1).describe("How many units apart."),
  days: z.array(z.enum(DAYS)).min(1).optional().describe("For weeks. Default: the day of start."),
  until: z
    .string()
    .regex(/^\d{4}-\d\d-\d\d$/)
    .optional()
    .describe("The last date. Default: no end."),
});

function detailsOf({ body, location, attendees }: z.output<typeof details>): JsonObject {
  const guests = mailboxesOf(
    attendees?.map(({ email }) => email),
    "attendees",
  );
  return {
    body: plainBody(body),
    location: location === undefined ? undefined : { displayName: location },
    attendees: guests?.map((emailAddress, index) => ({
      emailAddress,
      type: attendees?.[index]?.optional ? "optional" : "required",
    })),
  };
}

function recurrenceOf(
  { every, interval, days, until }: z.output<typeof repeat>,
  span: JsonObject,
): JsonObject {
  const startDate = (textAt(span, "start.dateTime") ?? "").slice(0, 10);
  if (days !== undefined && every !== "week") throw invalidArgs("repeat.days is for every: week.");
  if (until !== undefined && until < startDate) throw invalidArgs("repeat.until must not be before start.");
  const first = new Date(startDate);
  const on = {
    day: {},
    week: { daysOfWeek: days ?? [DAYS[first.getUTCDay()]], firstDayOfWeek: "monday" },
    month: { dayOfMonth: first.getUTCDate() },
    year: { dayOfMonth: first.getUTCDate(), month: first.getUTCMonth() + 1 },
  };
  return {
    pattern: { type: PATTERNS[every], interval, ...on[every] },
    range: { type: until === undefined ? "noEnd" : "endDate", startDate, endDate: until },
  };
}

const createEvent = writeTool({
  name: "create_event",
  description:
    "Create an Outlook event or meeting: timed, all-day or recurring. Attendees are always mailed, so they need a connector that may send. It does not check for clashes.",
  operations: [CREATE, CREATE_IN],
  additive: true,
  input: z.object({
    subject,
    start,
    ...details.shape,
    repeat: repeat.optional().describe("Makes it a series."),
    online: flag.describe("Add a Teams meeting."),
    calendarId,
  }),
  output: eventRecord,
  async run({ subject, calendarId, repeat, online, ...args }, context) {
    const span = spanOf(args);
    if (repeat && !span.isAllDay && args.timeZone === undefined)
      throw invalidArgs(
        "A recurring event needs timeZone, so that it keeps its hour across daylight saving.",
      );
    const body = {
      subject,
      ...span,
      ...detailsOf(args),
      recurrence: repeat && recurrenceOf(repeat, span),
      isOnlineMeeting: online,
    };
    const place =
      calendarId === undefined
        ? { operation: CREATE }
        : { operation: CREATE_IN, params: { "calendar-id": calendarId } };
    return eventOf((await context.request({ ...place, body, extras: { timeZone: args.timeZone } })).data);
  },
});

const updateEvent = writeTool({
  name: "update_event",
  description:
    "Change or reschedule an Outlook event, one occurrence or a series. Only the fields given change. Attendees are always mailed, so a meeting needs a connector that may send.",
  operations: [PATCH],
  input: z.object({ eventId, subject: subject.optional(), start: start.optional(), ...details.shape, etag }),
  output: eventRecord,
  async run({ eventId, subject, start, etag, ...args }, context) {
    const { end, timeZone } = args;
    if (start === undefined && (end ?? timeZone) !== undefined)
      throw invalidArgs("To change the time or its zone, give both start and end.");
    const body = changes({
      subject,
      ...detailsOf(args),
      ...(start !== undefined && spanOf({ start, end, timeZone })),
    });
    const call = {
      operation: PATCH,
      params: { "event-id": eventId },
      headers: ifMatch(etag),
      body,
      extras: { timeZone },
    };
    return eventOf((await context.request(call)).data);
  },
});

const cancelEvent = writeTool({
  name: "cancel_event",
  description:
    "Cancel an Outlook event, one occurrence or a whole series. Attendees are always mailed, so a meeting needs a connector that may send. To decline, use respond_to_event.",
  operations: [DELETE],
  input: z.object({ eventId, etag }),
  output: z.object({ id: z.string(), status: z.literal("cancelled") }),
  async run({ eventId, etag }, context) {
    await context.request({ operation: DELETE, params: { "event-id": eventId }, headers: ifMatch(etag) });
    return { id: eventId, status: "cancelled" as const };
  },
});

const respondToEvent = writeTool({
  name: "respond_to_event",
  description:
    "Accept, tentatively accept or decline an Outlook invitation. The organizer is not told unless sendResponse says so.",
  operations: Object.values(ANSWERS),
  input: z.object({
    eventId,
    response: z.enum(["accept", "tentative", "decline"]).describe("The answer."),
    sendResponse: z.boolean().default(false).describe("Mail the organizer, on a connector that may send."),
    comment: text.describe("For that mail."),
  }),
  output: z.object({ id: z.string(), response: z.string() }),
  async run({ eventId, response, ...body }, context) {
    if (body.comment !== undefined && !body.sendResponse)
      throw invalidArgs("No one would see comment without sendResponse.");
    await context.request({ operation: ANSWERS[response], params: { "event-id": eventId }, body });
    return { id: eventId, response };
  },
});

export const eventWrites: NamedTool[] = [createEvent, updateEvent, cancelEvent, respondToEvent];
