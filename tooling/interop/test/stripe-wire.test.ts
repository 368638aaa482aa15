import { stripe } from "@connecta/stripe";
import { Harness } from "@connecta/testkit";
import Stripe from "stripe";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";

const KEY = ["sk", "test", "51Hx9aLkdIwHu7ixQ4mB2"].join("_");
const ODD = "Zoë & Sons: 100% (a+b)=c? #1 'x' \"y\" *~!\n😀";
const lineItem = {
  price_data: { currency: "usd", unit_amount: 500, product_data: { name: "Tea" } },
  quantity: 2,
};

// Our method and path, the SDK's method, the ids that it takes, and the parameters that both are given.
const CALLS = [
  ["GET /v1/balance", "balance.retrieve", []],
  ["GET /v1/account", "accounts.retrieveCurrent", []],
  ["GET /v1/customers", "customers.list", [], { limit: 100, starting_after: "cus_1" }],
  ["GET /v1/customers", "customers.list", [], { email: "a+b@example.com", ending_before: "cus_9" }],
  ["GET /v1/customers/cus_1", "customers.retrieve", ["cus_1"], { expand: ["default_source", "tax"] }],
  ["GET /v1/customers/search", "customers.search", [], { query: "name~'Zoë' AND metadata['a']:\"b c\"" }],
  ["GET /v1/customers/cus_1/payment_methods", "customers.listPaymentMethods", ["cus_1"], { type: "card" }],
  ["GET /v1/customers/cus_1/tax_ids/txi_1", "customers.retrieveTaxId", ["cus_1", "txi_1"]],
  ["GET /v1/charges", "charges.list", [], { created: { gte: 1, lt: 1790000000 }, expand: ["data.customer"] }],
  ["GET /v1/charges", "charges.list", [], { created: 1790000000 }],
  ["GET /v1/coupons/50%25 off ë", "coupons.retrieve", ["50% off ë"]],
  [
    "GET /v1/events",
    "events.list",
    [],
    { types: ["charge.succeeded", "invoice.*"], delivery_success: false },
  ],
  [
    "GET /v1/prices",
    "prices.list",
    [],
    { lookup_keys: ["a", "b"], recurring: { interval: "month" }, active: true },
  ],
  ["GET /v1/subscriptions", "subscriptions.list", [], { status: "all", automatic_tax: { enabled: true } }],
  ["GET /v1/apps/secrets/find", "apps.secrets.find", [], { name: "a", scope: { type: "account" } }],
  [
    "GET /v1/credit_notes/preview",
    "creditNotes.preview",
    [],
    { invoice: "in_1", lines: [{ type: "custom_line_item", quantity: 1 }] },
  ],
  ["GET /v1/quotes/qt_1/pdf", "quotes.pdf", ["qt_1"]],
  ["POST /v1/customers", "customers.create", []],
  [
    "POST /v1/customers",
    "customers.create",
    [],
    { name: ODD, metadata: { "a b.é": ODD, 7: "x" }, preferred_locales: ["en", "de"] },
  ],
  [
    "POST /v1/customers/cus_1",
    "customers.update",
    ["cus_1"],
    { description: "", metadata: { a: null }, shipping: "" },
  ],
  [
    "POST /v1/customers/cus_1",
    "customers.update",
    ["cus_1"],
    { metadata: null, balance: -500, address: { city: "Köln" } },
  ],
  ["POST /v1/refunds", "refunds.create", [], { charge: "ch_1", amount: 1050, reason: "duplicate" }],
  [
    "POST /v1/payment_intents",
    "paymentIntents.create",
    [],
    { amount: 2000, currency: "eur", automatic_payment_methods: { enabled: true } },
  ],
  ["POST /v1/payment_intents/pi_1/capture", "paymentIntents.capture", ["pi_1"], { amount_to_capture: 0 }],
  ["POST /v1/payment_intents/pi_1/cancel", "paymentIntents.cancel", ["pi_1"]],
  [
    "POST /v1/checkout/sessions",
    "checkout.sessions.create",
    [],
    {
      mode: "payment",
      line_items: [lineItem, { price: "price_1" }],
      success_url: "https://example.com/?s={CHECKOUT_SESSION_ID}",
    },
  ],
  [
    "POST /v1/subscriptions",
    "subscriptions.create",
    [],
    { customer: "cus_1", items: [{ price: "price_1", tax_rates: ["txr_1"] }], trial_end: "now" },
  ],
  [
    "POST /v1/subscriptions/sub_1",
    "subscriptions.update",
    ["sub_1"],
    { items: [{ id: "si_1", deleted: true }], trial_end: 1790000000, default_tax_rates: "" },
  ],
  [
    "POST /v1/prices",
    "prices.create",
    [],
    {
      currency: "usd",
      product: "prod_1",
      tiers: [
        { up_to: 10, unit_amount: 5 },
        { up_to: "inf", unit_amount: 4 },
      ],
    },
  ],
  [
    "POST /v1/prices",
    "prices.create",
    [],
    { currency: "usd", unit_amount_decimal: "0.05", currency_options: { eur: { unit_amount: 4 } } },
  ],
  ["POST /v1/coupons", "coupons.create", [], { percent_off: 12.5, applies_to: { products: ["prod_1"] } }],
  ["POST /v1/invoices/in_1/finalize", "invoices.finalizeInvoice", ["in_1"], { auto_advance: false }],
  [
    "POST /v1/invoices/create_preview",
    "invoices.createPreview",
    [],
    { subscription_details: { items: [{ price: "price_1" }] } },
  ],
  [
    "POST /v1/disputes/dp_1",
    "disputes.update",
    ["dp_1"],
    { evidence: { uncategorized_text: "a\r\nb" }, submit: true },
  ],
  ["POST /v1/transfers/tr_1/reversals", "transfers.createReversal", ["tr_1"], { amount: 1 }],
  [
    "POST /v1/webhook_endpoints",
    "webhookEndpoints.create",
    [],
    { url: "https://example.com/h?a=1&b=2", enabled_events: ["*"] },
  ],
  [
    "POST /v1/test_helpers/test_clocks/clock_1/advance",
    "testHelpers.testClocks.advance",
    ["clock_1"],
    { frozen_time: 1790000000 },
  ],
  ["DELETE /v1/customers/cus_1", "customers.del", ["cus_1"]],
  [
    "DELETE /v1/subscriptions/sub_1",
    "subscriptions.cancel",
    ["sub_1"],
    { prorate: true, cancellation_details: { comment: "too dear" } },
  ],
  [
    "GET /v2/core/events",
    "v2.core.events.list",
    [],
    { object_id: "mtr_1", types: ["a.b", "c.d"], created: { gte: "2026-01-01T00:00:00Z" } },
  ],
  [
    "GET /v2/core/accounts/acct_1",
    "v2.core.accounts.retrieve",
    ["acct_1"],
    { include: ["identity", "configuration.merchant"] },
  ],
  [
    "POST /v2/core/accounts",
    "v2.core.accounts.create",
    [],
    { display_name: ODD, identity: { country: "us" }, include: [] },
  ],
  ["POST /v2/core/accounts/acct_1", "v2.core.accounts.update", ["acct_1"], { metadata: { a: null, b: "c" } }],
  [
    "POST /v2/billing/meter_events",
    "v2.billing.meterEvents.create",
    [],
    { event_name: "calls", payload: { value: "25" } },
  ],
  ["POST /v2/core/event_destinations/ed_1/disable", "v2.core.eventDestinations.disable", ["ed_1"]],
  ["DELETE /v2/core/event_destinations/ed_1", "v2.core.eventDestinations.del", ["ed_1"]],
];

