import { type StandIn, startStripe } from "@connecta/demo";
import Stripe from "stripe";
import { afterEach, beforeEach, describe, expect, test } from "vitest";

const DAY = 86_400;
const NOW = Date.UTC(2027, 2, 31, 15) / 1000;

let clock: number;
let standIn: StandIn;
let stripe: Stripe;

function clientFor({ url, credential }) {
  const { hostname: host, port } = new URL(url);
  return new Stripe(credential, { host, port, protocol: "http", maxNetworkRetries: 0, telemetry: false });
}

async function withAnother(options, use) {
  const other = await startStripe(options);
  try {
    return await use(clientFor(other));
  } finally {
    await other.close();
  }
}

const all = (list) => list.autoPagingToArray({ limit: 10_000 });
const ids = (objects) => objects.map(({ id }) => id);
const sum = (objects, field) => objects.reduce((total, object) => total + object[field], 0);
const charges = (client = stripe) => all(client.charges.list({ limit: 100 }));
const cleanCharge = async () => (await charges()).find((c) => c.paid && !c.amount_refunded && !c.disputed);
const send = (path, init = {}) =>
  fetch(standIn.url + path, {
    ...init,
    headers: { authorization: `Bearer ${standIn.credential}`, ...init.headers },
  });

beforeEach(async () => {
  clock = NOW;
  standIn = await startStripe({ now: () => clock * 1000 });
  stripe = clientFor(standIn);
});
afterEach(() => standIn.close());

describe("the business", () => {
  test.each([
    [1, NOW],
    [2, Date.UTC(2028, 1, 29) / 1000],
    [3, Date.UTC(2027, 0, 1, 23, 59) / 1000],
    [4, Date.UTC(2027, 2, 2, 6) / 1000],
  ])("has books that add up and things to find (seed %i)", (seed, now) =>
    withAnother({ seed, now: () => now * 1000 }, async (client) => {
      const every = await charges(client);
      expect(every.length).toBeGreaterThan(130);
      expect(every[0].created).toBeLessThan(now);
      expect(every[0].created).toBeGreaterThan(now - DAY);
      expect(every.filter((charge) => charge.status === "failed")).toHaveLength(5);
      const standing = every.filter((charge) => charge.metadata.order_id && !charge.refunded);
      const byOrder = Map.groupBy(standing, (charge) => charge.metadata.order_id);
      expect([...byOrder.values()].filter((twins) => twins.length === 2)).toHaveLength(4);

      const refunds = await all(client.refunds.list());
      const disputes = await all(client.disputes.list());
      const payouts = await all(client.payouts.list());
      const fees = sum(await all(client.balanceTransactions.list({ limit: 100 })), "fee");
      const { available, pending } = await client.balance.retrieve();
      expect(disputes).toMatchObject([{ status: "needs_response" }]);
      expect(sum(refunds, "amount")).toBe(sum(every, "amount_refunded"));
      expect(available[0].amount + pending[0].amount).toBe(
        sum(every, "amount_captured") - sum([...refunds, ...disputes, ...payouts], "amount") - fees,
      );
      const carried = await all(client.balanceTransactions.list({ payout: payouts[0].id }));
      expect(
        sum(
          carried.filter(({ type }) => type !== "payout"),
          "net",
        ),
      ).toBe(payouts[0].amount);

      const subscriptions = await all(client.subscriptions.list());
      expect(new Set(subscriptions.map(({ status }) => status))).toEqual(
        new Set(["active", "past_due", "trialing"]),
      );
      for (const { items } of subscriptions) {
        expect(items.data[0].current_period_start).toBeLessThan(now);
        expect(items.data[0].current_period_end).toBeGreaterThan(now);
      }
      expect((await client.invoices.list({ status: "open" })).data).toHaveLength(3);
      expect((await client.invoices.list({ status: "open", due_date: { lt: now } })).data).toHaveLength(1);
    }),
  );

  test("is the same for a seed on any day, and another for another seed", async () => {
    const summary = async (client) =>
      (await charges(client)).map((c) => `${c.id} ${c.customer} ${c.amount}`).sort();
    const ours = await summary(stripe);
    expect(await withAnother({ now: () => Date.UTC(2029, 6, 4) }, summary)).toEqual(ours);
    expect(await withAnother({ seed: 2 }, summary)).not.toContain(ours[0]);
  });

  test("settles pending funds as time passes", async () => {
    const before = await stripe.balance.retrieve();
    expect(before.pending[0].amount).toBeGreaterThan(0);
    clock += 3 * DAY;
    expect(await stripe.balance.retrieve()).toMatchObject({
      available: [{ amount: before.available[0].amount + before.pending[0].amount }],
      pending: [{ amount: 0 }],
    });
  });

  test("shows secrets where Stripe does", async () => {
    const [intent] = (await stripe.paymentIntents.list()).data;
    expect(intent.client_secret).toMatch(new RegExp(`^${intent.id}_secret_\\w+$`));
    const endpoint = await stripe.webhookEndpoints.create({
      url: "https://example.com/hook",
      enabled_events: ["*"],
    });
    expect(endpoint.secret).toMatch(/^whsec_/);
    expect(await stripe.webhookEndpoints.retrieve(endpoint.id)).not.toHaveProperty("secret");
    await stripe.webhookEndpoints.del(endpoint.id);
    expect((await stripe.webhookEndpoints.list()).data).toMatchObject([{ description: "Order fulfilment" }]);
  });
});

