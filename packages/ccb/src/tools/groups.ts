import type { NamedTool } from "@connecta/kit";
import * as z from "zod";
import { individualId } from "./people.ts";
import { address, flag, idOf, integer, projectedList, projectedRecord, text } from "./shapes.ts";

const groupId = idOf("From list_groups.");

const group = z.object({
  id: integer,
  name: text,
  type: text,
  leader: text,
  leaderId: integer,
  campusId: integer,
  inactive: flag,
});
const GROUP = { type: "group_type.name", leader: "main_leader.name", leaderId: "main_leader.id" };

export function groupTools(size: number): NamedTool[] {
  return [
    projectedList(size, {
      name: "list_groups",
      description: "Find groups by name or campus, each with its type and main leader. It lists no members.",
      operation: "GET /groups",
      input: z.object({
        name: z.string().min(1).optional().describe("Part of the group's name."),
        campusIds: z.array(z.int().min(1)).min(1).optional().describe("Only groups at these campuses."),
      }),
      request: ({ name, campusIds }) => ({ query: { name, campus_ids: campusIds } }),
      record: group,
      from: GROUP,
    }),
    projectedRecord({
      name: "get_group",
      description: "Get one group: its leader, size, and when and where it meets. It lists no members.",
      operation: "GET /groups/{id}",
      input: z.object({ groupId }),
      request: ({ groupId: id }) => ({ params: { id } }),
      record: group.extend({
        description: text,
        memberCount: integer,
        meetDay: text,
        meetTime: text,
        address,
        membershipType: text,
        childcare: flag,
        full: flag,
      }),
      from: { ...GROUP, meetDay: "meet_day.name", meetTime: "meet_time.name" },
    }),
    projectedList(size, {
      name: "list_group_members",
      description: "List the people in one group, with each one's role and email.",
      operation: "GET /groups/{id}/members",
      input: z.object({
        groupId,
        name: z.string().min(1).optional().describe("Part of a person's name."),
        status: z.enum(["all", "leader", "member"]).optional().describe("Only leaders, or only members."),
      }),
      request: ({ groupId: id, name, status }) => ({ params: { id }, query: { name, status } }),
      record: z.object({ individualId: integer, name: text, email: text, status: text, dateAdded: text }),
      from: { name: "individual.name", email: "individual.email" },
    }),
    projectedList(size, {
      name: "list_individual_groups",
      description:
        "List the groups that one person is in, with their role in each. Groups that they have left are not listed.",
      operation: "GET /individuals/{id}/groups",
      input: z.object({ individualId }),
      request: ({ individualId: id }) => ({ params: { id } }),
      record: z.object({ groupId: integer, name: text, type: text, status: text, dateAdded: text }),
      from: { name: "group.name", type: "group.group_type.name" },
    }),
  ];
}
