import { expect, test } from "vitest";
import { queryOf, record, reply, start } from "./connect.ts";
import { examples } from "./examples.ts";

const ruth = record("Person", "1", { name: "Ruth Okafor", first_name: "Ruth", last_name: "Okafor" });
// It has Ruth's id, so that a join which ignored types would show.
const named = (type, name) => record(type, "1", { name });
const emails = [
  record("Email", "1", { address: "old@example.com", primary: false }),
  record("Email", "2", { address: "ruth@example.com", primary: true }),
];
const [church, campus, category, step, team, position, kind, fund] = [
  record("Organization", "1", { name: "Grace", time_zone: "America/Phoenix" }),
  named("PrimaryCampus", "North"),
  named("NoteCategory", "Care"),
  named("WorkflowStep", "Call"),
  named("Team", "Band"),
  named("TeamPosition", "Drums"),
  named("GroupType", "Small groups"),
  named("Fund", "Missions"),
];
const size = record("FieldDefinition", "1", { name: "Shirt size", data_type: "select" });
const part = record("Designation", "1", { amount_cents: 1999 }, { fund });
const included = [ruth, ...emails, church, campus, category, step, team, position, kind, fund, size, part];
const row = (attributes, related = {}) =>
  record("Any", "7", { updated_at: "unwanted", ...attributes }, related);
const card = row(
  { stage: "ready" },
  { person: ruth, current_step: step, assignee: { type: "Assignee", id: "1" } },
);
const cardShown = {
  stage: "ready",
  person_id: "1",
  person: "Ruth Okafor",
  step: "Call",
  assignee: "Ruth Okafor",
};
const membership = row({ role: "leader" }, { person: ruth });
const membershipShown = { role: "leader", person_id: "1", first_name: "Ruth", last_name: "Okafor" };

test.each([
  [
    "get_me",
    row({ name: "Ruth" }, { organization: church }),
    { name: "Ruth", church: "Grace", time_zone: "America/Phoenix" },
  ],
  [
    "search_people",
    row({ name: "Ruth", membership: null }, { emails }),
    { name: "Ruth", email: "ruth@example.com" },
  ],
  [
    "get_person",
    row({ medical_notes: "Asthma", grade: 0 }, { emails, primary_campus: campus }),
    {
      grade: 0,
      campus: "North",
      emails: emails.map(({ id, attributes }) => ({ id, ...attributes })),
      phone_numbers: [],
      addresses: [],
      households: [],
    },
  ],
  [
    "list_person_field_data",
    row({ value: "M" }, { field_definition: size }),
    { value: "M", name: "Shirt size", data_type: "select", field_definition_id: "1" },
  ],
  [
    "list_person_notes",
    row({ note: "Rang." }, { note_category: category, created_by: ruth }),
    { note: "Rang.", category: "Care", author: "Ruth Okafor" },
  ],
  [
    "list_workflows",
    row({ name: "Guests", total_ready_card_count: 3 }),
    { name: "Guests", total_ready_card_count: 3 },
  ],
  ["list_workflow_cards", card, cardShown],
  ["add_workflow_card", card, cardShown],
  [
    "list_teams",
    row({ name: "Band" }, { team_positions: [position] }),
    { name: "Band", positions: ["Drums"] },
  ],
  [
    "list_person_schedules",
    row({ status: "C" }, { plan: record("Plan", "4") }),
    { status: "C", plan_id: "4" },
  ],
  [
    "schedule_plan_person",
    row({ status: "U" }, { person: ruth, team }),
    { status: "U", person_id: "1", team: "Band" },
  ],
  [
    "list_groups",
    row({ name: "Tuesday" }, { group_type: kind }),
    { name: "Tuesday", group_type: "Small groups" },
  ],
  ["list_group_memberships", membership, membershipShown],
  ["add_group_member", membership, membershipShown],
  [
    "list_donations",
    row({ amount_cents: 1999, payment_last4: "4242" }, { person: ruth, designations: [part] }),
    {
      amount_cents: 1999,
      person_id: "1",
      designations: [{ fund_id: "1", fund: "Missions", amount_cents: 1999 }],
    },
  ],
])("%s joins what is included and keeps only its projection", async (tool, data, shown) => {
  const pco = await start();
  const lists = /^(?:list|search)_/.test(tool);
  pco.vendor.queue(reply(lists ? [data] : data, included));
  const item = { id: "7", ...shown };
  expect(await pco.call(tool, examples[tool].args)).toEqual(
    lists ? { items: [item], page: { hasMore: false } } : item,
  );
});

test("a list takes limit and cursor, and fields only narrows it", async () => {
  const pco = await start();
  const args = { query: "Ruth & Dan", limit: 1, fields: ["name"] };
  pco.vendor.queue(reply([ruth], [], { total_count: 2, next: { offset: 1 } }), reply([]));
  const { items, page } = await pco.call("search_people", args);
  expect([items, page.total]).toEqual([[{ name: "Ruth Okafor" }], 2]);
  await pco.call("search_people", { ...args, cursor: page.nextCursor });
  expect(queryOf(pco.vendor.last)).toEqual({
    "where[search_name_or_email_or_phone_number]": "Ruth & Dan",
    include: "emails,phone_numbers",
    per_page: "1",
    offset: "1",
  });
});