describe("lists", () => {
  test("page forwards and backwards, newest first", async () => {
    const customers = await all(stripe.customers.list());
    expect(new Set(ids(customers)).size).toBe(60);
    expect(standIn.requests).toHaveLength(6);
    expect(customers).toEqual(customers.toSorted((a, b) => b.created - a.created));
    for (const { email } of customers) expect(email).toMatch(/^[a-z.]+@([a-z-]+\.)?example\.com$/);
    const backwards = await all(stripe.customers.list({ ending_before: customers[25].id, limit: 7 }));
    expect(ids(backwards)).toEqual(ids(customers.slice(0, 25)).reverse());
  });

  test("go on past an object deleted on the way", async () => {
    let deleted = 0;
    for await (const { id } of stripe.customers.list())
      deleted += Number((await stripe.customers.del(id)).deleted);
    expect(deleted).toBe(60);
    expect((await stripe.subscriptions.list()).data).toEqual([]);
  });

  test("filter", async () => {
    const every = await charges();
    const [from, to, { customer }] = [every[40].created, every[5].created, every[0]];
    expect(await all(stripe.charges.list({ created: { gte: from, lt: to } }))).toEqual(
      every.filter(({ created }) => created >= from && created < to),
    );
    expect(await all(stripe.charges.list({ created: to }))).toEqual([every[5]]);
    expect(await all(stripe.charges.list({ customer }))).toEqual(
      every.filter((c) => c.customer === customer),
    );
    expect((await stripe.customers.listPaymentMethods(customer)).data).toMatchObject([{ customer }]);
    expect((await stripe.subscriptions.list({ status: "canceled" })).data).toHaveLength(2);
    expect((await stripe.prices.list({ lookup_keys: ["guji", "office"] })).data).toHaveLength(2);
    const events = await all(stripe.events.list({ type: "charge.dispute.*" }));
    expect(events.map(({ type }) => type)).toEqual([
      "charge.dispute.funds_withdrawn",
      "charge.dispute.created",
    ]);
  });
});

describe("search", () => {
  test.each([
    ['email:"JOSE.ALVAREZ@example.com"', ["José Álvarez"]],
    ["name:'hannah'", ["Hannah Pierce", "Hannah Voss"]],
    ["name:'hann'", []],
    ['name~"hann" -email~"voss"', ["Hannah Pierce"]],
    ["name:'Siobhán O\\'Rourke' OR name:'佐藤 美咲'", ["Siobhán O'Rourke", "佐藤 美咲"]],
    ["metadata['segment']:'office' AND name~'café'", ["Café Papillon"]],
    ["email:null", []],
  ])("finds customers by %s", async (query, names) => {
    expect((await all(stripe.customers.search({ query }))).map(({ name }) => name).sort()).toEqual(names);
  });

  test("pages through charges", async () => {
    const query = 'amount>=3400 AND status:"succeeded" AND -metadata["order_id"]:null';
    const expected = (await charges()).filter((c) => c.amount >= 3400 && c.paid && c.metadata.order_id);
    expect(expected.length).toBeGreaterThan(20);
    expect(await all(stripe.charges.search({ query }))).toEqual(expected);
    expect(await stripe.charges.search({ query, limit: 100 })).toMatchObject({
      object: "search_result",
      has_more: false,
      next_page: null,
    });
  });

  test.each([
    ["hannah", /write clauses/],
    ["name:'a' AND", /write clauses/],
    ["name:hannah", /in quotes/],
    ["city:'Denver'", /not searchable.*email/],
    ["name~'ha'", /at least 3/],
    ["created>'May'", /whole number/],
    ["name:'a' AND name:'b' OR name:'c'", /cannot be mixed/],
  ])("refuses %s", async (query, message) => {
    await expect(stripe.customers.search({ query })).rejects.toThrow(message);
  });
});

