import { describe, expect, test } from "vitest";
import { connect, KEY, READ, REDACTED, refund, refusal, start, WRITE } from "./connect.ts";

const PDF = Buffer.concat([Buffer.from("%PDF-1.4\r\n--\r\n"), Buffer.from([0, 255, 128])]);

test("six tools reach 682 operations, and only the meter event stream is refused", async () => {
  const { connection, session } = await start();
  expect(connection.tools.map(({ name }) => name)).toEqual([
    "stripe_api_search",
    "stripe_api_details",
    READ,
    WRITE,
    "get_stripe_account_info",
    "get_balance_summary",
  ]);
  expect(session.index.operations).toHaveLength(682);
  expect(session.index.operations.filter(({ refused }) => refused).map(({ key }) => key)).toEqual([
    "POST /v2/billing/meter_event_stream",
  ]);
});

test("search names the hatch and any named tool, and no tool for a refused operation", async () => {
  const billing = await start();
  const search = async (query) => (await billing.call("stripe_api_search", { query })).items;
  expect((await search("refund a charge"))[0]).toMatchObject({
    method: "POST",
    path: "/v1/refunds",
    tool: WRITE,
  });
  expect(await search("balance")).toContainEqual(
    expect.objectContaining({ path: "/v1/balance", named: ["get_balance_summary"] }),
  );
  const stream = (await search("meter event stream")).find(({ refused }) => refused);
  expect(stream).not.toHaveProperty("tool");
});

describe("mode", () => {
  const key = (...parts) => [...parts, "4eC39HqLyjWDarjt"].join("_");

  test.each([
    ["sandbox", key("sk", "live")],
    ["sandbox", key("rk", "live")],
    ["sandbox", key("sk", "org", "live")],
    ["live", key("sk", "test")],
    ["live", ` ${key("rk", "test")}\n`],
  ])("%s with a contradicting key stops start-up, without quoting it (%#)", (mode, credential) => {
    expect(() => connect({ mode, credential })).toThrow(/^(?!.*4eC39).*mode is .* but the credential is a/s);
  });

  test("is required, shows in the title, and needs a key that is not publishable", () => {
    expect(connect({ mode: "live", credential: key("rk", "live") }).title).toBe("Stripe (live)");
    expect(() => connect({ mode: undefined })).toThrow(/mode is required/);
    expect(() => connect({ credential: key("pk", "test") })).toThrow(/publishable/);
  });
});

test("every POST write carries the host's idempotency key; DELETE and the preview carry none", async () => {
  const billing = await start();
  const host = { write: (_request, send) => send({ idempotencyKey: "key-1" }) };
  await billing.call(WRITE, refund, host);
  await billing.call(WRITE, { method: "POST", path: "/v2/core/event_destinations/ed_1/ping" }, host);
  await billing.call(WRITE, { method: "DELETE", path: "/v1/customers/cus_1" }, host);
  await billing.call(WRITE, { method: "DELETE", path: "/v2/core/event_destinations/ed_1" }, host);
  await billing.call(
    READ,
    { method: "POST", path: "/v1/invoices/create_preview", body: { customer: "cus_1" } },
    host,
  );
  expect(billing.vendor.requests.map(({ headers }) => headers["idempotency-key"])).toEqual([
    "key-1",
    "key-1",
    undefined,
    undefined,
    undefined,
  ]);
  expect(billing.vendor.last.headers).toMatchObject({
    authorization: `Bearer ${KEY}`,
    "stripe-version": "2026-12-16.endive",
  });
});

