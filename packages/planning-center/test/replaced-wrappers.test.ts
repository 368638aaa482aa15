import { expect, test } from "vitest";
import { queryOf, record, reply, start } from "./connect.ts";

const [FROM, UNTIL] = ["2026-03-01T00:00:00Z", "2026-04-01T00:00:00Z"];
const between = (name) => ({ [`where${name}[gte]`]: FROM, [`where${name}[lt]`]: UNTIL });
const startsAt = between("[starts_at]");
const groupEvents = { ...startsAt, filter: "not_canceled", order: "starts_at" };
const checkIns = { ...between("[event_period][starts_at]"), filter: "guest", order: "-created_at" };

/** Everyday reads that have no named tool. Each query is written as it must arrive. */
const READS = [
  ["list_lists", "/people/v2/lists", { "where[name]": "Guests", order: "-name" }],
  ["list_list_people", "/people/v2/lists/1/people", { include: "emails,phone_numbers" }],
  ["list_forms", "/people/v2/forms", { filter: "not_archived" }],
  [
    "list_form_submissions",
    "/people/v2/forms/1/form_submissions",
    {
      "where[created_at][gte]": FROM,
      order: "-created_at",
      include: "form_submission_values,form_fields,person",
    },
  ],
  [
    "list_songs",
    "/services/v2/songs",
    {
      "where[title]": "It Is Well",
      "where[author]": "Spafford & Bliss",
      "where[ccli_number]": "25376",
      "where[themes]": "Peace",
      order: "-last_scheduled_at",
    },
  ],
  ["list_song_arrangements", "/services/v2/songs/1/arrangements", { include: "keys" }],
  ["list_group_events", "/groups/v2/events", groupEvents],
  ["list_group_events", "/groups/v2/groups/1/events", groupEvents],
  ["list_check_in_events", "/check-ins/v2/events", { "where[name]": "Kids", filter: "not_archived" }],
  [
    "list_check_in_event_periods",
    "/check-ins/v2/events/1/event_periods",
    { ...startsAt, order: "-starts_at" },
  ],
  ["list_check_ins", "/check-ins/v2/check_ins", checkIns],
  ["list_check_ins", "/check-ins/v2/events/1/check_ins", checkIns],
  [
    "list_calendar_event_instances",
    "/calendar/v2/event_instances",
    { ...startsAt, "where[event_name]": "Choir", order: "starts_at" },
  ],
  ["list_signups", "/registrations/v2/signups", { filter: "unarchived" }],
  ["list_signup_attendees", "/registrations/v2/signups/1/attendees", { filter: "active", include: "person" }],
  ["list_batches", "/giving/v2/batches", { filter: "committed", order: "-updated_at" }],
  ["list_pledge_campaigns", "/giving/v2/pledge_campaigns", { order: "-starts_at" }],
  ["list_pledges", "/giving/v2/pledge_campaigns/1/pledges", {}],
  [
    "list_recurring_donations",
    "/giving/v2/recurring_donations",
    { "where[status]": "active", include: "designations,designations.fund" },
  ],
  ["list_webhook_subscriptions", "/webhooks/v2/webhook_subscriptions", {}],
];

test.each(READS)("%s is a paged hatch read of %s", async (_name, path, filters) => {
  const pco = await start();
  const row = record("Pledge", "7", { amount_cents: 12_345 }, { person: record("Person", "8") });
  const query = { ...filters, per_page: 1 };
  pco.vendor.queue(
    reply([row], [], { total_count: 2, next: { offset: 1 } }),
    reply([], [], { total_count: 2 }),
  );

  const first = await pco.call("pco_api_read", { path, query });
  expect(first).toMatchObject({ status: 200, data: { data: [row] }, page: { hasMore: true, total: 2 } });
  expect(pco.vendor.last.path).toBe(path);
  expect(queryOf(pco.vendor.last)).toEqual({ ...filters, per_page: "1" });

  const second = await pco.call("pco_api_read", { path, query: { ...query, offset: first.page.nextCursor } });
  expect(queryOf(pco.vendor.last)).toEqual({ ...filters, per_page: "1", offset: "1" });
  expect(second.page.hasMore).toBe(false);
  expect(second.page).not.toHaveProperty("nextCursor");
});

const body = (type, attributes) => ({ data: { type, attributes } });
const ITEMS = "/services/v2/service_types/1/plans/2/items";
const song = { song_id: "3", arrangement_id: "4", key_id: "5", service_position: "during" };

const WRITES = [
  [
    "add_person_email",
    "POST /people/v2/people/1/emails",
    body("Email", { address: "ruth@example.com", location: "Home", primary: true }),
  ],
  [
    "add_person_phone_number",
    "POST /people/v2/people/1/phone_numbers",
    body("PhoneNumber", { number: "520-555-0101", location: "Mobile", primary: false }),
  ],
  ["run_list", "POST /people/v2/lists/1/run", undefined],
  [
    "add_workflow_card_note",
    "POST /people/v2/people/1/workflow_cards/2/notes",
    body("WorkflowCardNote", { note: "Rang." }),
  ],
  [
    "add_plan_item",
    `POST ${ITEMS}`,
    body("Item", { title: "It Is Well", length: 240, sequence: 2, description: "Slow", ...song }),
  ],
  ["add_plan_item", `POST ${ITEMS}`, body("Item", { title: "Worship", item_type: "header" })],
  [
    "a new custom value",
    "POST /people/v2/people/1/field_data",
    body("FieldDatum", { value: "M", field_definition_id: "2" }),
  ],
  ["a changed custom value", "PATCH /people/v2/field_data/3", body("FieldDatum", { value: "L" })],
];

test.each(WRITES)(
  "%s is the hatch write %s, and any empty 2xx is its success",
  async (_name, operation, sent) => {
    const pco = await start();
    const [method, path] = operation.split(" ");
    for (const status of [200, 201, 204]) {
      pco.vendor.queue({ status });
      expect(await pco.call("pco_api_write", { method, path, body: sent })).toEqual({ status, data: null });
      expect(pco.vendor.last).toMatchObject({ method, url: path, text: JSON.stringify(sent) ?? "" });
    }
  },
);

test("none of them is a tool, and every hatch write is destructive", async () => {
  const { tools } = (await start()).connection;
  const gone = [...READS, ...WRITES].map(([name]) => name).concat("pco_api_get", "pco_api_mutate");
  expect(tools.filter(({ name }) => gone.includes(name))).toEqual([]);
  expect(tools.filter(({ destructive }) => destructive).map(({ name }) => name)).toEqual([
    "pco_api_write",
    "update_person",
    "apply_workflow_card_action",
  ]);
});
