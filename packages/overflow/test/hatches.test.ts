import { propertiesOf } from "@connecta/kit";
import { describe, expect, test } from "vitest";
import { connect, credential, READ, refund, start, WRITE } from "./connect.ts";

const typed = (type, body, status = 202) => ({ status, headers: { "content-type": type }, body });

describe("set-up", () => {
  test.each([
    ["live", "https://server.overflow.co/api/v3"],
    ["sandbox", "https://server.stage.overflow.co/api/v3"],
  ])("%s is %s, with 38 operations", async (mode, baseUrl) => {
    const connector = connect({ mode });
    const { session, operations } = await connector.open();
    expect([connector.title, session.vendor.baseUrl, operations.length]).toEqual([
      `Overflow (${mode})`,
      baseUrl,
      38,
    ]);
  });

  test("the mode and both halves of the key pair are required", () => {
    expect(() => connect({ mode: undefined })).toThrow(/mode is required/);
    expect(() => connect({ credential: { apiKey: "k" } })).toThrow(/credential.clientId is required/);
  });
});

describe("a request", () => {
  test.each(["statusBucket[]", "statusBucket"])("has both keys, and sends %s with brackets", async (name) => {
    const giving = await start();
    await giving.call(READ, { path: "/contributions", query: { [name]: ["PENDING", "CONFIRMED"] } });
    expect(giving.vendor.last).toMatchObject({
      url: "/api/v3/contributions?statusBucket[]=PENDING&statusBucket[]=CONFIRMED",
      headers: { "x-client-id": credential.clientId, "x-api-key": credential.apiKey },
    });
  });

  const monthly = { paymentMethodId: "p1", amount: 12.5, frequency: "month" };

  test("creates a subscription under its donor, with no idempotency key", async () => {
    const giving = await start();
    await giving.call(WRITE, { method: "POST", path: "/subscriptions/n1", body: monthly });
    expect(JSON.parse(giving.vendor.last.text)).toEqual(monthly);
    expect(giving.vendor.last.headers).not.toHaveProperty("idempotency-key");
  });

  test.each([
    ["POST", "/donors", { firstName: "Ada", lastName: "King", email: "ada@example.com" }, 201],
    ["PATCH", "/donors/n1", { phone: "555" }, 204],
    ["PATCH", "/subscriptions/n1/s1", { frequency: "monthly" }, 200],
    ["DELETE", "/subscriptions/n1/s1", { cancellationReason: "Moved" }, 200],
  ])("%s %s sends its body, and an empty reply is null", async (method, path, body, status) => {
    const giving = await start();
    giving.vendor.queue({ status });
    expect(await giving.call(WRITE, { method, path, body })).toEqual({ status, data: null });
    expect(JSON.parse(giving.vendor.last.text)).toEqual(body);
  });

  test.each([
    [READ, { path: "/api/v3/donors" }, "not an operation"],
    [READ, { path: "/donors", query: { email: "a" } }, "query.email"],
    [READ, { path: "/donors", query: { limit: 101 } }, "query.limit"],
    [READ, { path: "/donors", query: { limit: 1.5 } }, "query.limit"],
    [READ, { path: "/donors", query: { page: 2 } }, "query.page"],
    [READ, { path: "/webhooks/w1/event-logs", query: { cursor: "raw" } }, "query.cursor"],
    [READ, { path: "/donors", fields: ["id"] }, '"data.id"'],
    [
      WRITE,
      { method: "POST", path: "/subscriptions", body: { donorId: "n1", ...monthly } },
      "not an operation",
    ],
    [
      WRITE,
      { method: "POST", path: "/subscriptions/n1", body: { ...monthly, frequency: "monthly" } },
      "body.frequency",
    ],
    [
      WRITE,
      { method: "POST", path: "/contributions", body: { donorId: "n1", amount: 5 } },
      "body.paymentMethodId",
    ],
    [WRITE, { ...refund, body: { amount: 5 } }, "takes no body"],
    [WRITE, { ...refund, fields: ["id"] }, "fields"],
    [WRITE, { method: "PATCH", path: "/donors/n1", body: {}, fields: ["id"] }, "fields"],
  ])("%s refuses %j", async (tool, args, said) => {
    const giving = await start();
    expect(await giving.failure(tool, args)).toMatchObject({
      code: "invalid_args",
      message: expect.stringContaining(said),
      sent: 0,
    });
  });

  test("hides payment data from approvers and from echoes", async () => {
    const giving = await start();
    const paymentMethod = {
      paymentMethodType: "Wallet",
      walletAccountType: "applepay",
      walletToken: "wallet-9f27c1d0",
    };
    const body = {
      amountInCents: 500,
      email: "a@example.com",
      processingChannel: "Ecommerce",
      paymentMethod,
    };
    let shown = {};
    const write = (request, send) => {
      shown = request.display();
      return send({ idempotencyKey: "1" });
    };
    giving.vendor.queue({ status: 400, json: { message: ["wallet-9f27c1d0 is expired", "email is taken"] } });
    const { message } = await giving.failure(
      WRITE,
      { method: "POST", path: "/payments/authorize", body },
      { write },
    );
    expect(message).toContain("[redacted] is expired. email is taken.");
    expect(shown.body).toEqual({ ...body, paymentMethod: { ...paymentMethod, walletToken: "[redacted]" } });
  });
});

