import {
  isObject,
  listTool,
  loose,
  type NamedTool,
  readTool,
  recordsAt,
  recordsOf,
  valueAt,
  writeTool,
} from "@connecta/kit";
import * as z from "zod";
import { MAX_PEOPLE } from "../paging.ts";
import { fieldsJson, profileValues } from "./profile-values.ts";
import { id, pick, text } from "./shapes.ts";

const named = z.object({ id: text, firstName: text, lastName: text, nickName: text });
const person = named.extend({
  details: loose(z.record(z.string(), z.unknown())),
  family: loose(z.array(z.object({ personId: text, role: text, firstName: text, lastName: text }))),
});
const written = named.extend({ ok: z.literal(true).optional() });

const namesOf = (row: unknown): z.output<typeof named> =>
  pick(row, { id: "id", firstName: "first_name", lastName: "last_name", nickName: "nick_name" });

/** Most of a profile is blank. */
function withoutBlanks(value: unknown): unknown {
  if (value === null || value === "") return undefined;
  if (typeof value !== "object") return value;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, withoutBlanks(item)])
    .filter(([, item]) => item !== undefined);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function personOf(row: unknown): z.output<typeof person> {
  const details = withoutBlanks(valueAt(row, "details"));
  const family = recordsAt(row, "family").map((member) =>
    pick(member, {
      personId: "person_id",
      role: "role_name",
      firstName: "details.first_name",
      lastName: "details.last_name",
    }),
  );
  return {
    ...namesOf(row),
    details: isObject(details) ? details : undefined,
    family: family.length > 0 ? family : undefined,
  };
}

/** Breeze answers with the person, a list of one, or a bare acknowledgement, from which no id is made up. */
function acknowledged(data: unknown): z.output<typeof written> {
  const record = namesOf([data].flat()[0]);
  return record.id === undefined ? { ok: true } : record;
}

export const listPeople: NamedTool = listTool({
  name: "list_people",
  description:
    "List people's ids and names, all or those that match profile fields. It has no search by name, and gives contact details only when asked.",
  operations: ["GET /people"],
  input: z.object({
    filter: z
      .record(z.string(), z.union([z.string(), z.array(id("An option's id.")).min(1)]))
      .optional()
      .describe("Field ids from list_profile_fields, each with the text or the option ids to match."),
    includeDetails: z
      .boolean()
      .optional()
      .describe("Add each profile, keyed by field id. This is slow and large."),
  }),
  item: person,
  limit: { default: 100, max: MAX_PEOPLE, whose: "ours" },
  async run({ filter, includeDetails: details, limit }, context) {
    const joined = Object.entries(filter ?? {}).map(([field, wanted]) => [field, [wanted].flat().join("-")]);
    const filter_json = joined.length > 0 ? JSON.stringify(Object.fromEntries(joined)) : undefined;
    const { data, page } = await context.requestPage({
      operation: "GET /people",
      query: { limit, details, filter_json },
    });
    return { items: recordsOf(data, "Breeze").map(details ? personOf : namesOf), page };
  },
});

export const getPerson: NamedTool = readTool({
  name: "get_person",
  description: "Get a person's profile, keyed by field id, and family. It holds no giving or attendance.",
  operations: ["GET /people/{person_id}"],
  input: z.object({
    personId: id("The person, from list_people."),
    includeDetails: z.boolean().optional().describe("false returns the name alone."),
  }),
  output: person,
  async run({ personId, includeDetails: details }, context) {
    const { data } = await context.request({
      operation: "GET /people/{person_id}",
      params: { person_id: personId },
      query: { details },
    });
    return personOf([data].flat()[0]);
  },
});

export const addPerson: NamedTool = writeTool({
  name: "add_person",
  description:
    "Add a person, with profile values if given. It does not look for a duplicate: check list_people first.",
  operations: ["GET /people/add"],
  additive: true,
  input: z.object({
    firstName: z.string().trim().min(1).describe("The first name."),
    lastName: z.string().trim().min(1).describe("The last name."),
    values: profileValues.optional().describe("Profile values to set."),
  }),
  output: written,
  async run({ firstName: first, lastName: last, values }, context) {
    const query = { first, last, fields_json: values && fieldsJson(values) };
    return acknowledged((await context.request({ operation: "GET /people/add", query })).data);
  },
});

export const updatePerson: NamedTool = writeTool({
  name: "update_person",
  description: "Set some of a person's profile values. Each replaces the old one, and the other fields stay.",
  operations: ["GET /people/update"],
  input: z.object({
    personId: id("The person, from list_people."),
    values: profileValues.describe("Profile values to set."),
  }),
  output: written,
  async run({ personId, values }, context) {
    const query = { person_id: personId, fields_json: fieldsJson(values, personId) };
    return acknowledged((await context.request({ operation: "GET /people/update", query })).data);
  },
});