describe("expand", () => {
  test("follows ids, in lists and several deep, and leaves the stored object alone", async () => {
    const expand = ["data.customer", "data.payment_intent.payment_method", "data.balance_transaction.source"];
    const { id, customer, payment_intent } = await cleanCharge();
    const [charge] = (await stripe.charges.list({ payment_intent, expand })).data;
    expect(charge).toMatchObject({
      customer: { id: customer, object: "customer" },
      payment_intent: { client_secret: expect.any(String), payment_method: { type: "card" } },
      balance_transaction: { source: { id, customer } },
    });
    expect((await stripe.charges.retrieve(id)).customer).toBe(customer);
    expect(await (await send(`/v1/charges/${id}?expand[]=customer&expand[]=refunds`)).json()).toMatchObject({
      customer: { id: customer },
      refunds: { object: "list", data: [] },
    });
  });

  test("leads from a subscription to its product and its failed payment", async () => {
    const [{ id }] = (
      await stripe.subscriptions.list({ status: "past_due", collection_method: "charge_automatically" })
    ).data;
    const { items, latest_invoice } = await stripe.subscriptions.retrieve(id, {
      expand: ["items.data.price.product"],
    });
    expect(items.data[0].price.product.name).toMatch(/^Coffee Club/);
    const { payments } = await stripe.invoices.retrieve(latest_invoice, {
      expand: ["payments.data.payment.payment_intent"],
    });
    expect(payments.data[0].payment.payment_intent.last_payment_error.decline_code).toBe(
      "insufficient_funds",
    );
  });

  test("refuses a bad path before the write happens", async () => {
    const { id } = await cleanCharge();
    await expect(stripe.refunds.create({ charge: id, expand: ["charge.amount"] })).rejects.toThrow(
      /cannot be expanded/,
    );
    expect((await stripe.charges.retrieve(id)).amount_refunded).toBe(0);
    await expect(stripe.charges.list({ expand: ["customer"] })).rejects.toThrow(/data\.customer/);
    await expect(stripe.subscriptions.list({ expand: ["data.items.data.price.product"] })).rejects.toThrow(
      /4 levels/,
    );
  });
});

