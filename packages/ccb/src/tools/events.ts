import type { Call, NamedTool } from "@connecta/kit";
import * as z from "zod";
import { address, flag, idOf, integer, projectedList, projectedRecord, text } from "./shapes.ts";

const eventId = idOf("From list_events.");

const oneOccurrence = z.object({
  eventId,
  occurrence: z
    .string()
    .regex(/^[12]\d{3}-?(?:0[1-9]|1[0-2])-?(?:0[1-9]|[12]\d|3[01])$/)
    .describe("The occurrence's date, as YYYYMMDD or YYYY-MM-DD."),
});

function atOccurrence({ eventId: id, occurrence }: z.output<typeof oneOccurrence>): Pick<Call, "params"> {
  return { params: { id, occurrence: occurrence.replaceAll("-", "") } };
}

export function eventTools(size: number): NamedTool[] {
  return [
    projectedList(size, {
      name: "list_events",
      description:
        "List events by name or time, one row for each occurrence. It takes no dates; GET /calendar does.",
      operation: "GET /events",
      input: z.object({
        name: z.string().min(1).optional().describe("Part of the event's name."),
        range: z
          .enum(["ALL", "PAST", "CURRENT", "FUTURE"])
          .optional()
          .describe("Which occurrences, relative to now."),
      }),
      request: ({ name, range }) => ({ query: { name, range_type: range } }),
      record: z.object({
        eventId: integer,
        occurrence: text,
        name: text,
        start: text,
        end: text,
        group: text,
        campusId: integer,
      }),
      from: { name: "event.name", group: "event.group.name", campusId: "event.campus_id" },
    }),
    projectedRecord({
      name: "get_event",
      description: "Get one event: its times, place, group, owner and next occurrence. It has no attendance.",
      operation: "GET /events/{id}",
      input: z.object({ eventId }),
      request: ({ eventId: id }) => ({ params: { id } }),
      record: z.object({
        id: integer,
        name: text,
        description: text,
        start: text,
        end: text,
        recurs: flag,
        nextOccurrence: text,
        address,
        groupId: integer,
        group: text,
        owner: text,
        campusId: integer,
      }),
      from: {
        nextOccurrence: "next_occurrence.occurrence",
        groupId: "group.id",
        group: "group.name",
        owner: "owner.name",
      },
    }),
    projectedRecord({
      name: "get_event_attendance",
      description:
        "Get the head count and report of one occurrence of an event. It names no one; list_event_attendees does.",
      operation: "GET /events/{id}/attendance/{occurrence}",
      input: oneOccurrence,
      request: atOccurrence,
      record: z.object({
        eventId: integer,
        start: text,
        status: text,
        totalAttendance: integer,
        visitors: integer,
        topic: text,
        notes: text,
        prayerRequests: text,
      }),
    }),
    projectedList(size, {
      name: "list_event_attendees",
      description:
        "List the people marked present at one occurrence of an event. Visitors who were only counted are not listed.",
      operation: "GET /events/{id}/attendance/{occurrence}/attendees",
      input: oneOccurrence,
      request: atOccurrence,
      record: z.object({ individualId: integer, name: text, email: text, familyId: integer }),
      from: { name: "individual.name", email: "individual.email", familyId: "individual.family_id" },
    }),
  ];
}