let billing: Harness;
let sdk: Stripe;
beforeAll(async () => {
  billing = await Harness.start((baseUrl) =>
    stripe("billing", { purpose: "Billing", mode: "sandbox", credential: KEY, baseUrl }),
  );
  const { port } = new URL(billing.vendor.url);
  sdk = new Stripe(KEY, {
    host: "127.0.0.1",
    port,
    protocol: "http",
    maxNetworkRetries: 0,
    telemetry: false,
  });
});
beforeEach(() => billing.vendor.reset());
afterAll(() => billing.close());

/** The SDK leaves square brackets unescaped in values as well as in names. Both decode alike. */
const bare = (text) => text.replace(/%5[BD]/g, decodeURIComponent);

function essence({ method, url, text, headers }) {
  const names = ["accept", "authorization", "stripe-account", "stripe-context", "stripe-version"];
  return {
    method,
    url: bare(url),
    text: bare(text),
    // The SDK labels even a request that has no body.
    type: text === "" ? undefined : headers["content-type"],
    headers: names.map((name) => headers[name]),
    keyed: "idempotency-key" in headers,
  };
}

async function compare([call, name, ids, params], options = {}) {
  const [, method, path] = /^(\w+) (.*)$/.exec(call);
  const steps = name.split(".");
  const resource = steps.slice(0, -1).reduce((holder, step) => holder[step], sdk);
  if (name.startsWith("v2.") && name.endsWith(".list")) billing.vendor.queue({ json: { data: [] } });
  await resource[steps.at(-1)](...ids, params, options);
  const reads = method === "GET" || path.endsWith("create_preview");
  const args = { method, path, [method === "POST" ? "body" : "query"]: params, ...options };
  await billing.call(reads ? "stripe_api_read" : "stripe_api_write", args);
  const [theirs, ours] = billing.vendor.requests.map(essence);
  // The one intended difference: the SDK also keys the invoice preview and a v2 DELETE.
  expect(ours).toEqual({ ...theirs, keyed: theirs.keyed && method === "POST" && !reads });
}

