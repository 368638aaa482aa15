import { expect, test } from "vitest";
import { READ, REDACTED, start, WRITE } from "./connect.ts";

const CANARY = "plain-canary";
const nest = (path, leaf) =>
  path.split(".").reduceRight((inner, key) => (key === "[]" ? [inner] : { [key]: inner }), leaf);

async function through(call, json) {
  const billing = await start();
  billing.vendor.queue({ json });
  const [method, path] = call.split(" ");
  return (await billing.call(method === "GET" ? READ : WRITE, { method, path, ...REQUIRED[call] })).data;
}

const REQUIRED = {
  "GET /v1/apps/secrets/find": { query: { name: "a", scope: { type: "account" } } },
  "POST /v1/account_links": { body: { account: "acct_1", type: "account_onboarding" } },
  "POST /v1/account_sessions": { body: { account: "acct_1", components: {} } },
  "POST /v2/core/account_links": { body: { account: "acct_1", use_case: { type: "account_onboarding" } } },
};

// No reply here says its type or spells a secret as Stripe does: the place alone must be enough.
test.each([
  ["GET /v1/payment_intents/pi_1", "client_secret"],
  ["GET /v1/setup_intents", "data.[].client_secret"],
  ["GET /v1/sources/src_1", "client_secret"],
  ["GET /v1/sources/src_1", "klarna.client_token"],
  ["POST /v1/account_sessions", "client_secret"],
  ["GET /v1/charges", "data.[].payment_intent.client_secret"],
  ["GET /v1/webhook_endpoints/we_1", "secret"],
  ["POST /v1/ephemeral_keys", "secret"],
  ["POST /v1/terminal/connection_tokens", "secret"],
  ["GET /v2/core/event_destinations/ed_1", "webhook_endpoint.signing_secret"],
  ["POST /v2/billing/meter_event_session", "authentication_token"],
  ["GET /v1/apps/secrets/find", "payload"],
  ["GET /v1/apps/installs", "data.[].auth_code"],
  ["GET /v1/issuing/cards/ic_1", "number"],
  ["GET /v1/issuing/cards/ic_1", "cvc"],
  ["GET /v1/issuing/authorizations", "data.[].card.number"],
  ["GET /v1/issuing/authorizations", "data.[].card.replacement_for.cvc"],
  ["GET /v1/payment_methods/pm_1", "link.persistent_token"],
  ["POST /v1/account_links", "url"],
  ["POST /v2/core/account_links", "url"],
  ["POST /v1/accounts/acct_1/login_links", "url"],
  ["POST /v1/billing_portal/sessions", "url"],
  ["GET /v1/invoices/in_1", "hosted_invoice_url"],
  ["GET /v1/invoices", "data.[].invoice_pdf"],
  ["GET /v1/payment_intents/pi_1", "latest_charge.receipt_url"],
  ["GET /v1/credit_notes/cn_1", "pdf"],
  ["GET /v1/treasury/outbound_payments/obp_1", "hosted_regulatory_receipt_url"],
  ["GET /v1/file_links/link_1", "url"],
  ["GET /v1/files/file_1", "links.data.[].url"],
  ["GET /v1/identity/verification_sessions/vs_1", "verified_outputs.id_number"],
  ["GET /v1/identity/verification_sessions/vs_1", "last_verification_report.document.number"],
])("%s withholds %s", async (call, path) => {
  expect(await through(call, nest(path, CANARY))).toEqual(nest(path, REDACTED));
});

test.each([
  ["GET /v1/invoices/in_1", "number"],
  ["GET /v1/invoices/in_1", "rendering.pdf.page_size"],
  ["GET /v1/payment_intents/pi_1", "next_action.oxxo_display_details.hosted_voucher_url"],
  ["GET /v1/payment_links/plink_1", "url"],
  ["GET /v1/webhook_endpoints/we_1", "url"],
])("%s shows %s", async (call, path) => {
  expect(await through(call, nest(path, CANARY))).toEqual(nest(path, CANARY));
});

