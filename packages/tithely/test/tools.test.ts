import { describe, expect, test } from "vitest";
import { list, organization, start } from "./connect.ts";

const account = {
  account_id: "user_1",
  first_name: "Ada",
  last_name: "Lee",
  email: "ada@example.com",
  phone_number: "555",
};
const donor = { id: "user_1", firstName: "Ada", lastName: "Lee" };
const card = { pm_id: "pm_1", pm_type: "card", brand: "Visa", last_4_digits: "4242" };
const cardShown = { id: "pm_1", type: "card", brand: "Visa", last4: "4242" };

const gift = {
  amount: "1000",
  currency: "usd",
  giving_type: "General",
  organization,
  donor_account: account,
};
const giftShown = { amountInCents: 1000, currency: "usd", fund: "General", organizationId: "org_1", donor };
const charge = {
  ...gift,
  charge_status: "charged",
  fees: "00",
  charge_date: "1772323200",
  deposit_date: "pending",
  memo: "Thanks",
  payment_method: card,
};
const chargeShown = {
  ...giftShown,
  id: "ch_1",
  status: "charged",
  feesInCents: 0,
  chargedAt: "2026-03-01T00:00:00Z",
  depositedAt: "pending",
};
const recurring = { ...gift, term: "monthly", payment_method: "pm_1" };
const recurringShown = { ...giftShown, id: "rc_1", term: "monthly", paymentMethod: { id: "pm_1" } };

// Even a connector whose hatches return bank and legal details keeps them from the named tools.
const widened = () => start({ sensitiveFields: "return" });

test.each([
  [
    "list_organizations",
    {},
    organization,
    { id: "org_1", name: "Grace", widgetId: "42", funds: ["General"] },
  ],
  ["list_accounts", {}, account, { ...donor, email: account.email }],
  ["list_charges", { accountId: "user_1" }, { ...charge, charge_id: "ch_1" }, chargeShown],
  ["list_recurring_charges", { accountId: "user_1" }, { ...recurring, recurring_id: "rc_1" }, recurringShown],
  ["list_payment_methods", { accountId: "user_1" }, card, cardShown],
])("%s projects its rows, takes fields, and fails on what is no list", async (tool, args, row, item) => {
  const giving = await widened();
  giving.vendor.queue(list(row), list(row), { json: { status: "success" } });
  const { items, page } = await giving.call(tool, args);
  expect([items, page.hasMore, page.nextCursor]).toEqual([[item], false, undefined]);
  expect((await giving.call(tool, { ...args, fields: ["id"] })).items).toEqual([{ id: item.id }]);
  expect(await giving.failure(tool, args)).toMatchObject({ code: "connector_call_failed" });
});

test.each([
  [
    "get_charge",
    { chargeId: "ch_1" },
    { charge_id: "ch_1" },
    charge,
    { ...chargeShown, memo: "Thanks", paymentMethod: cardShown },
  ],
  ["get_recurring_charge", { recurringId: "rc_1" }, { recurring_id: "rc_1" }, recurring, recurringShown],
])("%s finds the id beside the object, or in a bare record", async (tool, args, id, object, shown) => {
  const giving = await widened();
  giving.vendor.queue(
    { json: { status: "success", ...id, object } },
    { json: { ...id, ...object } },
    { json: { status: "success", ...id } },
  );
  expect(await giving.call(tool, args)).toEqual(shown);
  expect(await giving.call(tool, args)).toEqual(shown);
  expect(await giving.failure(tool, args)).toMatchObject({ code: "connector_call_failed" });
});

describe("paging", () => {
  test.each([
    [0, 2, 1],
    [2, 2, 1],
    [3, 2, 2],
    [4, 2, 2],
    [99, 99, 1],
    [100, 99, 2],
    [100, 100, 2],
    [201, 100, 3],
  ])("%i rows by %i come once each, in %i requests", async (count, limit, requests) => {
    const giving = await start();
    const ids = Array.from({ length: count }, (_, index) => `user_${index}`);
    giving.vendor.handle(({ query }) => {
      const first = ids.indexOf(query.get("starting_after")) + 1;
      return list(
        ...ids.slice(first, first + Number(query.get("limit"))).map((account_id) => ({ account_id })),
      );
    });
    const seen = [];
    for (let page = { hasMore: true }; page.hasMore; ) {
      const result = await giving.call("list_accounts", { limit, cursor: page.nextCursor });
      seen.push(...result.items.map(({ id }) => id));
      page = result.page;
    }
    expect([seen, giving.vendor.requests.length]).toEqual([ids, requests]);
  });

  test("a page that repeats the last one fails", async () => {
    const giving = await start();
    giving.vendor.handle(() => list({ account_id: "user_1" }, { account_id: "user_2" }));
    const { page } = await giving.call("list_accounts", { limit: 1 });
    expect((await giving.failure("list_accounts", { limit: 1, cursor: page.nextCursor })).message).toContain(
      "count it twice",
    );
  });

  test("payment methods page locally", async () => {
    const giving = await start();
    giving.vendor.handle(() => list({ pm_id: "pm_1" }, { pm_id: "pm_2" }));
    const args = { accountId: "user_1", limit: 1 };
    const { page } = await giving.call("list_payment_methods", args);
    expect((await giving.call("list_payment_methods", { ...args, cursor: page.nextCursor })).items).toEqual([
      { id: "pm_2" },
    ]);
    expect(giving.vendor.last.url).toBe("/api/v1/payment-methods-list?account_id=user_1");
  });
});

test("times are sent as Unix seconds", async () => {
  const giving = await start();
  giving.vendor.queue(list());
  await giving.call("list_charges", {
    organizationId: "org_1",
    createdAfter: "2026-02-28T18:00:00-06:00",
    createdBefore: 1775001600,
  });
  expect(giving.vendor.last.url).toBe(
    "/api/v1/charges-list?organization_id=org_1&created_after=1772323200&created_before=1775001600&limit=26",
  );
});

test.each([
  ["list_charges", {}, "organizationId or accountId"],
  ["list_recurring_charges", {}, "organizationId or accountId"],
  ["list_charges", { accountId: "user_1", createdAfter: "2026-03-01" }, "createdAfter"],
  ["list_charges", { accountId: "user_1", createdBefore: 1775001600000 }, "createdBefore"],
  ["get_charge", { chargeId: "ch_1", raw: true }, "raw"],
  ["list_accounts", { cursor: "user_1" }, "cursor"],
])("%s refuses %j by name", async (tool, args, name) => {
  const giving = await start();
  expect(await giving.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining(name),
    sent: 0,
  });
});