describe("connected accounts", () => {
  test("a caller may name one, and the same write on two accounts is two writes", async () => {
    const billing = await start();
    const identities = new Set();
    const write = ({ canonical }, send) => identities.add(canonical) && send({ idempotencyKey: "k" });
    for (const stripeAccount of [undefined, "acct_1", "acct_2"])
      await billing.call(WRITE, { ...refund, stripeAccount }, { write });
    await billing.call("get_balance_summary", { stripeAccount: "acct_3" });
    expect(billing.vendor.requests.map(({ headers }) => headers["stripe-account"])).toEqual([
      undefined,
      "acct_1",
      "acct_2",
      "acct_3",
    ]);
    expect(identities.size).toBe(3);
    await refusal(billing, WRITE, { ...refund, stripeAccount: "acct_1\r\nx: y" });
  });

  test("a configured one is always sent, and no other is", async () => {
    const billing = await start({ stripeAccount: "acct_1" });
    await billing.call(WRITE, refund);
    await billing.connection.testCredential(billing.context());
    expect(billing.vendor.requests.map(({ headers }) => headers["stripe-account"])).toEqual([
      "acct_1",
      "acct_1",
    ]);
    expect(await refusal(billing, WRITE, { ...refund, stripeAccount: "acct_2" })).toMatch(/only on acct_1/);
    await refusal(billing, "get_stripe_account_info", { stripeAccount: "acct_2" });
  });
});

describe("files", () => {
  test("files and PDFs are served by files.stripe.com", async () => {
    const { index } = (await start()).session;
    for (const key of ["POST /v1/files", "GET /v1/quotes/{id}/pdf"])
      expect(index.get(key).route.origin).toBe("https://files.stripe.com");
  });

  test("a quote's PDF comes back as its bytes, and takes no fields", async () => {
    const billing = await start();
    const path = "/v1/quotes/qt_1/pdf";
    billing.vendor.queue({ headers: { "content-type": "application/pdf" }, body: PDF });
    const { data } = await billing.call(READ, { path, fields: [] });
    expect(data).toEqual({
      contentType: "application/pdf",
      bytes: PDF.length,
      base64: PDF.toString("base64"),
    });
    expect(await refusal(billing, READ, { path, fields: ["base64"] })).toMatch(/no declared properties/);
  });

  test.each(["März.pdf", 'a "b"\r\n.pdf'])(
    "%j is uploaded with its name, type and bytes",
    async (filename) => {
      const billing = await start();
      const file = { base64: PDF.toString("base64"), filename, contentType: "application/pdf" };
      await billing.call(WRITE, {
        method: "POST",
        path: "/v1/files",
        body: { purpose: "dispute_evidence", file },
      });
      const { body, headers } = billing.vendor.last;
      const form = await new Response(body, {
        headers: { "content-type": headers["content-type"] },
      }).formData();
      const part = form.get("file");
      expect([form.get("purpose"), part.name, part.type]).toEqual([
        "dispute_evidence",
        filename,
        "application/pdf",
      ]);
      expect(Buffer.from(await part.arrayBuffer())).toEqual(PDF);
    },
  );
});

test.each([
  [{ select: ["id"] }, "select is not known"],
  [{ fields: ["ammount"] }, 'Did you mean "amount"?'],
  [{ body: { charge: REDACTED } }, "withheld value"],
  [{ body: { metadata: { link: `https://example.com/?s=${REDACTED}` } } }, "withheld value"],
  [{ body: { metadata: { "a[b]": "c" } } }, "square bracket"],
  [{ body: { expand: [] } }, "empty list"],
  [{ method: "DELETE", path: "/v1/subscriptions/sub_1", body: { prorate: true } }, "go in query"],
])("a write with %j is refused", async (change, advice) => {
  expect(await refusal(await start(), WRITE, { ...refund, ...change })).toContain(advice);
});

test("the named reads project, and take fields", async () => {
  const billing = await start();
  const account = {
    id: "acct_1",
    country: "US",
    charges_enabled: true,
    individual: { dob: {} },
    business_profile: { name: "Acme" },
  };
  const balance = { available: [{ currency: "usd", amount: 5, source_types: { card: 5 } }], pending: [] };
  billing.vendor.handle(({ path }) => ({ json: path === "/v1/account" ? account : balance }));
  expect(await billing.call("get_stripe_account_info")).toEqual({
    id: "acct_1",
    name: "Acme",
    country: "US",
    mode: "sandbox",
    chargesEnabled: true,
    payoutsEnabled: false,
  });
  expect(await billing.call("get_stripe_account_info", { fields: ["name"] })).toEqual({ name: "Acme" });
  expect(await billing.call("get_balance_summary", { fields: ["available"] })).toEqual({
    available: [{ currency: "usd", amount: 5 }],
  });
  await refusal(billing, "get_balance_summary", { fields: ["total"] });
});
