import { listTool, type NamedTool } from "@connecta/kit";
import * as z from "zod";
import { readPage } from "./json-api.ts";
import { period, periodQuery } from "./period.ts";
import { id, LIMIT, personId, text, words } from "./shapes.ts";

const TEAMS = "GET /services/v2/teams";
const SCHEDULES = "GET /services/v2/people/{person_id}/schedules";

const team = z.object({
  id: text,
  name: text,
  service_type_id: text,
  positions: z.array(text),
  archived_at: text,
});
const schedule = z.object({
  id: text,
  dates: text,
  service_type_name: text,
  team_name: text,
  team_position_name: text,
  status: text,
  service_type_id: text,
  plan_id: text,
});

const listTeams = listTool({
  name: "list_teams",
  description:
    "List the volunteer teams in Services, with the names of their positions. It lists no members.",
  operations: [TEAMS],
  input: z.object({
    serviceTypeId: id("Only this service type's teams.").optional(),
    name: words("Only teams with this name.").optional(),
  }),
  item: team,
  limit: LIMIT,
  run({ serviceTypeId, name, limit }, context) {
    const query = {
      where: { name, service_type_id: serviceTypeId },
      order: "name",
      include: ["team_positions"],
    };
    return readPage(context, { operation: TEAMS, query }, limit, (record) =>
      team.parse({
        ...record.values,
        service_type_id: record.idOf("service_type"),
        positions: record.all("team_positions").flatMap(({ values }) => text.parse(values.name) ?? []),
      }),
    );
  },
});

const listPersonSchedules = listTool({
  name: "list_person_schedules",
  description:
    "List when a person is scheduled to serve: from now on, unless dates are given. It lists no blockout dates.",
  operations: [SCHEDULES],
  input: z.object({ personId, ...period }),
  item: schedule,
  limit: LIMIT,
  run({ personId: person_id, limit, ...dates }, context) {
    const query = { ...periodQuery(dates, ["future"]), order: "starts_at" };
    return readPage(context, { operation: SCHEDULES, params: { person_id }, query }, limit, (record) =>
      schedule.parse({
        ...record.values,
        service_type_id: record.idOf("service_type"),
        plan_id: record.idOf("plan"),
      }),
    );
  },
});

export const teamTools: NamedTool[] = [listTeams, listPersonSchedules];
