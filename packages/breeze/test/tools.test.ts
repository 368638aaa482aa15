import { describe, expect, test } from "vitest";
import { centsOf } from "../src/tools/shapes.ts";
import { queryOf, start } from "./connect.ts";

const ada = { id: "7", first_name: "Ada", last_name: "Lee", nick_name: "", path: "img/7.jpg" };
const named = { id: "7", firstName: "Ada", lastName: "Lee" };
const ZERO = "0000-00-00 00:00:00";

async function answering(...replies) {
  const church = await start();
  church.vendor.queue(...replies.map((json) => ({ json })));
  return church;
}

describe("people", () => {
  test("a list joins option ids, gives names alone and continues by an opaque cursor", async () => {
    const church = await answering([{ ...ada, details: { 5: "x" } }], []);
    const args = { limit: 1, filter: { 11: ["1", "2"], 12: "Leeds" } };
    const first = await church.call("list_people", args);
    expect(first.items).toEqual([named]);
    expect(await church.call("list_people", { ...args, cursor: first.page.nextCursor })).toEqual({
      items: [],
      page: { hasMore: false },
    });
    expect(queryOf(church)).toEqual({ limit: "1", offset: "1", filter_json: '{"11":"1-2","12":"Leeds"}' });
    expect(await church.failure("list_people", { ...args, cursor: "1" })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  });

  test("a profile leaves out what is blank, and fields narrows it", async () => {
    const profile = {
      ...ada,
      details: {
        5: "",
        6: [{ address: "ada@example.com", city: null }, { address: "" }],
        8: { name: "Member" },
      },
      family: [{ person_id: "8", role_name: "Child", details: { first_name: "Bo", last_name: "Lee" } }],
    };
    const church = await answering(profile, profile);
    expect(await church.call("get_person", { personId: "7" })).toEqual({
      ...named,
      details: { 6: [{ address: "ada@example.com" }], 8: { name: "Member" } },
      family: [{ personId: "8", role: "Child", firstName: "Bo", lastName: "Lee" }],
    });
    expect(await church.call("get_person", { personId: "7", fields: ["details.8"] })).toEqual({
      details: { 8: { name: "Member" } },
    });
  });

  test.each([{ json: [] }, { json: {} }, { json: null }, { json: false }, { body: "" }])(
    "%j means no such person",
    async (reply) => {
      const church = await start();
      church.vendor.queue(reply);
      expect(await church.failure("get_person", { personId: "7" })).toMatchObject({ code: "not_found" });
    },
  );

  test("each kind of value takes Breeze's form", async () => {
    const church = await answering(true);
    const address = { street: "1 High St", city: "Leeds", state: "AL", zip: "35094" };
    const kinds = [
      [{ type: "single_line", value: 'A "b" & c' }, { response: 'A "b" & c' }],
      [{ type: "birthdate", value: "1990-01-02" }, { response: "1990-01-02" }],
      [{ type: "radio", value: "3" }, { response: "3" }],
      [
        { type: "email", value: "a@example.com" },
        { response: true, details: { address: "a@example.com" } },
      ],
      [
        { type: "phone", part: "mobile", value: "555" },
        { response: true, details: { phone_mobile: "555" } },
      ],
      [
        { type: "address", address },
        {
          response: true,
          details: { street_address: "1 High St", city: "Leeds", state: "AL", zip: "35094" },
        },
      ],
      [
        { type: "family_role", value: "2" },
        { response: "undefined", details: { person_id: "7", role_id: "2" } },
      ],
      [
        { type: "name", part: "nick", value: "Addy" },
        { response: "undefined", details: { value: "Addy", part: "nick_name", person_id: "7" } },
      ],
    ];
    await church.call("update_person", {
      personId: "7",
      values: kinds.map(([value]) => ({ fieldId: "1", ...value })),
    });
    expect(JSON.parse(queryOf(church).fields_json)).toEqual(
      kinds.map(([{ type }, sent]) => ({ field_id: "1", field_type: type, ...sent })),
    );
  });

  test.each([
    [ada, named],
    [[ada], named],
    [true, { ok: true }],
    [[], { ok: true }],
  ])("a write answered %j returns %j", async (reply, result) => {
    const church = await answering(reply, reply);
    const values = [{ fieldId: "1", type: "notes", value: "New" }];
    expect(await church.call("add_person", { firstName: "Ada", lastName: "Lee", values })).toEqual(result);
    expect(await church.call("update_person", { personId: "7", values })).toEqual(result);
  });
});

describe("giving", () => {
  const gift = (id) => ({
    id,
    amount: "0.29",
    funds: [{ id: "90", fund_id: "1", fund_name: "General", amount: "0.29000" }],
  });

  test.each([
    ["0.29", 29],
    ["1.1", 110],
    ["19.99000", 1999],
    ["-5.05", -505],
    ["1,250.00", 125000],
    ["12", 1200],
    ["1.005", undefined],
    ["1,25", undefined],
    ["", undefined],
  ])("%j is %j cents", (amount, cents) => expect(centsOf(amount)).toBe(cents));

  test("a gift that arrives between pages repeats no other", async () => {
    const church = await answering(
      ["3", "2", "1"].map(gift),
      ["4", "3", "2", "1"].map(gift),
      ["3", "1"].map(gift),
    );
    const { page } = await church.call("list_contributions", { limit: 2 });
    const next = { limit: 2, cursor: page.nextCursor };
    expect(await church.call("list_contributions", next)).toEqual({
      items: [
        {
          id: "1",
          amount: "0.29",
          amountInCents: 29,
          funds: [{ id: "1", name: "General", amount: "0.29000", amountInCents: 29 }],
        },
      ],
      page: { hasMore: false, total: 4 },
    });
    expect(await church.failure("list_contributions", next)).toMatchObject({ code: "conflict" });
  });

  test("filters take Breeze's spelling", async () => {
    const church = await start();
    await church.call("list_contributions", {
      start: "2026-03-01",
      personId: 7,
      includeFamily: true,
      fundIds: ["1", "2"],
    });
    expect(queryOf(church)).toEqual({
      start: "2026-03-01",
      person_id: "7",
      include_family: "1",
      fund_ids: "1-2",
    });
  });
});

test.each([
  [
    "list_tags",
    {},
    { id: "1", name: "Choir", folder_id: "2", created_on: ZERO },
    { id: "1", name: "Choir", folderId: "2" },
  ],
  [
    "list_funds",
    {},
    { id: "1", tax_deductible: "1", is_default: "0", total: "2.50" },
    { id: "1", taxDeductible: true, isDefault: false, total: "2.50", totalInCents: 250 },
  ],
  [
    "list_attendance",
    { instanceId: "4" },
    { person_id: "7", created_on: "2026-03-01 09:00:00", check_out: ZERO },
    { personId: "7", checkedInAt: "2026-03-01 09:00:00" },
  ],
  [
    "list_profile_fields",
    {},
    {
      name: "Main",
      fields: [
        {
          id: "9",
          field_id: "11",
          field_type: "dropdown",
          options: [{ id: "8", option_id: "1", name: "Member" }],
        },
      ],
    },
    { fieldId: "11", type: "dropdown", section: "Main", options: [{ optionId: "1", name: "Member" }] },
  ],
])("%s projects, and pages locally", async (tool, args, row, item) => {
  const church = await answering([row, row, row], [row, row, row], { not: "a list" });
  const first = await church.call(tool, { ...args, limit: 2 });
  expect(first.items).toEqual([item, item]);
  expect(await church.call(tool, { ...args, limit: 2, cursor: first.page.nextCursor })).toEqual({
    items: [item],
    page: { hasMore: false, total: 3 },
  });
  expect(queryOf(church)).not.toHaveProperty("limit");
  expect(await church.failure(tool, args)).toMatchObject({ code: "connector_call_failed" });
});

test("a full list of events is reported as cut, and never continues", async () => {
  const row = { id: "40", event_id: "4", name: "Worship", end_datetime: ZERO };
  const church = await answering([row], [row]);
  const result = { items: [{ instanceId: "40", seriesId: "4", name: "Worship" }], page: { hasMore: false } };
  expect(await church.call("list_events", { limit: 1 })).toEqual({ ...result, truncated: ["items[]"] });
  expect(await church.call("list_events", { limit: 2 })).toEqual(result);
});

test("the account summary is flat", async () => {
  const church = await answering({
    name: "Grace",
    details: { timezone: "America/Chicago", country: { currency: "USD" } },
  });
  expect(await church.call("get_account_summary")).toEqual({
    name: "Grace",
    timezone: "America/Chicago",
    currency: "USD",
  });
});

const adding = (value) => ({ firstName: "A", lastName: "B", values: [{ fieldId: "1", ...value }] });

test.each([
  ["get_person", { personId: "delete" }, "personId"],
  ["get_person", { personId: "7", raw: true }, "raw"],
  ["add_person", { firstName: "A", lastName: "B", fields: [] }, "fields"],
  ["add_person", adding({ type: "phone", value: "555" }), "values[0].part"],
  ["add_person", adding({ type: "address", value: "1 High St" }), "values[0] needs address"],
  ["add_person", adding({ type: "email" }), "values[0] needs value"],
  ["add_person", adding({ type: "family_role", value: "2" }), "update_person"],
  ["list_contributions", { includeFamily: true }, "includeFamily"],
  ["list_events", { start: "2026-02-30" }, "start"],
])("%s refuses %j by name", async (tool, args, name) => {
  const church = await start();
  expect(await church.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining(name),
    sent: 0,
  });
});
