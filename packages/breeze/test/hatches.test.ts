import { describe, expect, test } from "vitest";
import { checkIn, connect, KEY, queryOf, READ, start, WRITE, write } from "./connect.ts";

describe("set-up", () => {
  test("requests go to the church's own address with its key", async () => {
    expect((await connect({ subdomain: "Grace" }).open()).session.vendor.baseUrl).toBe(
      "https://grace.breezechms.com/api",
    );
    const church = await start();
    await church.call(READ, { path: "/profile" });
    expect(church.vendor.last).toMatchObject({ url: "/api/profile", headers: { "api-key": KEY } });
  });

  test.each([undefined, "", "grace.breezechms.com", "example.com/", "a@b", "-a"])(
    "the subdomain %j is refused",
    (subdomain) => {
      expect(() => connect({ subdomain })).toThrow(/subdomain (is required|must be the first part)/);
    },
  );

  test("the default budget stays under 20 requests a minute", () => {
    expect(connect().callAdmission.rate).toEqual({ requests: 18, perMs: 60_000 });
  });

  test("a reply that names no church fails the credential test", async () => {
    const church = await start();
    await expect(church.connection.testCredential(church.context())).rejects.toMatchObject({
      code: "auth_required",
    });
  });
});

describe("a write", () => {
  test("is a GET that passes through the host's write, with the read that settles it", async () => {
    const church = await start();
    const seen = [];
    const record = (request, send) => {
      seen.push([request.operation.effect, request.setsState, request.settlingRead()]);
      return send({ idempotencyKey: "1" });
    };
    church.vendor.queue({ json: true });
    expect(await church.call(WRITE, checkIn, { write: record })).toEqual({ status: 200, data: true });
    expect(seen).toEqual([["write", false, { tool: READ, path: "/events/attendance/list" }]]);
    expect(church.vendor.last).toMatchObject({
      method: "GET",
      url: "/api/events/attendance/add?person_id=7&instance_id=40&direction=in",
    });
    expect(church.connection.tools.find(({ name }) => name === WRITE).destructive).toBe(true);
  });

  test.each(["/people/delete", "/people/%64elete", "/people/add", "/people/update"])(
    "%s is no person's id",
    async (path) => {
      const church = await start();
      expect(await church.failure(READ, { path, query: { person_id: "7" } })).toMatchObject({
        code: "write_route_required",
        sent: 0,
      });
    },
  );

  test.each([
    "/people/DELETE",
    "/people/delete%20",
    "/people/delete;1",
    "/people/delete/",
    "/people/7/delete",
    "/people/",
  ])("%s is refused by both hatches", async (path) => {
    const church = await start();
    for (const tool of [READ, WRITE])
      expect(await church.failure(tool, { method: "GET", path })).toMatchObject({
        code: "invalid_args",
        sent: 0,
      });
  });
});