test.each([
  ["GET /v1/invoices", "invoice", "number"],
  ["GET /v1/payment_links", "payment_link", "url"],
])("%s and events show each %s's %s", async (call, object, key) => {
  const [list, event] = [
    { object: "list", data: [{ object, [key]: CANARY }] },
    nest("data.object", { object, [key]: CANARY }),
  ];
  expect(await through(call, list)).toEqual(list);
  expect(await through("GET /v1/events/evt_1", event)).toEqual(event);
});

test.each([
  [{ customer: null }, CANARY],
  [{ customer: "cus_1" }, REDACTED],
  [{ customer: { id: "cus_1" } }, REDACTED],
  [{ customer: null, customer_account: "acct_1" }, REDACTED],
])("a Checkout Session with %j has the link %s, wherever it is", async (owner, shown) => {
  const session = (url) => ({
    object: "checkout.session",
    ...owner,
    url,
    after_expiration: { recovery: { url } },
  });
  for (const [call, path] of [
    ["GET /v1/checkout/sessions", "data.[]"],
    ["GET /v1/events/evt_1", "data.object"],
  ])
    expect(await through(call, nest(path, session(CANARY)))).toEqual(nest(path, session(shown)));

  const billing = await start();
  billing.vendor.queue({ json: session(CANARY) }, { json: session(CANARY) });
  const args = { path: "/v1/checkout/sessions", fields: ["url"] };
  expect((await billing.call(WRITE, { ...args, method: "POST" })).data).toEqual({ url: shown });
  expect((await billing.call(READ, { ...args, path: `${args.path}/cs_1` })).data).toEqual({ url: shown });
});

test("an event's earlier values, which state no type, lose every field that some type keeps secret", async () => {
  const event = (url) => ({ object: "event", data: { previous_attributes: { url, status: "open" } } });
  expect(await through("GET /v1/events/evt_1", event(CANARY))).toEqual(event(REDACTED));
});

test("secrets are found by their spelling in any text, and look-alikes are kept", async () => {
  const spelled = [
    "sk live",
    "rk test",
    "ek test",
    "pst test",
    "whsec",
    "cuss secret",
    "accs secret",
    "seti 1Mt secret",
  ].map((prefix) => `${prefix.replaceAll(" ", "_")}_YrKJUKribcBjcG8H`);
  const notes = (secrets) =>
    secrets.flatMap((secret) => [secret, `OLD_${secret}`, `https://example.com/?to=%3Fs%3D${secret}&a=1`]);
  const kept = [
    "task_test_migration_2026",
    "my_little_secret_garden_tour",
    "pk_test_YrKJUKribcBjcG8H",
    "pi_3MtwBwLkdIwHu7ix",
  ];
  const data = await through("GET /v1/customers/cus_1", { preferred_locales: [...notes(spelled), ...kept] });
  expect(data.preferred_locales).toEqual([...notes(spelled.map(() => REDACTED)), ...kept]);
});

test.each([
  ["/v1/tokens", "pii.id_number"],
  ["/v1/payment_methods", "us_bank_account.account_number"],
  ["/v1/accounts", "company.tax_id"],
  ["/v1/terminal/configurations", "reader_security.admin_menu_passcode"],
  ["/v2/core/accounts", "identity.individual.id_numbers.[]", (value) => ({ type: "us_ssn", value })],
])("POST %s keeps %s from approvers and echoes", async (path, place, wrap = (value) => value) => {
  const billing = await start();
  const shown = [];
  const write = (request, send) => shown.push(request.display()) && send({ idempotencyKey: "k" });
  billing.vendor.queue({ json: { description: CANARY } });
  const { data } = await billing.call(
    WRITE,
    { method: "POST", path, body: nest(place, wrap(CANARY)) },
    { write },
  );
  expect(billing.vendor.last.text).toContain(CANARY);
  expect([shown[0].body, data.description]).toEqual([nest(place, wrap(REDACTED)), REDACTED]);
});
