import { type JsonObject, listTool, type NamedTool, readTool, writeTool } from "@connecta/kit";
import * as z from "zod";
import { type Resource, readOne, readPage, save } from "./json-api.ts";
import { count, day, flag, id, LIMIT, personId, text, words } from "./shapes.ts";

const ME = "GET /people/v2/me";
const SEARCH = "GET /people/v2/people";
const GET = "GET /people/v2/people/{person_id}";
const CREATE = "POST /people/v2/people";
const UPDATE = "PATCH /people/v2/people/{person_id}";

const basics = { id: text, name: text, status: text, membership: text, child: flag };
const summary = z.object({ ...basics, email: text, phone: text });
const profile = z.object({
  ...basics,
  first_name: text,
  last_name: text,
  nickname: text,
  gender: text,
  birthdate: text,
  anniversary: text,
  grade: count,
});
const contact = { id: text, location: text, primary: flag };
const address = { street_line_1: text, street_line_2: text, city: text, state: text, zip: text };
const whole = profile.extend({
  campus: text,
  emails: z.array(z.object({ ...contact, address: text })),
  phone_numbers: z.array(z.object({ ...contact, number: text })),
  addresses: z.array(z.object({ ...contact, ...address })),
  households: z.array(z.object({ id: text, name: text })),
});
const me = z.object({ id: text, name: text, site_administrator: flag, church: text, time_zone: text });

function primaryOf(person: Resource, relationship: string): JsonObject | undefined {
  const all = person.all(relationship).map(({ values }) => values);
  return all.find(({ primary }) => primary === true) ?? all[0];
}

const getMe = readTool({
  name: "get_me",
  description:
    "Get the person whose token this is, with their church and its time zone. It lists no permissions by product.",
  operations: [ME],
  input: z.object({}),
  output: me,
  async run(_args, context) {
    const person = await readOne(context, { operation: ME, query: { include: ["organization"] } });
    const { name, time_zone } = person.one("organization");
    return me.parse({ ...person.values, church: name, time_zone });
  },
});

const searchPeople = listTool({
  name: "search_people",
  description:
    "Find people by name, email or phone number, with each one's main email and phone. It searches no notes or custom fields.",
  operations: [SEARCH],
  input: z.object({
    query: words("A name, email address or phone number. Leave it out to list everyone.").optional(),
    status: z.enum(["active", "inactive"]).optional().describe("Only people with this status."),
    membership: words("Only this membership type, as the church spells it.").optional(),
    child: z.boolean().optional().describe("Only children, or only adults."),
    campusId: id("Only people whose main campus this is.").optional(),
  }),
  item: summary,
  limit: LIMIT,
  run({ query, campusId, limit, ...same }, context) {
    const where = { ...same, search_name_or_email_or_phone_number: query, primary_campus_id: campusId };
    const call = { operation: SEARCH, query: { where, include: ["emails", "phone_numbers"] } };
    return readPage(context, call, limit, (person) =>
      summary.parse({
        ...person.values,
        email: primaryOf(person, "emails")?.address,
        phone: primaryOf(person, "phone_numbers")?.number,
      }),
    );
  },
});

const getPerson = readTool({
  name: "get_person",
  description:
    "Get a person's profile with their emails, phone numbers, addresses and households. Notes and custom fields have their own tools; medical notes are withheld.",
  operations: [GET],
  input: z.object({ personId }),
  output: whole,
  async run(args, context) {
    const lists = ["emails", "phone_numbers", "addresses", "households"];
    const person = await readOne(context, {
      operation: GET,
      params: { person_id: args.personId },
      query: { include: [...lists, "primary_campus"] },
    });
    const joined = lists.map((name) => [name, person.all(name).map(({ values }) => values)]);
    const campus = person.one("primary_campus").name ?? person.find("Campus", "primary_campus").name;
    return whole.parse({ ...person.values, ...Object.fromEntries(joined), campus });
  },
});

const clearable = (value: z.ZodString) => value.nullish().describe(value.description ?? "");

const details = z.object({
  firstName: words("First name."),
  lastName: words("Last name."),
  nickname: clearable(words("What they go by.")),
  gender: clearable(words("As the church spells it.")),
  birthdate: clearable(day("Date of birth.")),
  anniversary: clearable(day("Wedding date.")),
  child: z.boolean().optional().describe("Whether they are a child."),
  grade: z.int().nullish().describe("School grade."),
  membership: clearable(words("Membership type, as the church spells it.")),
  status: z.enum(["active", "inactive"]).optional().describe("An inactive profile is kept, but hidden."),
  campusId: clearable(id("Their main campus.")),
});

function attributesOf({
  firstName,
  lastName,
  campusId,
  ...same
}: Partial<z.output<typeof details>>): JsonObject {
  return { first_name: firstName, last_name: lastName, primary_campus_id: campusId, ...same };
}

const createPerson = writeTool({
  name: "create_person",
  description:
    "Create a person's profile. It does not look for an existing one, so search first. Emails and phone numbers are added afterwards, with pco_api_write.",
  operations: [CREATE],
  additive: true,
  input: details,
  output: profile,
  async run(args, context) {
    const data = { type: "Person", attributes: attributesOf(args) };
    return profile.parse((await save(context, { operation: CREATE }, data)).values);
  },
});

const updatePerson = writeTool({
  name: "update_person",
  description:
    "Change the given parts of a person's profile; null clears one. It changes no email, phone number, address or permission.",
  operations: [UPDATE],
  input: z
    .object({ personId, ...details.partial().shape })
    .refine((args) => Object.keys(args).length > 1, "give at least one thing to change beside personId"),
  output: profile,
  async run({ personId: person_id, ...changes }, context) {
    const data = { type: "Person", id: person_id, attributes: attributesOf(changes) };
    return profile.parse((await save(context, { operation: UPDATE, params: { person_id } }, data)).values);
  },
});

export const peopleTools: NamedTool[] = [getMe, searchPeople, getPerson, createPerson, updatePerson];