describe("writes", () => {
  test("create, update and delete a customer", async () => {
    const name = "Renée & Søn + 100% [ltd]";
    const metadata = { 0: "zero", constructor: "kept", tier: "gold" };
    const made = await stripe.customers.create({
      name,
      phone: "1",
      metadata,
      preferred_locales: ["fr", "en"],
    });
    expect(made).toMatchObject({
      name,
      metadata,
      preferred_locales: ["fr", "en"],
      created: NOW,
      email: null,
    });

    const updated = await stripe.customers.update(made.id, {
      phone: "",
      metadata: { tier: "", since: "2027" },
    });
    expect(updated).toMatchObject({ name, phone: null });
    expect(Object.keys(updated.metadata)).toEqual(["0", "constructor", "since"]);
    const [event, earlier] = (await stripe.events.list()).data;
    expect(event).toMatchObject({
      type: "customer.updated",
      data: { previous_attributes: { phone: "1" } },
      request: { id: updated.lastResponse.requestId },
    });
    expect(earlier.data.object.phone).toBe("1");

    await stripe.customers.del(made.id);
    expect(await stripe.customers.retrieve(made.id)).toEqual({
      id: made.id,
      object: "customer",
      deleted: true,
    });
    await expect(stripe.customers.update(made.id, { name })).rejects.toMatchObject({ statusCode: 404 });
  });

  test("create and archive products and prices", async () => {
    const default_price_data = { currency: "usd", unit_amount: 1200 };
    const product = await stripe.products.create({
      name: "Mug",
      default_price_data,
      expand: ["default_price"],
    });
    expect(product.default_price).toMatchObject({ unit_amount: 1200, type: "one_time" });
    const terms = { product: product.id, currency: "EUR", unit_amount: 900, recurring: { interval: "year" } };
    const price = await stripe.prices.create(terms);
    expect(price).toMatchObject({ currency: "eur", type: "recurring", recurring: { interval_count: 1 } });
    await stripe.prices.update(price.id, { active: false });
    expect(ids((await stripe.prices.list({ product: product.id })).data)).toEqual([product.default_price.id]);
    expect(ids((await stripe.prices.list({ active: false })).data)).toEqual([price.id]);
    await stripe.products.update(product.id, { active: false });
    expect(ids((await stripe.products.list({ active: false })).data)).toEqual([product.id]);
    await expect(stripe.prices.create({ ...terms, lookup_key: "guji" })).rejects.toMatchObject({
      param: "lookup_key",
    });
  });

  test("cancel a subscription at the period's end, then at once", async () => {
    const [{ id, items }] = (await stripe.subscriptions.list({ status: "active" })).data;
    expect(await stripe.subscriptions.update(id, { cancel_at_period_end: true })).toMatchObject({
      status: "active",
      cancel_at: items.data[0].current_period_end,
    });
    expect(
      await stripe.subscriptions.cancel(id, { cancellation_details: { feedback: "unused" } }),
    ).toMatchObject({
      status: "canceled",
      ended_at: NOW,
      cancellation_details: { feedback: "unused", reason: "cancellation_requested" },
    });
    expect(ids(await all(stripe.subscriptions.list()))).not.toContain(id);
    await expect(stripe.subscriptions.cancel(id)).rejects.toMatchObject({ code: "resource_missing" });
  });

  test("refund a charge in parts, and no further", async () => {
    const { id, amount, payment_intent } = await cleanCharge();
    const before = (await stripe.balance.retrieve()).available[0].amount;
    await stripe.refunds.create({ charge: id, amount: 300 });
    expect(await stripe.charges.retrieve(id)).toMatchObject({ amount_refunded: 300, refunded: false });
    await expect(stripe.refunds.create({ charge: id, amount: amount - 299 })).rejects.toMatchObject({
      statusCode: 400,
      param: "amount",
    });
    const rest = await stripe.refunds.create({ payment_intent, reason: "duplicate" });
    expect(rest).toMatchObject({ amount: amount - 300, charge: id, status: "succeeded" });
    await expect(stripe.refunds.create({ charge: id })).rejects.toMatchObject({
      code: "charge_already_refunded",
    });

    expect((await stripe.balance.retrieve()).available[0].amount).toBe(before - amount);
    expect((await stripe.events.list({ limit: 2 })).data).toMatchObject([
      { type: "charge.refunded", data: { object: { id, refunded: true, amount_refunded: amount } } },
      { type: "refund.created", data: { object: { id: rest.id } } },
    ]);
  });

  test("refuse to refund a failed or disputed charge", async () => {
    const every = await charges();
    const refund = (wanted) => stripe.refunds.create({ charge: every.find(wanted).id });
    await expect(refund((charge) => !charge.paid)).rejects.toThrow(/nothing to refund/);
    await expect(refund((charge) => charge.disputed)).rejects.toMatchObject({ code: "charge_disputed" });
  });
});

describe("an idempotency key", () => {
  const key = { idempotencyKey: "once" };

  test("replays the first reply as it was, without doing the work again", async () => {
    const { id } = await cleanCharge();
    const params = { charge: id, amount: 100, expand: ["charge"] };
    const first = await stripe.refunds.create(params, key);
    await stripe.refunds.create(params);
    const again = await stripe.refunds.create({ expand: ["charge"], amount: 100, charge: id }, key);
    expect(again).toEqual(first);
    expect(again.lastResponse.headers).toMatchObject({
      "idempotent-replayed": "true",
      "original-request": first.lastResponse.requestId,
    });
    expect((await stripe.charges.retrieve(id)).amount_refunded).toBe(200);
  });

  test("is refused with other parameters or at another endpoint", async () => {
    await stripe.customers.create({ name: "A" }, key);
    await expect(stripe.customers.create({ name: "B" }, key)).rejects.toBeInstanceOf(
      Stripe.errors.StripeIdempotencyError,
    );
    await expect(stripe.products.create({ name: "A" }, key)).rejects.toBeInstanceOf(
      Stripe.errors.StripeIdempotencyError,
    );
  });

  test("remembers a failure of the work but not one of validation", async () => {
    await expect(stripe.refunds.create({ amount: "lots" }, key)).rejects.toMatchObject({ param: "amount" });
    await expect(stripe.refunds.create({ charge: "ch_gone" }, key)).rejects.toMatchObject({
      code: "resource_missing",
    });
    await expect(stripe.refunds.create({ charge: "ch_gone" }, key)).rejects.toMatchObject({
      code: "resource_missing",
      headers: { "idempotent-replayed": "true" },
    });
  });
});

