import { expect, test } from "vitest";
import { connect, credential, queryOf, record, reply, start } from "./connect.ts";

const PEOPLE = "/people/v2/people";
const refused = (naming) => ({ code: "invalid_args", sent: 0, message: expect.stringContaining(naming) });

test.each([
  [PEOPLE, "2026-06-04"],
  ["/services/v2/songs", "2018-11-01"],
  ["/groups/v2/groups", "2023-07-10"],
  ["/check-ins/v2/events", "2025-05-28"],
  ["/calendar/v2/events", "2022-07-07"],
  ["/registrations/v2/signups", "2025-05-01"],
  ["/giving/v2/funds", "2019-10-18"],
  ["/publishing/v2/episodes", "2024-03-25"],
  ["/webhooks/v2/available_events", "2022-10-20"],
  ["/api/v2/personal_access_tokens", "2025-09-30"],
])("%s is sent with the token and version %s", async (path, version) => {
  const pco = await start();
  await pco.call("pco_api_read", { path });
  expect(pco.vendor.last.headers).toMatchObject({
    "x-pco-api-version": version,
    authorization: `Basic ${btoa(`${credential.appId}:${credential.secret}`)}`,
    "user-agent": expect.stringContaining("Connecta"),
  });
});

test.each([
  ["version", { version: "2020-01-01" }],
  ["raw", { raw: true }],
  ["query", { query: [{ name: "order", value: "name" }] }],
  ["per_page", { query: { per_page: 0 } }],
  ["per_page", { query: { per_page: 101 } }],
  ["per_page", { query: { per_page: 1.5 } }],
  ["offset", { query: { offset: 25 } }],
  ["order", { query: { order: "-height" } }],
  ["include", { query: { include: "emails,emials" } }],
  ["frist_name", { query: { "where[frist_name]": "Ruth" } }],
  ["created_at", { query: { "where[created_at][gte]": "last Sunday" } }],
  ["dta", { fields: ["dta.id"] }],
])("a bad %s is refused by name", async (name, args) => {
  expect(await (await start()).failure("pco_api_read", { path: PEOPLE, ...args })).toMatchObject(
    refused(name),
  );
});

test.each([
  ["POST", "/people/v2", undefined, "/people/v2"],
  ["POST", "/check-ins/v2/check_ins", undefined, "/check-ins/v2/check_ins"],
  ["GET", "/people/v2/field_data", undefined, "/people/v2/field_data"],
  ["POST", PEOPLE, undefined, "body.data is required"],
  ["POST", PEOPLE, { data: { attributes: { frist_name: "Ruth" } } }, "frist_name"],
  ["POST", "/services/v2/songs/1/assign_tags", undefined, "body.data is required"],
  ["POST", "/publishing/v2/episodes/1/generate_download_url", undefined, "private signed link"],
  ["POST", "/webhooks/v2/webhook_subscriptions/1/rotate_secret", undefined, "signing key"],
  ["DELETE", "/people/v2/emails/1/person/2", undefined, "would delete the person"],
  ["DELETE", "/people/v2/households/1/people/2", undefined, "would delete the person"],
  ["DELETE", "/people/v2/people/1/workflow_cards/2/assignee/3", undefined, "would delete the person"],
])("the write hatch refuses %s %s", async (method, path, body, why) => {
  expect(await (await start()).failure("pco_api_write", { method, path, body })).toMatchObject(refused(why));
});

test.each(["/people", "/current/v2/me", "/people/v2/people?per_page=5"])("%s is no path", async (path) => {
  expect(await (await start()).failure("pco_api_read", { path })).toMatchObject(refused(""));
});

test("a DELETE through a relationship says which record it destroys", async () => {
  const pco = await start();
  const path = "/giving/v2/donations/1/designations/2/fund/3";
  expect((await pco.call("pco_api_details", { method: "DELETE", path })).summary).toBe(
    "Giving: delete fund of designation. Deletes that record itself, everywhere, not only the link to it.",
  );
});

test("filters and lists can be spelled as on the wire or as JSON", async () => {
  const pco = await start();
  const wire = {
    "where[birthdate][gte]": "2015-01-01",
    "where[child]": "true",
    include: "emails,addresses",
    "fields[Person]": "name,grade",
  };
  const json = {
    where: { birthdate: { gte: "2015-01-01" }, child: true },
    include: ["emails", "addresses"],
    "fields[Person]": ["name", "grade"],
  };
  for (const query of [wire, json]) {
    await pco.call("pco_api_read", { path: PEOPLE, query });
    expect(queryOf(pco.vendor.last)).toEqual(wire);
  }
});

