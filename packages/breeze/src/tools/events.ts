import { listTool, type NamedTool, recordsOf } from "@connecta/kit";
import * as z from "zod";
import { day, id, LOCAL_LIMIT, pick, text } from "./shapes.ts";

export const listEvents: NamedTool = listTool({
  name: "list_events",
  description:
    "List event occurrences between two dates. Breeze cannot continue this list: when truncated has items[], narrow the dates.",
  operations: ["GET /events"],
  input: z.object({
    start: day("The first day"),
    end: day("The last day"),
    categoryId: id("Only this calendar's events.").optional(),
  }),
  item: z.object({
    instanceId: text,
    seriesId: text,
    name: text,
    startsAt: text,
    endsAt: text,
    categoryId: text,
  }),
  limit: { default: 100, max: 1000, whose: "ours" },
  async run({ start, end, categoryId, limit }, context) {
    const query = { start, end, category_id: categoryId, limit };
    const rows = recordsOf((await context.request({ operation: "GET /events", query })).data, "Breeze");
    if (rows.length >= limit) context.cut("items[]");
    const items = rows.slice(0, limit).map((row) =>
      pick(row, {
        instanceId: "id",
        seriesId: "event_id",
        name: "name",
        startsAt: "start_datetime",
        endsAt: "end_datetime",
        categoryId: "category_id",
      }),
    );
    return { items, page: { hasMore: false } };
  },
});

export const listAttendance: NamedTool = listTool({
  name: "list_attendance",
  description: "List who checked in to one occurrence of an event. Anonymous headcounts are left out.",
  operations: ["GET /events/attendance/list"],
  input: z.object({
    instanceId: id("The occurrence, from list_events."),
    includeNames: z.boolean().optional().describe("Add each person's name."),
  }),
  item: z.object({ personId: text, firstName: text, lastName: text, checkedInAt: text, checkedOutAt: text }),
  limit: LOCAL_LIMIT,
  async run({ instanceId, includeNames, limit }, context) {
    const { data } = await context.request({
      operation: "GET /events/attendance/list",
      query: { instance_id: instanceId, type: "person", details: includeNames ? "true" : undefined },
    });
    const rows = recordsOf(data, "Breeze").map((row) =>
      pick(row, {
        personId: "person_id",
        firstName: "details.first_name",
        lastName: "details.last_name",
        checkedInAt: "created_on",
        checkedOutAt: "check_out",
      }),
    );
    return context.localPage(rows, limit);
  },
});
