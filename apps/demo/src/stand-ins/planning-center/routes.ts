import * as z from "zod";
import type { Reply } from "../reply.ts";
import { timestamp } from "../time.ts";
import { wallClock } from "./church.ts";
import { collection, type Query, single } from "./documents.ts";
import { attach, pick, type Records, Refusal, type Row, relatedTo } from "./records.ts";

type Call = { records: Records; params: Record<string, string>; query: Query; body: unknown; now: number };
type Route = (call: Call) => Reply;

const PERSON = "/people/v2/people/{person}";
const PLANS = "/services/v2/service_types/{serviceType}/plans";

const filled = z.string().trim().min(1, "can't be blank");
const profile = z.strictObject({
  first_name: filled,
  last_name: filled,
  nickname: z.string().nullish(),
  gender: z.string().nullish(),
  birthdate: z.iso.date().nullish(),
  anniversary: z.iso.date().nullish(),
  child: z.boolean().optional(),
  grade: z.int().nullish(),
  membership: z.string().nullish(),
  status: z.enum(["active", "inactive"]).optional(),
});
const note = z.strictObject({ note: filled, note_category_id: filled });
const position = z.strictObject({
  person_id: filled,
  team_id: filled,
  team_position_name: filled,
  status: z.enum(["C", "U", "D"]).default("U"),
  prepare_notification: z.boolean().optional(),
});

function attributesOf<Shape extends z.ZodObject>({ body }: Call, shape: Shape): z.output<Shape> {
  return shape.parse(z.object({ data: z.object({ attributes: z.unknown() }) }).parse(body).data.attributes);
}

function referenced({ records }: Call, type: string, id: string, parameter: string): Row {
  const row = records.all(type).find((candidate) => candidate.id === id);
  if (row === undefined) throw new Refusal(422, "Unprocessable Entity", "must exist", parameter);
  return row;
}

/** The token belongs to the first person, who runs the church office. */
const meOf = ({ records }: Call): Row => records.all("Person")[0] as Row;
const personOf = ({ records, params }: Call): Row => pick(records.all("Person"), params.person);
const plansOf = ({ records, params }: Call): Row[] =>
  relatedTo(pick(records.all("ServiceType"), params.serviceType), "plans");
const planOf = (call: Call): Row => pick(plansOf(call), call.params.plan);

const every =
  (type: string): Route =>
  ({ records, query }) =>
    collection(records.all(type), query);
const byId =
  (type: string): Route =>
  ({ records, params, query }) =>
    single(pick(records.all(type), params.id), query);
const under =
  (ownerOf: (call: Call) => Row, relationship: string): Route =>
  (call) =>
    collection(relatedTo(ownerOf(call), relationship), call.query);

const folded = (text: unknown): string => String(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const digits = (text: unknown): string => String(text).replace(/\D/g, "");

function byName({ attributes }: Row, wanted: string): boolean {
  return folded(wanted)
    .split(/\s+/)
    .every((word) => folded(attributes.name).includes(word));
}

function byNameOrContact(person: Row, wanted: string): boolean {
  const isNumber = /^[\d\s()+.-]+$/.test(wanted) && digits(wanted) !== "";
  return (
    byName(person, wanted) ||
    relatedTo(person, "emails").some(({ attributes }) => attributes.address === folded(wanted)) ||
    (isNumber &&
      relatedTo(person, "phone_numbers").some(({ attributes }) =>
        digits(attributes.number).includes(digits(wanted)),
      ))
  );
}

function saveProfile(person: Row, changes: object): Row {
  const { first_name, last_name } = Object.assign(person.attributes, changes);
  person.attributes.name = `${first_name} ${last_name}`;
  return person;
}

export const routes: Record<string, Route> = {
  "GET /people/v2/me": (call) => single(meOf(call), call.query),
  "GET /people/v2/people": ({ records, query }) =>
    collection(records.all("Person"), query, {
      searches: { search_name: byName, search_name_or_email_or_phone_number: byNameOrContact },
    }),
  "POST /people/v2/people": (call) => {
    const given = attributesOf(call, profile);
    const person = call.records.add("Person", {
      status: "active",
      child: false,
      created_at: timestamp(call.now),
    });
    return single(saveProfile(person, given), call.query, 201);
  },
  [`GET ${PERSON}`]: (call) => single(personOf(call), call.query),
  [`PATCH ${PERSON}`]: (call) =>
    single(saveProfile(personOf(call), attributesOf(call, profile.partial())), call.query),
  [`GET ${PERSON}/emails`]: under(personOf, "emails"),
  [`GET ${PERSON}/phone_numbers`]: under(personOf, "phone_numbers"),
  [`GET ${PERSON}/notes`]: under(personOf, "notes"),
  [`POST ${PERSON}/notes`]: (call) => {
    const person = personOf(call);
    const given = attributesOf(call, note);
    const note_category = referenced(call, "NoteCategory", given.note_category_id, "note_category_id");
    const related = { person, note_category, created_by: meOf(call) };
    const row = call.records.add("Note", { note: given.note, created_at: timestamp(call.now) }, related);
    return single(attach(person, "notes", row), call.query, 201);
  },
  "GET /people/v2/note_categories": every("NoteCategory"),
  "GET /people/v2/households": every("Household"),

  "GET /services/v2/service_types": every("ServiceType"),
  "GET /services/v2/teams": every("Team"),
  [`GET ${PLANS}`]: (call) => {
    const dateOf = ({ attributes }: Row): number => Date.parse(String(attributes.sort_date));
    const today = Date.parse(timestamp(wallClock(call.now)).slice(0, 10));
    return collection(plansOf(call), call.query, {
      filters: {
        future: (plan) => dateOf(plan) >= today,
        past: (plan) => dateOf(plan) < today,
        after: (plan) => dateOf(plan) >= Date.parse(String(call.query.after)),
        before: (plan) => dateOf(plan) < Date.parse(String(call.query.before)),
        no_dates: () => false,
      },
    });
  },
  [`GET ${PLANS}/{plan}`]: (call) => single(planOf(call), call.query),
  [`GET ${PLANS}/{plan}/items`]: under(planOf, "items"),
  [`GET ${PLANS}/{plan}/team_members`]: under(planOf, "team_members"),
  [`POST ${PLANS}/{plan}/team_members`]: (call) => {
    const plan = planOf(call);
    const { person_id, team_id, ...given } = attributesOf(call, position);
    const person = referenced(call, "Person", person_id, "person_id");
    const team = referenced(call, "Team", team_id, "team_id");
    const row = call.records.add("PlanPerson", { ...given, name: person.attributes.name }, { person, team });
    attach(plan, "team_members", row);
    plan.attributes.plan_people_count = relatedTo(plan, "team_members").length;
    return single(row, call.query, 201);
  },

  "GET /giving/v2/funds": every("Fund"),
  "GET /giving/v2/funds/{id}": byId("Fund"),
  "GET /giving/v2/donations": ({ records, query }) =>
    collection(records.all("Donation"), query, {
      filters: { succeeded: ({ attributes }) => attributes.payment_status === "succeeded" },
      searches: {
        fund_id: (gift, id) =>
          relatedTo(gift, "designations").some((part) => relatedTo(part, "fund")[0]?.id === id),
      },
    }),
  "GET /giving/v2/donations/{id}": byId("Donation"),
};