test.each(CALLS)("%s is sent as the SDK's %s sends it (%#)", (...call) => compare(call));

test.each([
  ["GET /v1/charges", "charges.list", [], { limit: 1 }],
  ["POST /v1/refunds", "refunds.create", [], { charge: "ch_1" }],
])("%s on a connected account is sent as the SDK sends it", (...call) =>
  compare(call, { stripeAccount: "acct_2" }),
);

test.each([
  ["/v1/customers", () => sdk.customers.list({ limit: 2 }), { limit: 2 }, { has_more: true }],
  [
    "/v1/customers/search",
    () => sdk.customers.search({ query: "a" }),
    { query: "a" },
    { has_more: true, next_page: "Wz+=" },
  ],
  [
    "/v2/core/events",
    () => sdk.v2.core.events.list({ limit: 2 }),
    { limit: 2 },
    { next_page_url: "/v2/core/events?limit=2&page=t1" },
  ],
])("the second page of %s is asked for as the SDK asks", async (path, list, query, more) => {
  const pages = [
    { json: { data: [{ id: "a" }, { id: "b" }], ...more } },
    { json: { data: [], has_more: false } },
  ];
  billing.vendor.queue(...pages, ...pages);
  await list().autoPagingToArray({ limit: 10 });
  const { page } = await billing.call("stripe_api_read", { path, query });
  await billing.call("stripe_api_read", { path, query, cursor: page.nextCursor });
  const [, theirs, , ours] = billing.vendor.requests.map(essence);
  expect(ours).toEqual(theirs);
});

test("an upload has the parts that the SDK's has", async () => {
  const data = Buffer.from([37, 80, 0, 255, 13, 10]);
  const rest = { purpose: "dispute_evidence", file_link_data: { create: true } };
  await sdk.files.create({ ...rest, file: { data, name: "März.pdf", type: "application/pdf" } });
  const file = { base64: data.toString("base64"), filename: "März.pdf", contentType: "application/pdf" };
  await billing.call("stripe_api_write", { method: "POST", path: "/v1/files", body: { ...rest, file } });
  const [theirs, ours] = billing.vendor.requests.map(({ url, body, headers }) => {
    const boundary = headers["content-type"].split("boundary=")[1];
    return [url, body.toString("latin1").replaceAll(boundary, "boundary").trimEnd()];
  });
  expect(ours).toEqual(theirs);
});
