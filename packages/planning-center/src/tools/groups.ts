import { listTool, type NamedTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { type Resource, readPage, save } from "./json-api.ts";
import { count, id, LIMIT, moment, personId, text, words } from "./shapes.ts";

const GROUPS = "GET /groups/v2/groups";
const MEMBERS = "GET /groups/v2/groups/{group_id}/memberships";
const ADD = "POST /groups/v2/groups/{group_id}/memberships";

const groupId = id("The group's id, from list_groups.");
const role = z.enum(["member", "leader"]).optional();
const group = z.object({
  id: text,
  name: text,
  group_type: text,
  schedule: text,
  memberships_count: count,
  archived_at: text,
});
const membership = z.object({
  id: text,
  person_id: text,
  first_name: text,
  last_name: text,
  role: text,
  joined_at: text,
});

function membershipOf(record: Resource): z.output<typeof membership> {
  const { first_name, last_name } = record.one("person");
  return membership.parse({ ...record.values, person_id: record.idOf("person"), first_name, last_name });
}

const listGroups = listTool({
  name: "list_groups",
  description:
    "List small groups, with each one's type, meeting schedule and size. It lists no members or events.",
  operations: [GROUPS],
  input: z.object({ name: words("Only groups with this name.").optional() }),
  item: group,
  limit: LIMIT,
  run({ name, limit }, context) {
    const query = { where: { name }, order: "name", include: ["group_type"] };
    return readPage(context, { operation: GROUPS, query }, limit, (record) =>
      group.parse({ ...record.values, group_type: record.one("group_type").name }),
    );
  },
});

const listGroupMemberships = listTool({
  name: "list_group_memberships",
  description: "List a group's members and leaders by name. It shows no contact details or requests to join.",
  operations: [MEMBERS],
  input: z.object({ groupId, role: role.describe("Only people in this role.") }),
  item: membership,
  limit: LIMIT,
  run({ groupId: group_id, limit, ...where }, context) {
    const query = { where, order: "last_name", include: ["person"] };
    return readPage(context, { operation: MEMBERS, params: { group_id }, query }, limit, membershipOf);
  },
});

const addGroupMember = writeTool({
  name: "add_group_member",
  description:
    "Add a person to a group. It does not create the person, or change the role of someone already in it.",
  operations: [ADD],
  additive: true,
  input: z.object({
    groupId,
    personId,
    role: role.describe("Default member."),
    joinedAt: moment("When they joined.").optional(),
  }),
  output: membership,
  async run(args, context) {
    const call = { operation: ADD, params: { group_id: args.groupId }, query: { include: ["person"] } };
    const attributes = { person_id: args.personId, role: args.role ?? "member", joined_at: args.joinedAt };
    return membershipOf(await save(context, call, { type: "Membership", attributes }));
  },
});

export const groupTools: NamedTool[] = [listGroups, listGroupMemberships, addGroupMember];
