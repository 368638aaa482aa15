import {
  type JsonObject,
  listTool,
  loose,
  type NamedTool,
  type OperationKey,
  recordOf,
  recordsOf,
} from "@connecta/kit";
import * as z from "zod";
import { TOTALS_SEARCH } from "../paging.ts";
import { flag, integer, pageLimit, project, text } from "./shapes.ts";

const DOMAINS = [
  "assignments",
  "categories",
  "department_detail",
  "groups",
  "individual_event_attendance",
  "individual_groups",
  "individuals",
  "organizers",
  "positions",
  "schedules",
  "schedules_totals",
  "scheduling_files",
  "scheduling_individuals",
  "songs",
  "volunteers",
] as const;

const COUNTS = [
  ...["needed", "still_needed", "filling", "accepted", "declined", "pending", "checked_in"],
  ...["leaders", "total_leaders", "members", "total_members", "visitors", "children"],
];

const row = z.object({
  id: integer,
  name: text,
  individualId: integer,
  groupId: integer,
  status: text,
  active: flag,
  campusId: integer,
  familyId: integer,
  membershipTypeId: integer,
  email: text,
  counts: loose(z.record(z.string(), z.number())),
});

/** Each domain has its own names for the same few things. */
const SOURCES = {
  id: ["id", "song_id", "doc_id"],
  name: ["name", "title", "label", "group_name", "individual.name", "organizer.name"],
  individualId: ["individual_id", "individual.id", "organizer.id"],
  status: ["status.name", "status"],
  campusId: ["campus_id", "campus.id"],
};

const operationOf = (domain: string): OperationKey => `POST /search/${domain}/results`;

function rowOf(found: JsonObject): z.output<typeof row> {
  const counts = COUNTS.flatMap((key) => (typeof found[key] === "number" ? [[key, found[key]]] : []));
  return project(
    row,
    { ...found, counts: counts.length > 0 ? Object.fromEntries(counts) : undefined },
    SOURCES,
  );
}

export function searchRecords(size: number): NamedTool {
  const open = z.record(z.string(), z.unknown());
  return listTool({
    name: "search_records",
    description:
      "Run one of CCB's advanced searches, over people, groups, attendance, serving or songs. Rows are short; the read hatch returns whole ones. It does not search gifts.",
    operations: DOMAINS.map(operationOf),
    input: z.object({
      domain: z.enum(DOMAINS).describe("What to search."),
      body: z
        .object({
          configuration: open.optional().describe("columns, and order_by: [{column, direction}]."),
          filters: z
            .union([open, z.array(open)])
            .optional()
            .describe("The conditions, in CCB's own form. See the guide."),
        })
        .optional()
        .describe("The search, as CCB takes it."),
    }),
    item: row,
    limit: pageLimit(size),
    async run({ domain, body = {}, limit }, context) {
      const operation = operationOf(domain);
      if (operation.endsWith(TOTALS_SEARCH)) {
        const { data } = await context.request({ operation, body });
        return { items: [rowOf(recordOf(data, "CCB"))], page: context.page(undefined) };
      }
      const { data, page } = await context.requestPage({ operation, body, query: { per_page: limit } });
      return { items: recordsOf(data, "CCB").map(rowOf), page };
    },
  });
}
