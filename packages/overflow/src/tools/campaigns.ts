import { loose, type NamedTool } from "@connecta/kit";
import * as z from "zod";
import { flag, id, number, plainList, text } from "./shapes.ts";

const includeArchived = z.boolean().optional().describe("Include archived ones.");

export const listCampaigns: NamedTool = plainList({
  name: "list_campaigns",
  description:
    "List campaigns, which are the funds that gifts go to. totalContributionValue cannot be limited to a period, and Overflow does not state its unit.",
  operation: "GET /campaigns",
  filters: {
    search: z.string().optional().describe("Text to look for."),
    parentCampaignId: id("Only this campaign's subcampaigns.").optional(),
    excludeInactive: z.boolean().optional().describe("Leave out inactive ones."),
    includeArchived,
  },
  item: z.object({
    id: text,
    name: text,
    status: text,
    startDate: text,
    endDate: text,
    subcampaigns: loose(z.array(z.object({ id: text, name: text }))),
    totalContributionCount: number,
    totalContributionValue: number,
  }),
  unitUnknown: true,
});

export const listLocations: NamedTool = plainList({
  name: "list_locations",
  description:
    "List the nonprofit's locations, or campuses, for the ids that other lists filter by. It has no addresses.",
  operation: "GET /locations",
  filters: { includeArchived },
  item: z.object({ id: text, name: text, isDefaultLocation: flag, archivedAt: text }),
});