describe("a failure under HTTP 200", () => {
  const gift = write("/giving/add", { amount: "5.00" });
  const edit = write("/giving/edit", { payment_id: "9", amount: "5.00" });
  const refusal = { success: false, errors: ["No such fund"] };

  test.each([
    [gift, refusal, "No such fund."],
    [edit, { ...refusal, payment_id: "9" }, "No such fund."],
    [gift, { errors: { amount: "Too low" } }, "Too low."],
    [gift, { errorCode: "12", errorMessage: "Bad date" }, "Bad date. (code 12)"],
    [checkIn, false, "It gave no reason."],
    [checkIn, { success: false, errors: null }, "It gave no reason."],
  ])("is a refusal: %j answered %j", async (args, json, said) => {
    const church = await start();
    church.vendor.queue({ json });
    expect(await church.failure(WRITE, args)).toMatchObject({
      code: "connector_call_failed",
      message: expect.stringContaining(said),
      retryable: false,
      sent: 1,
    });
  });

  test.each([
    [gift, false],
    [gift, { success: false }],
    [edit, { ...refusal, payment_id: "10" }],
    [gift, { success: true, errors: ["One fund was skipped"] }],
    [checkIn, { errorCode: 500 }],
    [checkIn, null],
  ])("leaves a write unknown: %j answered %j", async (args, json) => {
    const church = await start();
    church.vendor.queue({ json });
    expect(await church.failure(WRITE, args)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
  });

  test("is not what an empty errors key or a 204 says", async () => {
    const church = await start();
    church.vendor.queue(
      { json: { success: true, errors: null, payment_id: "9" } },
      { json: { success: true, errors: [] } },
      { status: 204 },
    );
    expect((await church.call(WRITE, { ...gift, fields: ["payment_id"] })).data).toEqual({ payment_id: "9" });
    expect((await church.call(WRITE, gift)).status).toBe(200);
    expect(await church.call(WRITE, checkIn)).toEqual({ status: 204, data: null });
  });

  test.each([
    { json: refusal },
    { json: false },
    { headers: { "content-type": "text/html" }, body: "Sign in" },
  ])("fails a read, once: %j", async (reply) => {
    const church = await start();
    church.vendor.queue(reply);
    expect(await church.failure(READ, { path: "/profile" })).toMatchObject({
      code: "connector_call_failed",
      sent: 1,
    });
  });

  test("an error status gives Breeze's sentence, or the status alone", async () => {
    const church = await start();
    church.vendor.queue({ status: 400, json: refusal }, { status: 400, body: "<p>Ada Lee</p>" });
    expect((await church.failure(WRITE, checkIn)).message).toMatch(
      /^Breeze answered HTTP 400: No such fund\. /,
    );
    expect((await church.failure(WRITE, checkIn)).message).toMatch(/^Breeze answered HTTP 400\. Correct/);
  });
});

describe("parameters", () => {
  test.each([
    [READ, "/forms/list_forms", { is_archived: "1" }],
    [READ, "/forms/list_form_fields", { form_id: "4" }],
    [READ, "/forms/list_form_entries", { form_id: "4", details: "1" }],
    [READ, "/volunteers/list", { instance_id: "40" }],
    [READ, "/volunteers/list_roles", { instance_id: "40", show_quantity: "1" }],
    [
      READ,
      "/account/list_log",
      {
        action: "person_updated",
        start: "2026-03-01",
        end: "2026-03-31",
        user_id: "2",
        details: "1",
        limit: "50",
      },
    ],
    [WRITE, "/tags/assign", { person_id: "7", tag_id: "3" }],
    [WRITE, "/tags/unassign", { person_id: "7", tag_id: "3" }],
    [WRITE, "/giving/add", { person_json: '{"name": "Zoë & Co #1"}', funds_json: '[{"amount":1.10}]' }],
  ])("%s %s sends its query as given", async (tool, path, query) => {
    const church = await start();
    await church.call(tool, write(path, query));
    expect([church.vendor.last.path, queryOf(church)]).toEqual([`/api${path}`, query]);
  });

  test("a boolean flag is sent as a digit", async () => {
    const church = await start();
    await church.call(READ, { path: "/events", query: { details: true, eligible: false } });
    expect(queryOf(church)).toEqual({ details: "1", eligible: "0" });
  });

  test.each([
    [READ, "/people", "filter_json", { filter_json: { 1: "a" } }],
    [READ, "/people", "filter_json", { filter_json: "{nope" }],
    [WRITE, "/people/update", "fields_json", { person_id: "7", fields_json: "{}" }],
    [WRITE, "/families/create", "people_ids_json", { people_ids_json: ["7"] }],
    [WRITE, "/volunteers/update", "role_ids_json", { instance_id: "4", person_id: "7", role_ids_json: "3" }],
    [WRITE, "/giving/add", "person_json", { person_json: "Ada" }],
    [WRITE, "/giving/add", "funds_json", { funds_json: "" }],
    [WRITE, "/tags/assign", "person_id", { person_id: ["7", "8"], tag_id: "3" }],
    [WRITE, "/people/delete", "person_id", { person_id: "" }],
    [WRITE, "/people/delete", "force", { person_id: "7", force: "1" }],
    [READ, "/giving/list", "start", { start: "01-03-2026" }],
    [READ, "/giving/list", "fund_ids", { fund_ids: "1,2" }],
    [READ, "/giving/list", "include_family", { include_family: "1" }],
    ...[-1, 1001, 1.5, "1e2", "0x10", "ten"].map((limit) => [READ, "/people", "limit", { limit }]),
    [READ, "/people", "offset", { limit: 2, offset: 2 }],
  ])("%s %s refuses a bad %s by name", async (tool, path, name, query) => {
    const church = await start();
    expect(await church.failure(tool, write(path, query))).toMatchObject({
      code: "invalid_args",
      message: expect.stringContaining(`query.${name}`),
      sent: 0,
    });
  });
});

describe("the people hatch", () => {
  test("pages by a signed offset, and a full page may be followed by an empty one", async () => {
    const church = await start();
    church.vendor.queue({ json: [{ id: "1" }, { id: "2" }] }, { json: [] });
    const { page } = await church.call(READ, { path: "/people", query: { limit: 2 } });
    expect(page).toEqual({ hasMore: true, nextCursor: expect.any(String), param: "offset", in: "query" });
    const last = await church.call(READ, { path: "/people", query: { limit: 2, offset: page.nextCursor } });
    expect(last.page).toEqual({ hasMore: false, param: "offset", in: "query" });
    expect(queryOf(church)).toEqual({ limit: "2", offset: "2" });
    expect(
      await church.failure(READ, { path: "/people", query: { limit: 3, offset: page.nextCursor } }),
    ).toMatchObject({ sent: 0 });
  });

  test.each([{}, { limit: 0 }])("has no page with %j", async (query) => {
    const church = await start();
    church.vendor.queue({ json: [{ id: "1" }] });
    expect(await church.call(READ, { path: "/people", query })).toEqual({ status: 200, data: [{ id: "1" }] });
  });
});

describe("a calendar's feed address and embed key", () => {
  const address = "https://grace.breezechms.com/events/feed/c2VjcmV0%3D/bW9yZQ";
  const calendar = { id: "1", address, embed_key: "k3y" };

  test("are withheld, also when selected", async () => {
    const church = await start();
    church.vendor.queue({ json: [{ ...calendar, address: "https://elsewhere.example/f" }] });
    const { data } = await church.call(READ, {
      path: "/events/calendars/list",
      fields: ["id", "address", "embed_key"],
    });
    expect(data).toEqual([{ id: "1", address: "[redacted]", embed_key: "[redacted]" }]);
  });

  test("are withheld from the log and from text", async () => {
    const church = await start();
    const escaped = address.replaceAll("/", "\\/");
    church.vendor.queue(
      { json: [{ object_json: '"1"', details: JSON.stringify(calendar) }] },
      { json: [{ description: `See ${address} or "${escaped}"` }] },
    );
    const log = await church.call(READ, {
      path: "/account/list_log",
      query: { action: "events_calendar_updated" },
    });
    expect(log.data).toEqual([{ object_json: '"1"', details: "[redacted]" }]);
    expect((await church.call(READ, { path: "/events" })).data).toEqual([
      { description: 'See https://grace.[redacted] or "https:\\/\\/grace.[redacted]"' },
    ]);
  });
});
