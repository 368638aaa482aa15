import { expect, test } from "vitest";
import { examples, start } from "./connect.ts";

const name = { id: "n1", firstName: "Ada", lastName: "Lee" };
const donor = { ...name, email: "ada@example.com", phone: "555", address: { city: "Leeds" } };
const gift = { id: "c1", amount: 12.5, campaign: { id: "f1", name: "Roof" } };
const lineItems = [{ type: "payment", referenceId: "c1", grossValueInCents: 1250 }];
const totals = { count: 1, grossInCents: 1250, feesInCents: 50, totalInCents: 1200 };

test.each([
  ["list_contributions", { ...gift, donor, subcampaign: null }, { ...gift, donor: name }, "unknown"],
  ["list_deposits", { amountInCents: 1200, bankLast4: "1234", lineItems }, { amountInCents: 1200 }],
  ["list_refunds", { amountInCents: 1250, processorRefundId: "r" }, { amountInCents: 1250 }],
  ["list_chargebacks", { type: "dispute", processorChargebackId: "r" }, { type: "dispute" }],
  ["list_donors", donor, { ...name, email: donor.email }],
  [
    "list_subscriptions",
    { amount: 50, paymentMethod: { last4: "4242", holderName: "Ada" } },
    { amount: 50, paymentMethod: { last4: "4242" } },
    "unknown",
  ],
  ["list_payment_methods", { last4: "4242", holderName: "Ada" }, { last4: "4242" }],
  [
    "list_campaigns",
    { totalContributionValue: 10, displayOrder: 1 },
    { totalContributionValue: 10 },
    "unknown",
  ],
  ["list_locations", { name: "Downtown", archivedAt: null }, { name: "Downtown" }],
])(
  "%s keeps what is useful, and fails on what is no list",
  async (tool, row, item, amountUnit = undefined) => {
    const giving = await start();
    giving.vendor.queue({ json: { data: [{ ...row, metadata: { a: 1 } }], totalCount: 1 } }, { json: {} });
    expect(await giving.call(tool, examples[tool].args)).toEqual({
      items: [item],
      page: { hasMore: false, total: 1 },
      amountUnit,
    });
    expect(await giving.failure(tool, examples[tool].args)).toMatchObject({ code: "connector_call_failed" });
  },
);

test.each([
  [
    "get_contribution",
    { ...gift, donor },
    { ...gift, donor: { ...name, email: donor.email }, amountUnit: "unknown" },
  ],
  ["get_deposit", { lineItems }, { lineItems }],
  ["get_deposit_summary", { contributions: totals }, { contributions: totals }],
  ["get_donor", donor, donor],
])("%s keeps what is useful, and fails on what is no record", async (tool, record, result) => {
  const giving = await start();
  giving.vendor.queue({ json: { data: { ...record, metadata: { a: 1 } } } }, { json: { data: null } });
  expect(await giving.call(tool, examples[tool].args)).toEqual(result);
  expect(await giving.failure(tool, examples[tool].args)).toMatchObject({ code: "connector_call_failed" });
});

test("a list continues with the same limit, and fields addresses each item", async () => {
  const giving = await start();
  giving.vendor.handle(() => ({ json: { data: [gift], totalCount: 3 } }));
  const args = { limit: 1, statusBucket: ["CONFIRMED"], fields: ["campaign.name"] };
  const { items, page } = await giving.call("list_contributions", args);
  expect(items).toEqual([{ campaign: { name: "Roof" } }]);
  await giving.call("list_contributions", { ...args, cursor: page.nextCursor });
  expect(giving.vendor.last.url).toBe("/api/v3/contributions?statusBucket[]=CONFIRMED&limit=1&page=2");
  expect(
    await giving.failure("list_contributions", { ...args, limit: 2, cursor: page.nextCursor }),
  ).toMatchObject({ sent: 0 });
});

test("subscriptions are everyone's unless a donor is named", async () => {
  const giving = await start();
  giving.vendor.handle(() => ({ json: { data: [] } }));
  for (const args of [{}, { donorId: "n1" }]) await giving.call("list_subscriptions", args);
  expect(giving.vendor.requests.map(({ path }) => path)).toEqual([
    "/api/v3/subscriptions",
    "/api/v3/subscriptions/n1",
  ]);
});

test("payment methods page locally", async () => {
  const giving = await start();
  giving.vendor.handle(() => ({ json: { data: [{ id: "1" }, { id: "2" }] } }));
  const args = { donorId: "n1", limit: 1 };
  const { page } = await giving.call("list_payment_methods", args);
  expect((await giving.call("list_payment_methods", { ...args, cursor: page.nextCursor })).items).toEqual([
    { id: "2" },
  ]);
  expect(giving.vendor.last.url).toBe("/api/v3/payment-methods/n1");
});

test.each([
  ["list_contributions", { page: 2 }],
  ["list_contributions", { cursor: "2" }],
  ["list_contributions", { minimumInitiatedDate: "2026-03-01" }],
  ["list_donors", { raw: true }],
  ["get_donor", { donorId: "../refunds" }],
])("%s refuses %j by name", async (tool, args) => {
  const giving = await start();
  expect(await giving.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringContaining(Object.keys(args)[0]),
    sent: 0,
  });
});
