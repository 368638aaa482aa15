import { flagAt, listAt, textAt } from "@connecta/kit";
import * as z from "zod";

export const calendarId = z
  .string()
  .min(1)
  .default("primary")
  .describe("From list_calendars. Default: the user's own.");
export const eventId = z
  .string()
  .min(1)
  .describe("An occurrence's id for that one, or its seriesId for the series.");

export const text = z.string().optional();

export const eventRow = z.object({
  id: text,
  summary: text,
  start: text,
  end: text,
  allDay: z.boolean().optional(),
  timeZone: text,
  status: text,
  location: text,
  organizer: text,
  myResponse: text,
  recurrence: z.array(z.string()).optional(),
  seriesId: text,
});

export const eventRecord = eventRow.extend({
  description: text,
  originalStart: text,
  attendees: z
    .array(z.object({ email: text, name: text, response: text, optional: z.boolean().optional() }))
    .optional(),
  joinUrl: text,
  url: text,
});

const timeAt = (event: unknown, path: string): string | undefined =>
  textAt(event, `${path}.dateTime`) ?? textAt(event, `${path}.date`);

export function rowOf(event: unknown): z.input<typeof eventRow> {
  const recurrence = listAt(event, "recurrence").map(String);
  const self = listAt(event, "attendees").find((guest) => flagAt(guest, "self"));
  return {
    id: textAt(event, "id"),
    summary: textAt(event, "summary"),
    start: timeAt(event, "start"),
    end: timeAt(event, "end"),
    allDay: textAt(event, "start.date") !== undefined || undefined,
    timeZone: textAt(event, "start.timeZone"),
    status: textAt(event, "status"),
    location: textAt(event, "location"),
    organizer: textAt(event, "organizer.email"),
    myResponse: textAt(self, "responseStatus"),
    recurrence: recurrence.length > 0 ? recurrence : undefined,
    seriesId: textAt(event, "recurringEventId"),
  };
}

export function recordOf(event: unknown): z.input<typeof eventRecord> {
  const attendees = listAt(event, "attendees").map((guest) => ({
    email: textAt(guest, "email"),
    name: textAt(guest, "displayName"),
    response: textAt(guest, "responseStatus"),
    optional: flagAt(guest, "optional") || undefined,
  }));
  return {
    ...rowOf(event),
    description: textAt(event, "description"),
    originalStart: timeAt(event, "originalStartTime"),
    attendees: attendees.length > 0 ? attendees : undefined,
    joinUrl: textAt(event, "hangoutLink"),
    url: textAt(event, "htmlLink"),
  };
}
