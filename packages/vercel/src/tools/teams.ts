import { listTool, type NamedTool, recordsOf, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { number, text } from "./shapes.ts";

const team = z.object({ id: text, slug: text, name: text, role: text, createdAt: number });

export const listTeams: NamedTool = listTool({
  name: "list_teams",
  description:
    "List the teams that the token can reach, with the id or slug that other calls take. It lists no members, and the default team does not filter it.",
  operations: ["GET /v2/teams"],
  input: z.object({}),
  item: team,
  limit: { default: 20, max: 100, whose: "ours" },
  async run({ limit }, context) {
    const { data, page } = await context.requestPage({ operation: "GET /v2/teams", query: { limit } });
    const items = recordsOf(valueAt(data, "teams"), "Vercel").map((row) =>
      team.parse({ ...row, role: textAt(row, "membership.role") }),
    );
    return { items, page };
  },
});
