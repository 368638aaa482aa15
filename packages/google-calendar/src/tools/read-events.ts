import { flagAt, listAt, listTool, type NamedTool, readTool, textAt } from "@connecta/kit";
import { timeZone, windowOf } from "@connecta/kit/content";
import * as z from "zod";
import { calendarId, eventId, eventRecord, eventRow, recordOf, rowOf, text } from "./shapes.ts";

const LIST = "GET /calendars/{calendarId}/events";
const GET = "GET /calendars/{calendarId}/events/{eventId}";

const shownIn = timeZone.optional().describe("The IANA zone to show times in. Default: the calendar's.");

export const listEvents: NamedTool = listTool({
  name: "list_events",
  description:
    "List or search a calendar's events and meetings by start time, with each occurrence of a series. It starts at the oldest unless timeMin is set, and leaves out guests and descriptions.",
  operations: [LIST],
  input: z.object({
    calendarId,
    timeMin: text.describe("Only events that end after this time, with its offset."),
    timeMax: text.describe("Only events that start before this time, with its offset."),
    query: text.describe("Words to find in titles, descriptions, places and guests."),
    timeZone: shownIn,
    series: z.boolean().optional().describe("Return each series once, with its rule, in no set order."),
  }),
  item: eventRow,
  beside: { calendarTimeZone: text },
  limit: { default: 25, max: 250, whose: "ours" },
  async run({ calendarId, query, timeZone, series, limit, ...bounds }, context) {
    const expansion = series ? undefined : { singleEvents: true, orderBy: "startTime" };
    const { data, page } = await context.requestPage({
      operation: LIST,
      params: { calendarId },
      query: { ...windowOf(bounds), ...expansion, q: query, timeZone, maxResults: limit },
    });
    return { items: listAt(data, "items").map(rowOf), page, calendarTimeZone: textAt(data, "timeZone") };
  },
});

export const getEvent: NamedTool = readTool({
  name: "get_event",
  description:
    "Get one event or series with its description, guests and their responses. It returns no meeting passcode.",
  operations: [GET],
  input: z.object({ calendarId, eventId, timeZone: shownIn }),
  output: eventRecord,
  async run({ timeZone, ...params }, context) {
    const { data } = await context.request({ operation: GET, params, query: { timeZone } });
    if (flagAt(data, "attendeesOmitted")) context.cut("attendees[]");
    return recordOf(data);
  },
});
