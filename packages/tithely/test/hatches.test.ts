import { describe, expect, test } from "vitest";
import { connect, credential, list, organization, READ, refund, start, WRITE } from "./connect.ts";

const body = {
  account_id: "user_1",
  pm_id: "pm_1",
  organization_id: "org_1",
  amount: 2500,
  giving_type: "Roof & Bells",
};
const charge = { method: "POST", path: "/charges", body };
const success = { json: { status: "success" } };

describe("set-up", () => {
  test.each([
    ["live", "https://tithe.ly/api/v1"],
    ["sandbox", "https://tithelydev.com/api/v1"],
  ])("%s is %s", async (mode, baseUrl) => {
    const connector = connect({ mode });
    expect([connector.title, (await connector.open()).session.vendor.baseUrl]).toEqual([
      `Tithe.ly (${mode})`,
      baseUrl,
    ]);
  });

  test("a missing mode and swapped keys are named", () => {
    expect(() => connect({ mode: undefined })).toThrow(/mode is required/);
    const swapped = { publicKey: credential.privateKey, privateKey: credential.publicKey };
    expect(() => connect({ credential: swapped })).toThrow(
      /publicKey is the private key[\s\S]*privateKey is the public key/,
    );
  });
});

describe("a write", () => {
  test("is a form, under Basic authentication", async () => {
    const giving = await start();
    giving.vendor.queue({ json: { status: "success", charge_id: "ch_1", object: {} } });
    expect(await giving.call(WRITE, { ...charge, fields: ["charge_id"] })).toEqual({
      status: 200,
      data: { charge_id: "ch_1" },
    });
    expect(giving.vendor.last).toMatchObject({
      url: "/api/v1/charges",
      text: "account_id=user_1&pm_id=pm_1&organization_id=org_1&amount=2500&giving_type=Roof%20%26%20Bells",
      headers: {
        "content-type": "application/x-www-form-urlencoded",
        authorization: `Basic ${btoa(`${credential.publicKey}:${credential.privateKey}`)}`,
      },
    });
  });

  test("that deletes takes its arguments in the query", async () => {
    const giving = await start();
    giving.vendor.queue(success);
    await giving.call(WRITE, {
      method: "DELETE",
      path: "/payment-methods/pm_1",
      query: { account_id: "user_1" },
    });
    expect(giving.vendor.last).toMatchObject({
      url: "/api/v1/payment-methods/pm_1?account_id=user_1",
      text: "",
    });
  });

  test("has one tool, which is destructive", async () => {
    const { tools } = await connect().open();
    expect(tools.filter(({ effect }) => effect === "write")).toMatchObject([
      { name: WRITE, destructive: true },
    ]);
  });

  test("hides a password and a PIN from approvers and from echoes", async () => {
    const giving = await start();
    const shown = [];
    const write = (request, send) => {
      shown.push(request.display().body);
      return send({ idempotencyKey: "1" });
    };
    giving.vendor.queue({ json: { status: "fail", reason: "hunter2-horse or 4821 is weak" } });
    const args = {
      method: "POST",
      path: "/accounts/user_1",
      body: { password: "hunter2-horse", pin: "4821", city: "Leeds" },
    };
    expect((await giving.failure(WRITE, args, { write })).message).toContain(
      "[redacted] or [redacted] is weak",
    );
    expect(shown).toEqual([{ password: "[redacted]", pin: "[redacted]", city: "Leeds" }]);
  });
});