test("fields narrows a write's reply too", async () => {
  const pco = await start();
  pco.vendor.queue({ status: 201, ...reply(record("Person", "5", { name: "Ruth" })) });
  const args = { method: "POST", path: PEOPLE, body: { data: { type: "Person" } }, fields: ["data.id"] };
  expect(await pco.call("pco_api_write", args)).toEqual({ status: 201, data: { data: { id: "5" } } });
});

test("a cursor is bound to its read and its other arguments", async () => {
  const pco = await start();
  pco.vendor.queue(reply([], [], { next: { offset: 25 } }));
  const offset = (await pco.call("pco_api_read", { path: PEOPLE })).page.nextCursor;
  for (const args of [
    { path: "/giving/v2/donations", query: { offset } },
    { path: PEOPLE, query: { offset, per_page: 100 } },
  ])
    expect(await pco.failure("pco_api_read", args)).toMatchObject(refused("cursor"));
});

test.each([
  [{ meta: { total_count: 0 } }, { hasMore: false, total: 0 }],
  [{ meta: { total_count: -1 } }, { hasMore: false }],
  [{ meta: { total_count: "12" } }, { hasMore: false }],
  [{ meta: { total_count: 1.5 } }, { hasMore: false }],
  [{ meta: { next: { offset: 0 } } }, { hasMore: true }],
  [{ meta: { next: { offset: "soon" } } }, { hasMore: true }],
  [{ links: { next: "/people/v2/people?offset=25" } }, { hasMore: true }],
])("%j gives the page %j", async (rest, page) => {
  const pco = await start();
  pco.vendor.queue({ json: { data: [], ...rest } }, { json: { data: [], ...rest } });
  expect((await pco.call("search_people")).page).toEqual(page);
  expect((await pco.call("pco_api_read", { path: PEOPLE })).page).toEqual({
    ...page,
    param: "offset",
    in: "query",
  });
});

test("each JSON:API error becomes a sentence with its subject", async () => {
  const pco = await start();
  const errors = [
    { status: "422", detail: "can't be blank", source: { parameter: "first_name" } },
    { title: "Too young" },
  ];
  pco.vendor.queue({ status: 422, json: { errors } });
  expect((await pco.failure("pco_api_read", { path: PEOPLE })).message).toContain(
    "first_name: can't be blank. Too young.",
  );
});

test("a 409 is a duplicate only in People", async () => {
  const pco = await start();
  pco.vendor.handle(() => ({ status: 409, json: {} }));
  const codeAt = async (path) =>
    (await pco.failure("pco_api_write", { method: "POST", path, body: { data: {} } })).code;
  expect([await codeAt(PEOPLE), await codeAt("/giving/v2/funds")]).toEqual([
    "conflict",
    "connector_call_failed",
  ]);
});

test.each([
  [{ "retry-after": "12" }, 12_000],
  [{}, 20_000],
])("a 429 with %j says to wait %d ms", async (extra, retryAfterMs) => {
  const pco = await start();
  const headers = {
    "x-pco-api-request-rate-limit": "75",
    "x-pco-api-request-rate-period": "20 seconds",
    ...extra,
  };
  pco.vendor.queue({ status: 429, headers, json: {} });
  expect(await pco.failure("pco_api_read", { path: PEOPLE })).toMatchObject({
    code: "rate_limited",
    retryAfterMs,
    message: expect.stringContaining("75 requests in 20 seconds"),
  });
});

test("the default budget is Planning Center's limit", () => {
  expect(connect().callAdmission).toMatchObject({ rate: { requests: 100, perMs: 20_000 } });
});

test.each([
  [{ json: { data: [] }, fault: "cut" }, "Planning Center's response body could not be read completely."],
  [
    { headers: { "content-type": "application/json" }, body: "{" },
    "Planning Center returned malformed JSON.",
  ],
])("an unreadable reply says what was wrong with it", async (answer, said) => {
  const pco = await start();
  pco.vendor.handle(() => answer);
  expect(await pco.failure("pco_api_read", { path: PEOPLE })).toMatchObject({
    code: "connector_call_failed",
    message: expect.stringContaining(said),
  });
});

test.each([
  ["who checked in", "/check-ins/v2/check_ins"],
  ["list songs", "/services/v2/songs"],
  ["refund a gift", "/giving/v2/donations/{donation_id}/issue_refund"],
  ["add an email to a person", "/people/v2/people/{person_id}/emails"],
  ["list sermons", "/publishing/v2/episodes"],
  ["pledge campaigns", "/giving/v2/pledge_campaigns"],
])("a search for %j finds %s, and reads no account data", async (query, path) => {
  const pco = await start();
  const { items } = await pco.call("pco_api_search", { query, limit: 3 });
  expect(items.map((item) => item.path)).toContain(path);
  expect(pco.vendor.requests).toEqual([]);
});
