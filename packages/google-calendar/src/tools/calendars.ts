import { flagAt, isObject, listAt, listTool, type NamedTool, readTool, textAt, valueAt } from "@connecta/kit";
import { timeZone, windowOf } from "@connecta/kit/content";
import * as z from "zod";
import { text } from "./shapes.ts";

const LIST = "GET /users/me/calendarList";
const FREE_BUSY = "POST /freeBusy";

export const listCalendars: NamedTool = listTool({
  name: "list_calendars",
  description:
    "List the calendars that the user has added, with each one's time zone and the user's access. Colleagues' calendars that were never added are not listed.",
  operations: [LIST],
  input: z.object({}),
  item: z.object({
    id: text,
    name: text,
    timeZone: text,
    accessRole: text,
    isDefault: z.boolean().optional(),
  }),
  limit: { default: 50, max: 250, whose: "vendor" },
  async run({ limit }, context) {
    const { data, page } = await context.requestPage({ operation: LIST, query: { maxResults: limit } });
    const items = listAt(data, "items").map((entry) => ({
      id: textAt(entry, "id"),
      name: textAt(entry, "summaryOverride") ?? textAt(entry, "summary"),
      timeZone: textAt(entry, "timeZone"),
      accessRole: textAt(entry, "accessRole"),
      isDefault: flagAt(entry, "primary") || undefined,
    }));
    return { items, page };
  },
});

const availability = z.object({
  id: z.string(),
  busy: z.array(z.object({ start: text, end: text })).optional(),
  error: text,
});

/** Google gives an empty `busy` beside an error, which would read as free all day. */
function availabilityOf([id, entry]: [string, unknown]): z.input<typeof availability> {
  const [error] = listAt(entry, "errors");
  if (error !== undefined) return { id, error: textAt(error, "reason") ?? "unknown" };
  return {
    id,
    busy: listAt(entry, "busy").map((span) => ({ start: textAt(span, "start"), end: textAt(span, "end") })),
  };
}

export const getFreeBusy: NamedTool = readTool({
  name: "get_free_busy",
  description:
    "Get when people, groups or rooms are busy, to find a free time. It shows no event details. A calendar with an error is unknown, not free.",
  operations: [FREE_BUSY],
  input: z.object({
    calendarIds: z
      .array(z.string().min(1))
      .min(1)
      .max(50)
      .default(["primary"])
      .describe("Calendar ids or email addresses. The bound is Google's."),
    timeMin: z.string().describe("The start, with its offset."),
    timeMax: z.string().describe("The end, with its offset."),
    timeZone: timeZone.optional().describe("The IANA zone to show times in. Default: UTC."),
  }),
  output: z.object({ calendars: z.array(availability) }),
  async run({ calendarIds, timeZone, ...bounds }, context) {
    const body = { ...windowOf(bounds), timeZone, items: calendarIds.map((id) => ({ id })) };
    const { data } = await context.request({ operation: FREE_BUSY, body });
    const entriesAt = (path: string): [string, unknown][] => {
      const found = valueAt(data, path);
      return isObject(found) ? Object.entries(found) : [];
    };
    // A group's members are among the calendars, unless it could not be expanded.
    const failedGroups = entriesAt("groups").filter(([, group]) => listAt(group, "errors").length > 0);
    return { calendars: [...entriesAt("calendars"), ...failedGroups].map(availabilityOf) };
  },
});