describe("under HTTP 200", () => {
  const declined = { status: "fail", reason: "Your card was declined" };

  test.each([
    [READ, { path: "/charges/ch_1", fields: ["object"] }, declined],
    [WRITE, charge, declined],
    [WRITE, refund, { ...declined, charge_id: "ch_1" }],
  ])("a failure with its reason is a refusal: %s %j", async (tool, args, json) => {
    const giving = await start();
    giving.vendor.queue({ json });
    expect(await giving.failure(tool, args)).toMatchObject({
      code: "connector_call_failed",
      message: expect.stringContaining("Your card was declined."),
      retryable: false,
      sent: 1,
    });
  });

  test.each([
    { status: "fail" },
    { status: "fail", reason: "The processor timed out" },
    { ...declined, charge_id: "ch_9" },
    { status: "queued" },
    {},
    null,
  ])("%j leaves a write unknown", async (json) => {
    const giving = await start();
    giving.vendor.queue({ json });
    expect(await giving.failure(WRITE, charge)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
  });

  test("a bare charge acknowledges a write", async () => {
    const giving = await start();
    giving.vendor.queue({ json: { charge_id: "ch_1", amount: "2500" } });
    expect((await giving.call(WRITE, { ...refund, fields: ["amount"] })).data).toEqual({ amount: "2500" });
  });
});

test.each([
  [READ, { path: "/charge-list" }, "The nearest is GET /charges-list"],
  [READ, { path: "/accounts-list", query: { limt: 5 } }, 'query.limt is not known. Did you mean "limit"'],
  [READ, { path: "/accounts-list", query: { limit: 101 } }, "query.limit"],
  [READ, { path: "/accounts-list", query: { starting_after: "a", ending_before: "b" } }, "only one of"],
  [READ, { path: "/charges-list" }, "query.organization_id or query.account_id"],
  [READ, { path: "/recurring-list", query: { account_id: "" } }, "query.account_id"],
  [WRITE, { ...charge, body: { ...body, amount: 25.5 } }, "body.amount"],
  [WRITE, { ...charge, body: { ...body, amount: -1 } }, "body.amount"],
  [WRITE, { ...charge, body: { ...body, pm_id: undefined } }, "body.pm_id"],
  [WRITE, { ...refund, body: { amount: 100 } }, "takes no body"],
])("%s refuses %j", async (tool, args, said) => {
  const giving = await start();
  expect(await giving.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining(said),
    sent: 0,
  });
});

test.each([
  [{}, "starting_after=user_2"],
  [{ ending_before: "user_9" }, "ending_before=user_1"],
])("a full page from %j continues with %s", async (anchor, position) => {
  const giving = await start();
  giving.vendor.queue(list({ account_id: "user_1" }, { account_id: "user_2" }), list());
  const { page } = await giving.call(READ, { path: "/accounts-list", query: { limit: 2, ...anchor } });
  const next = await giving.call(READ, {
    path: "/accounts-list",
    query: { limit: 2 },
    cursor: page.nextCursor,
  });
  expect([page.hasMore, next.page.hasMore]).toEqual([true, false]);
  expect(giving.vendor.last.url).toBe(`/api/v1/accounts-list?limit=2&${position}`);
});

describe("bank and legal details", () => {
  const reply = (inner) => ({
    status: "success",
    object: { ...inner, organization: inner, odd: [{ deep: inner }] },
  });
  const calls = [
    [READ, { path: "/organizations/org_1" }],
    [READ, { path: "/recurring/rc_1" }],
    [WRITE, refund],
  ];

  test.each(calls)("are withheld at any depth from %s %j", async (tool, args) => {
    const giving = await start();
    giving.vendor.handle(() => ({ json: reply(organization) }));
    expect((await giving.call(tool, args)).data).toEqual(
      reply({ ...organization, bank: "[redacted]", legal: "[redacted]" }),
    );
    expect((await giving.call(tool, { ...args, fields: ["object.bank.account_number_last4"] })).data).toEqual(
      { object: { bank: "[redacted]" } },
    );
  });

  test.each(calls)('are returned by %s %j with sensitiveFields "return"', async (tool, args) => {
    const giving = await start({ sensitiveFields: "return" });
    giving.vendor.queue({ json: reply(organization) });
    expect((await giving.call(tool, args)).data).toEqual(reply(organization));
  });

  test("leave an account's phone and address readable", async () => {
    const giving = await start();
    const json = {
      status: "success",
      account_id: "user_1",
      object: { phone_number: "555", address: { city: "Leeds" } },
    };
    giving.vendor.queue({ json });
    expect(await giving.call(READ, { path: "/accounts/user_1" })).toEqual({ status: 200, data: json });
  });
});