test.each([
  [{}, { filter: "future", order: "sort_date" }],
  [{ when: "past" }, { filter: "past", order: "-sort_date" }],
  [{ when: "all" }, { order: "sort_date" }],
  [{ after: "2026-03-01" }, { filter: "after", after: "2026-03-01T00:00:00Z", order: "sort_date" }],
])("list_plans with %j asks for %j", async (args, query) => {
  const pco = await start();
  pco.vendor.queue(reply([]));
  await pco.call("list_plans", { serviceTypeId: "1", ...args });
  expect(queryOf(pco.vendor.last)).toEqual({ ...query, per_page: "25" });
});

test.each([[[]], [["items"]], [["team_members"]], [["items", "team_members"]]])(
  "get_plan is flat, and reports more than a page of %j",
  async (long) => {
    const pco = await start();
    pco.vendor.handle(({ path }) => {
      const last = path.split("/").at(-1);
      if (last === "2") return reply(record("Plan", "2", { title: "Easter" }));
      return reply(
        [row({ title: "Welcome", name: "Ruth" })],
        [],
        long.includes(last) ? { next: { offset: 100 } } : {},
      );
    });
    const { truncated = [], ...plan } = await pco.call("get_plan", { serviceTypeId: "1", planId: "2" });
    expect(plan).toEqual({
      id: "2",
      service_type_id: "1",
      title: "Easter",
      times: [],
      items: [{ id: "7", title: "Welcome" }],
      teamMembers: [{ id: "7", name: "Ruth" }],
    });
    expect(truncated).toEqual(long.map((name) => (name === "items" ? "items[]" : "teamMembers[]")));
  },
);

test("a long note, and a gift whose parts do not add up, are reported as cut", async () => {
  const pco = await start();
  pco.vendor.queue(
    reply([row({ note: "x".repeat(2001) })]),
    reply([row({ amount_cents: 5000 }, { designations: [part] })], included),
  );
  expect((await pco.call("list_person_notes", { personId: "1" })).truncated).toEqual(["items[].note"]);
  expect((await pco.call("list_donations")).truncated).toEqual(["items[].designations[]"]);
});

test("update_person sends only what changes", async () => {
  const pco = await start();
  pco.vendor.queue(reply(ruth));
  await pco.call("update_person", { personId: "1", lastName: "Park", nickname: null });
  expect(JSON.parse(pco.vendor.last.text)).toEqual({
    data: { type: "Person", id: "1", attributes: { last_name: "Park", nickname: null } },
  });
});

test.each([
  ...["promote", "go_back", "skip_step", "remove", "restore", "unsnooze"].map((action) => [
    action,
    undefined,
  ]),
  ["snooze", { duration: 3 }],
  ["send_email", { subject: "Welcome", note: "Hello" }],
])("the card action %s is acknowledged with ok", async (action, attributes) => {
  const pco = await start();
  pco.vendor.queue({ status: 204 });
  const args = { personId: "1", cardId: "2", action, ...attributes };
  expect(await pco.call("apply_workflow_card_action", args)).toEqual({ ok: true });
  expect(pco.vendor.last).toMatchObject({
    url: `/people/v2/people/1/workflow_cards/2/${action}`,
    text: attributes ? JSON.stringify({ data: { attributes } }) : "",
  });
});

test("a reply without its records is a failure, and for a write an unknown outcome", async () => {
  const pco = await start();
  pco.vendor.handle(() => ({ json: {} }));
  expect((await pco.failure("list_funds")).code).toBe("connector_call_failed");
  expect((await pco.failure("get_me")).code).toBe("connector_call_failed");
  expect(await pco.failure("add_person_note", examples.add_person_note.args)).toMatchObject({
    code: "write_outcome_unknown",
    sent: 1,
  });
});

const cardArgs = { personId: "1", cardId: "2" };

test.each([
  ["search_people", { raw: true }, "raw"],
  ["search_people", { perPage: 5 }, "perPage"],
  ["search_people", { offset: 25 }, "offset"],
  ["search_people", { limit: 101 }, "limit"],
  ["get_person", { personId: "1/notes" }, "personId"],
  ["get_person", { personId: "1", fields: ["medical_notes"] }, "medical_notes"],
  ["create_person", { firstName: "Ruth", lastName: "Park", birthdate: "1990-02-30" }, "birthdate"],
  ["update_person", { personId: "1" }, "at least one thing"],
  ["add_person_note", { personId: "1", note: "Rang." }, "categoryId"],
  ["apply_workflow_card_action", { ...cardArgs, action: "snooze" }, "duration: is required for snooze"],
  [
    "apply_workflow_card_action",
    { ...cardArgs, action: "promote", note: "Hi" },
    "note: is only for send_email",
  ],
  ["list_plans", { serviceTypeId: "1", when: "past", after: "2026-03-01" }, "when"],
  ["list_donations", { receivedAfter: "2026-03-01" }, "receivedAfter"],
])("%s refuses %j by name", async (tool, args, name) => {
  expect(await (await start()).failure(tool, args)).toMatchObject({
    code: "invalid_args",
    sent: 0,
    message: expect.stringContaining(name),
  });
});
