import { flagAt, listTool, type NamedTool, readTool, recordsAt, textAt, valueAt } from "@connecta/kit";
import { momentOf, timeZone, windowOf } from "@connecta/kit/content";
import * as z from "zod";
import { inPages } from "./content.ts";
import { displayed, etagOf, flag, idOf, limit, listIn, pageOf, some, text } from "./shapes.ts";
import { clockOf, timeAt } from "./times.ts";

const CALENDARS = "GET /me/calendars";
const VIEW = "GET /me/calendarView";
const VIEW_OF = `${CALENDARS}/{calendar-id}/calendarView`;
const EVENT = "GET /me/events/{event-id}";
const SCHEDULE = "POST /me/calendar/getSchedule";
const ROW = [
  "subject",
  "start",
  "end",
  "isAllDay",
  "isCancelled",
  "location",
  "organizer",
  "responseStatus",
  "seriesMasterId",
];

export const eventId = idOf("From list_events: one occurrence's id, or its seriesId for them all.");
export const calendarId = text.describe("From list_calendars. Default: the main calendar.");

const shownIn = timeZone.optional().describe("The IANA zone for the result's times. Default: UTC.");
const window = {
  timeMin: z.string().describe("The start, with an offset: 2027-03-01T00:00-05:00."),
  timeMax: z.string().describe("The end, likewise."),
};

const row = z.object({
  id: text,
  subject: text,
  start: text,
  end: text,
  location: text,
  organizer: text,
  myResponse: text,
  cancelled: flag,
  seriesId: text,
});

export const eventRecord = row.extend({
  timeZone: text,
  attendees: z.array(z.object({ email: text, type: text, response: text })).optional(),
  recurrence: z.unknown().optional(),
  joinUrl: text,
  url: text,
  etag: text,
});

function rowOf(data: unknown): z.input<typeof row> {
  const allDay = flagAt(data, "isAllDay");
  return {
    id: textAt(data, "id"),
    subject: textAt(data, "subject"),
    start: timeAt(data, "start", allDay),
    end: timeAt(data, "end", allDay),
    location: textAt(data, "location.displayName"),
    organizer: displayed(valueAt(data, "organizer.emailAddress")) || undefined,
    myResponse: textAt(data, "responseStatus.response"),
    cancelled: flagAt(data, "isCancelled") || undefined,
    seriesId: textAt(data, "seriesMasterId"),
  };
}

export function eventOf(data: unknown): z.input<typeof eventRecord> {
  const attendees = recordsAt(data, "attendees").map((each) => ({
    email: textAt(each, "emailAddress.address"),
    type: textAt(each, "type"),
    response: textAt(each, "status.response"),
  }));
  return {
    ...rowOf(data),
    timeZone: textAt(data, "start.timeZone"),
    attendees: some(attendees),
    recurrence: valueAt(data, "recurrence") ?? undefined,
    joinUrl: textAt(data, "onlineMeeting.joinUrl"),
    url: textAt(data, "webLink"),
    etag: etagOf(data),
  };
}

const listCalendars = listTool({
  name: "list_calendars",
  description: "List the user's Outlook calendars, and whether each can be changed.",
  operations: [CALENDARS],
  input: z.object({}),
  item: z.object({ id: text, name: text, owner: text, isDefault: flag, canEdit: flag }),
  limit,
  run: ({ limit }, context) =>
    pageOf(context, { operation: CALENDARS, query: { $top: limit } }, (data) => ({
      id: textAt(data, "id"),
      name: textAt(data, "name"),
      owner: textAt(data, "owner.address"),
      isDefault: flagAt(data, "isDefaultCalendar"),
      canEdit: flagAt(data, "canEdit"),
    })),
});

const listEvents = listTool({
  name: "list_events",
  description:
    "List an Outlook calendar's events between two times, in order, with each occurrence of a series. It returns no notes or attendees.",
  operations: [VIEW, VIEW_OF],
  input: z.object({ ...window, calendarId, timeZone: shownIn }),
  item: row,
  limit,
  run({ calendarId, timeZone, limit, ...bounds }, context) {
    const { timeMin: startDateTime, timeMax: endDateTime } = windowOf(bounds);
    const place =
      calendarId === undefined
        ? { operation: VIEW }
        : { operation: VIEW_OF, params: { "calendar-id": calendarId } };
    const query = { startDateTime, endDateTime, $orderby: ["start/dateTime"], $select: ROW, $top: limit };
    return pageOf(context, { ...place, query, extras: { timeZone } }, rowOf);
  },
});

const getEvent = readTool({
  name: "get_event",
  description:
    "Get one Outlook event with its attendees and their answers, its Teams link and its notes as text.",
  operations: [EVENT],
  paged: true,
  input: z.object({ eventId, timeZone: shownIn }),
  output: eventRecord.extend({ body: text }),
  run: ({ eventId, timeZone }, context) =>
    inPages(context, "body", async () => {
      const { data } = await context.request({
        operation: EVENT,
        params: { "event-id": eventId },
        extras: { timeZone },
      });
      return { ...eventOf(data), body: textAt(data, "body.content") };
    }),
});

const getFreeBusy = readTool({
  name: "get_free_busy",
  description:
    "Find when people or rooms are busy in Outlook. It gives times only, never what the meetings are. An entry with an error is unknown, not free.",
  operations: [SCHEDULE],
  input: z.object({
    emails: z.array(z.string().min(3)).min(1).max(20).describe("Their addresses. The bound is ours."),
    ...window,
    timeZone: shownIn,
  }),
  output: z.object({
    schedules: z.array(
      z.object({
        email: text,
        busy: z.array(z.object({ start: text, end: text, status: text })).optional(),
        error: text,
      }),
    ),
  }),
  async run({ emails, timeZone, ...bounds }, context) {
    windowOf(bounds);
    const [startTime, endTime] = (["timeMin", "timeMax"] as const).map((name) =>
      clockOf(momentOf(name, bounds[name])),
    );
    const { data } = await context.request({
      operation: SCHEDULE,
      body: { schedules: emails, startTime, endTime },
      extras: { timeZone },
    });
    const schedules = listIn(data).map((each) => {
      const email = textAt(each, "scheduleId");
      if (each.error != null) return { email, error: textAt(each, "error.responseCode") ?? "unknown" };
      const busy = recordsAt(each, "scheduleItems")
        .filter(({ status }) => status !== "free")
        .map((item) => ({
          start: timeAt(item, "start"),
          end: timeAt(item, "end"),
          status: textAt(item, "status"),
        }));
      return { email, busy };
    });
    return { schedules };
  },
});

export const eventReads: NamedTool[] = [listCalendars, listEvents, getEvent, getFreeBusy];
