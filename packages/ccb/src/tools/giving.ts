import { invalidArgs, type NamedTool, readTool, recordsOf, requireOne } from "@connecta/kit";
import { isoDay } from "@connecta/kit/content";
import * as z from "zod";
import { familyId, individualId } from "./people.ts";
import { integer, project, text } from "./shapes.ts";

const OF_INDIVIDUAL = "GET /individuals/{id}/metrics/giving";
const OF_FAMILY = "GET /families/{id}/metrics/giving";

const month = z.object({ start: text, count: integer });

export const getGivingMetrics: NamedTool = readTool({
  name: "get_giving_metrics",
  description:
    "Count one person's or one family's gifts by month, over at most 12 months. It has no amounts: CCB's API does not list gifts.",
  operations: [OF_INDIVIDUAL, OF_FAMILY],
  input: z.object({
    individualId: individualId.optional().describe("From list_individuals. Give this or familyId."),
    familyId: familyId.optional().describe("From list_families."),
    start: isoDay.optional().describe("The first day, as YYYY-MM-DD."),
    end: isoDay.optional().describe("The last day, as YYYY-MM-DD."),
  }),
  output: z.object({ months: z.array(month) }),
  async run({ individualId, familyId, start, end }, context) {
    requireOne({ individualId, familyId });
    const id = (individualId ?? familyId) as number;
    if (start && end && (end < start || end > `${Number(start.slice(0, 4)) + 1}${start.slice(4)}`))
      throw invalidArgs("end must be on or after start, and at most 12 months later.");
    const operation = individualId ? OF_INDIVIDUAL : OF_FAMILY;
    const { data } = await context.request({ operation, params: { id }, query: { start, end } });
    return { months: recordsOf(data, "CCB").map((row) => project(month, row, { start: ["start", "date"] })) };
  },
});