test("each operation with an amount states its unit, or that it is unknown", async () => {
  const { index, vendor } = (await start()).session;
  const names = (schema) =>
    [...propertiesOf(schema, index.schemas)].flatMap(([name, inner]) => [name, ...names(inner)]);
  const withAmounts = index.operations.filter((operation) => {
    const { body, reply } = index.contractOf(operation);
    return [body, reply]
      .flatMap((media) => Object.values(media ?? {}).flatMap(names))
      .some((name) => /^amount$|InCents$|Value$/.test(name));
  });
  expect(withAmounts).toHaveLength(18);
  for (const { key } of withAmounts)
    expect(vendor.vocabulary.notes[key], key).toMatch(/cents|dollars|unit .* unknown/);
});

describe("paging", () => {
  test("a numbered list continues by a signed page, whatever fields leaves out", async () => {
    const giving = await start();
    giving.vendor.queue(
      ...["1", "2"].map((id) => ({ json: { data: [{ id, deviceId: "d" }], totalCount: 2 } })),
    );
    const args = { path: "/tap/events", query: { limit: 1 }, fields: ["data.id"] };
    const first = await giving.call(READ, args);
    expect(first).toEqual({
      status: 200,
      data: { data: [{ id: "1" }] },
      page: { hasMore: true, nextCursor: expect.any(String), total: 2, param: "page", in: "query" },
    });
    const next = { ...args, query: { limit: 1, page: first.page.nextCursor } };
    expect((await giving.call(READ, next)).page).toEqual({
      hasMore: false,
      total: 2,
      param: "page",
      in: "query",
    });
    expect(giving.vendor.last.url).toBe("/api/v3/tap/events?limit=1&page=2");
    expect(await giving.failure(READ, { ...next, fields: ["data"] })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  });

  test("without a count, an empty page ends the list and no total is made up", async () => {
    const giving = await start();
    giving.vendor.queue({ json: { data: [{}] } }, { json: { data: [] } });
    const { page } = await giving.call("list_donors", { limit: 1 });
    expect(page).toEqual({ hasMore: true, nextCursor: expect.any(String) });
    expect((await giving.call("list_donors", { limit: 1, cursor: page.nextCursor })).page).toEqual({
      hasMore: false,
    });
  });

  test("event logs continue by a signed cursor", async () => {
    const giving = await start();
    giving.vendor.queue(
      ...["a+b/c=", null].map((nextCursor) => ({ json: { data: [], pageInfo: { nextCursor } } })),
    );
    const path = "/webhooks/w1/event-logs";
    const { page } = await giving.call(READ, { path });
    expect(page).toMatchObject({ hasMore: true, param: "cursor", in: "query" });
    expect((await giving.call(READ, { path, query: { cursor: page.nextCursor } })).page.hasMore).toBe(false);
    expect(giving.vendor.last.query.get("cursor")).toBe("a+b/c=");
  });
});

describe("a refund", () => {
  test.each([
    [{ status: 202, json: "Refunded" }, "Refunded"],
    [typed("text/plain; charset=utf-8", "Refunded"), "Refunded"],
    [{ status: 202 }, null],
    [{ status: 204 }, null],
    [typed("text/plain", ""), ""],
    [typed("text/html", "", 200), null],
    [typed("application/json", ""), null],
  ])("is acknowledged by %j", async (reply, data) => {
    const giving = await start();
    giving.vendor.queue(reply);
    expect(await giving.call(WRITE, refund)).toEqual({ status: reply.status, data });
  });

  test.each([
    typed("text/html", "Refunded"),
    typed("application/octet-stream", "Refunded"),
    typed("text/csv", "Refunded"),
    typed("application/problem+json", '"Refunded"'),
    typed("text/plain", new Uint8Array([0xff, 0xfe])),
    { body: '"Refunded"' },
    ...[{ text: "Refunded" }, [], true, null].map((json) => ({ json })),
  ])("is unknown after %j", async (reply) => {
    const giving = await start();
    giving.vendor.queue(reply);
    expect(await giving.failure(WRITE, refund)).toMatchObject({
      code: "write_outcome_unknown",
      message: expect.stringContaining("check before repeating"),
      sent: 1,
    });
  });

  test.each([
    [400, "invalid_args", "$1,000"],
    [401, "connector_call_failed", "may be valid"],
    [409, "connector_call_failed", "payment gateway"],
    [422, "invalid_args", "its refunds"],
  ])("that meets HTTP %i is %s", async (status, code, said) => {
    const giving = await start();
    giving.vendor.queue({ status, json: { message: "No" } });
    expect(await giving.failure(WRITE, refund)).toMatchObject({
      code,
      message: expect.stringContaining(said),
      sent: 1,
    });
  });
});

test("only the health check may answer a read in text", async () => {
  const giving = await start();
  giving.vendor.queue(typed("text/html", "OK", 200), typed("text/plain", "OK", 200));
  expect(await giving.call(READ, { path: "/health" })).toEqual({ status: 200, data: "OK" });
  expect(await giving.failure(READ, { path: "/donors" })).toMatchObject({ code: "connector_call_failed" });
});

test("the rate limit's reset is the seconds left", async () => {
  const giving = await start();
  giving.vendor.queue({ status: 429, headers: { "x-ratelimit-reset": "42" }, json: {} });
  expect(await giving.failure(READ, { path: "/donors" })).toMatchObject({
    code: "rate_limited",
    retryAfterMs: 42_000,
    sent: 1,
  });
});

describe("a webhook reply", () => {
  const keys = { signingSecret: "s1", HMAC: "s2", nested: [{ client_Secret: "s3", kept: 1 }] };
  const kept = { nested: [{ kept: 1 }] };

  test.each(["/webhooks", "/webhooks/w1", "/webhooks/w1/event-logs"])(
    "from %s has no signing key, in any shape",
    async (path) => {
      const giving = await start();
      giving.vendor.queue({ json: { data: keys, ...keys } }, { json: [keys] }, { json: { data: keys } });
      expect((await giving.call(READ, { path })).data).toEqual({ data: kept, ...kept });
      expect((await giving.call(READ, { path })).data).toEqual([kept]);
      expect((await giving.call(READ, { path, fields: ["data.signingSecret"] })).data).toEqual({ data: {} });
    },
  );

  test.each([
    [JSON.stringify(keys), JSON.stringify(kept)],
    [JSON.stringify({ inner: JSON.stringify(keys) }), JSON.stringify({ inner: JSON.stringify(kept) })],
    ['{"s\\u0065cret":"s1","id":1}', '{"id":1}'],
    ['{"a":{"secret":"s1"},"a":1}', '{"a":1}'],
    ['{"signing_key":"s1","cut', "[redacted]"],
    ["id=1&hmac=s1", "[redacted]"],
    ['{ "amount": 1.10 }', '{ "amount": 1.10 }'],
    ["The secretary is out", "The secretary is out"],
  ])("with the body %s shows %s", async (body, shown) => {
    const giving = await start();
    giving.vendor.queue({ json: { data: [{ request: { body }, response: { body } }] } });
    const { data } = await giving.call(READ, { path: "/webhooks/w1/event-logs" });
    expect(data.data).toEqual([{ request: { body: shown }, response: { body: shown } }]);
  });

  test("withholds a receiver's whole address, in a delivery too", async () => {
    const giving = await start();
    const [url, hidden] = ["https://hooks.example.com/services/T1/key", "[redacted]"];
    giving.vendor.queue(
      { json: { data: { destinationUrl: url } } },
      { json: { data: [{ request: { url } }] } },
    );
    const dataAt = async (path) => (await giving.call(READ, { path })).data.data;
    expect(await dataAt("/webhooks/w1")).toEqual({ destinationUrl: hidden });
    expect(await dataAt("/webhooks/w1/event-logs")).toEqual([{ request: { url: hidden } }]);
  });
});