describe("errors", () => {
  test.each([
    [() => stripe.customers.retrieve("cus_a/b"), 404, "resource_missing", "id"],
    [() => stripe.charges.list({ customer: "cus_gone" }), 400, "resource_missing", "customer"],
    [() => stripe.charges.list({ starting_after: "ch_gone" }), 400, "resource_missing", "starting_after"],
    [() => stripe.charges.list({ limit: 101 }), 400, "parameter_invalid_integer", "limit"],
    [() => stripe.charges.list({ limit: 0 }), 400, "parameter_invalid_integer", "limit"],
    [() => stripe.charges.list({ status: "failed" }), 400, "parameter_unknown", "status"],
    [() => stripe.charges.list({ created: { after: 1 } }), 400, "parameter_unknown", "created[after]"],
    [() => stripe.customers.create({ address: { zip: "1" } }), 400, "parameter_unknown", "address[zip]"],
    [() => stripe.customers.create({ email: "nobody" }), 400, "email_invalid", "email"],
    [() => stripe.products.create({}), 400, "parameter_missing", "name"],
    [() => stripe.products.create({ name: "" }), 400, "parameter_invalid_empty", "name"],
    [() => stripe.refunds.create({ amount: 1.5 }), 400, "parameter_invalid_integer", "amount"],
  ])("%s", async (call, statusCode, code, param) => {
    await expect(call()).rejects.toMatchObject({
      type: "StripeInvalidRequestError",
      requestId: expect.stringMatching(/^req_/),
      ...{ statusCode, code, param },
    });
  });

  test("a wrong or missing key is a 401", async () => {
    expect(standIn.credential).toMatch(/^sk_test_\w{24,}$/);
    const stranger = clientFor({ url: standIn.url, credential: `${standIn.credential}x` });
    await expect(stranger.balance.retrieve()).rejects.toBeInstanceOf(Stripe.errors.StripeAuthenticationError);
    expect((await fetch(`${standIn.url}/v1/account`)).status).toBe(401);
    expect(
      (await send("/v1/account", { headers: { authorization: `Basic ${btoa(`${standIn.credential}:`)}` } }))
        .status,
    ).toBe(200);
  });

  test("an operation that the stand-in lacks says so, and what it has", async () => {
    await expect(stripe.coupons.list()).rejects.toMatchObject({
      statusCode: 404,
      message: expect.stringMatching(
        /stand-in .* does not implement GET \/v1\/coupons.*refunds \(list, retrieve, create\)/,
      ),
    });
  });

  test("a JSON or oversized body is refused", async () => {
    const post = (body, type) =>
      send("/v1/customers", { method: "POST", body, headers: { "content-type": type } });
    expect((await post('{"name":"A"}', "application/json")).status).toBe(400);
    expect((await post(`name=${"a".repeat(2 ** 20)}`, "application/x-www-form-urlencoded")).status).toBe(413);
  });
});

describe("the record of requests", () => {
  test("holds what was sent and how it was answered", async () => {
    await stripe.customers.create({ metadata: { a: "b c" } }, { idempotencyKey: "k" });
    expect(standIn.requests).toMatchObject([
      {
        method: "POST",
        path: "/v1/customers",
        headers: { "idempotency-key": "k" },
        text: "metadata[a]=b%20c",
        body: { metadata: { a: "b c" } },
        status: 200,
      },
    ]);
  });

  test("drops the oldest once it is full, by count or by size", async () => {
    for (let n = 0; n < 1005; n++) await (await send(`/v1/account?n=${n}`)).text();
    expect(standIn.requests).toHaveLength(1000);
    expect(standIn.requests[0].query.n).toBe("5");
    for (let n = 0; n < 9; n++)
      await (await send("/v1/customers", { method: "POST", body: "a".repeat(2 ** 20) })).text();
    expect(standIn.requests).toHaveLength(8);
  });
});
