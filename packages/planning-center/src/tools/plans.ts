import { listTool, type NamedTool, readTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { type Resource, readOne, readPage, save } from "./json-api.ts";
import { period, periodQuery } from "./period.ts";
import { count, id, LIMIT, personId, text, words } from "./shapes.ts";

const TYPES = "GET /services/v2/service_types";
const PLANS = `${TYPES}/{service_type_id}/plans`;
const PLAN = `${PLANS}/{plan_id}`;
const ITEMS = `${PLAN}/items`;
const MEMBERS = `${PLAN}/team_members`;
const SCHEDULE = MEMBERS.replace("GET", "POST");

const serviceTypeId = id("The service type's id, from list_service_types.");
const planId = id("The plan's id, from list_plans.");

const serviceType = z.object({ id: text, name: text, frequency: text, archived_at: text });
const plan = z.object({
  id: text,
  title: text,
  series_title: text,
  dates: text,
  sort_date: text,
  plan_people_count: count,
  needed_positions_count: count,
});
const item = z.object({
  id: text,
  title: text,
  item_type: text,
  length: count,
  key_name: text,
  song_id: text,
});
const member = z.object({
  id: text,
  person_id: text,
  name: text,
  team: text,
  team_position_name: text,
  status: text,
  decline_reason: text,
});
const wholePlan = plan.extend({
  service_type_id: text,
  total_length: count,
  planning_center_url: text,
  times: z.array(z.object({ name: text, time_type: text, starts_at: text, ends_at: text })),
  items: z.array(item),
  teamMembers: z.array(member),
});

const memberOf = (record: Resource): z.output<typeof member> =>
  member.parse({ ...record.values, person_id: record.idOf("person"), team: record.one("team").name });

const listServiceTypes = listTool({
  name: "list_service_types",
  description: "List the kinds of service that the church plans, such as Sunday morning. It lists no plans.",
  operations: [TYPES],
  input: z.object({ name: words("Only the service type with this name.").optional() }),
  item: serviceType,
  limit: LIMIT,
  run: ({ name, limit }, context) =>
    readPage(
      context,
      { operation: TYPES, query: { where: { name }, order: "sequence" } },
      limit,
      ({ values }) => serviceType.parse(values),
    ),
});

const listPlans = listTool({
  name: "list_plans",
  description:
    "List one service type's plans (from list_service_types): upcoming ones by default, the soonest first. It shows no songs or people; get_plan does.",
  operations: [PLANS],
  input: z
    .object({
      serviceTypeId,
      when: z
        .enum(["future", "past", "no_dates", "all"])
        .optional()
        .describe("Default future. past lists the latest first."),
      ...period,
    })
    .refine(({ when, after, before }) => !when || !(after || before), {
      path: ["when"],
      message: "cannot go with after or before",
    }),
  item: plan,
  limit: LIMIT,
  run({ serviceTypeId: service_type_id, when = "future", limit, ...dates }, context) {
    const query = {
      ...periodQuery(dates, when === "all" ? [] : [when]),
      order: when === "past" ? "-sort_date" : "sort_date",
    };
    const call = { operation: PLANS, params: { service_type_id }, query };
    return readPage(context, call, limit, ({ values }) => plan.parse(values));
  },
});

const getPlan = readTool({
  name: "get_plan",
  description:
    "Get a service's plan (from list_plans) with its times, order of items and songs, and who is serving. Lengths are seconds. It returns at most 100 items and 100 team members, and no attachments.",
  operations: [PLAN, ITEMS, MEMBERS],
  input: z.object({ serviceTypeId, planId }),
  output: wholePlan,
  async run({ serviceTypeId: service_type_id, planId: plan_id }, context) {
    const params = { service_type_id, plan_id };
    const [record, items, members] = await Promise.all([
      readOne(context, { operation: PLAN, params, query: { include: ["plan_times"] } }),
      readPage(context, { operation: ITEMS, params }, LIMIT.max, (one) =>
        item.parse({ ...one.values, song_id: one.idOf("song") }),
      ),
      readPage(context, { operation: MEMBERS, params, query: { include: ["team"] } }, LIMIT.max, memberOf),
    ]);
    if (items.page.hasMore) context.cut("items[]");
    if (members.page.hasMore) context.cut("teamMembers[]");
    return wholePlan.parse({
      ...record.values,
      service_type_id,
      times: record.all("plan_times").map(({ values }) => values),
      items: items.items,
      teamMembers: members.items,
    });
  },
});

const schedulePlanPerson = writeTool({
  name: "schedule_plan_person",
  description:
    "Schedule a person to serve in one position of a plan. It does not check their blockout dates or send them the request.",
  operations: [SCHEDULE],
  additive: true,
  input: z.object({
    serviceTypeId,
    planId,
    personId,
    teamId: id("The team's id, from list_teams."),
    position: words("One of the team's positions, by name."),
    status: z.enum(["U", "C", "D"]).optional().describe("Unconfirmed, confirmed or declined."),
    prepareNotification: z.boolean().optional().describe("Queue the request for a scheduler to send."),
  }),
  output: member,
  async run(args, context) {
    const params = { service_type_id: args.serviceTypeId, plan_id: args.planId };
    const attributes = {
      person_id: args.personId,
      team_id: args.teamId,
      team_position_name: args.position,
      status: args.status,
      prepare_notification: args.prepareNotification,
    };
    const call = { operation: SCHEDULE, params, query: { include: ["team"] } };
    return memberOf(await save(context, call, { type: "PlanPerson", attributes }));
  },
});

export const planTools: NamedTool[] = [listServiceTypes, listPlans, getPlan, schedulePlanPerson];
