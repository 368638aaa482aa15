import { expect, test } from "vitest";
import { KEY, READ, refund, start, WRITE } from "./connect.ts";

const customer = { path: "/v1/customers/cus_1" };
const removal = { ...customer, method: "DELETE" };
const failed = (status, error = {}, headers = {}) => ({ status, headers, json: { error } });

async function failureOf(reply, tool, args) {
  const billing = await start();
  billing.vendor.handle(() => reply);
  return billing.failure(tool, args);
}

test.each([
  [failed(409, { code: "lock_timeout" }), "conflict"],
  [failed(409, { type: "idempotency_error" }), "conflict"],
  [failed(400, { type: "idempotency_error" }), "conflict"],
  [failed(409, { code: "idempotency_key_in_use" }), "write_outcome_unknown"],
  [failed(400, { code: "rate_limit" }), "rate_limited"],
  [failed(402), "connector_call_failed"],
  [failed(424), "write_outcome_unknown"],
  [failed(500, {}, { "stripe-should-retry": "true" }), "write_outcome_unknown"],
])("a write that meets %j is sent once: %s", async (reply, code) => {
  expect(await failureOf(reply, WRITE, refund)).toMatchObject({ code, sent: 1 });
});

test("a decline gives Stripe's message and codes", async () => {
  const error = { message: "No funds", code: "card_declined", decline_code: "insufficient_funds" };
  expect((await failureOf(failed(402, error), WRITE, refund)).message).toContain(
    "No funds. (code card_declined, decline_code insufficient_funds)",
  );
});

test("Stripe-Should-Retry overrides the status on a read", async () => {
  const hinted = (status, hint) =>
    failureOf(failed(status, {}, { "stripe-should-retry": hint }), READ, customer);
  expect(await hinted(500, "false")).toMatchObject({ retryable: false, sent: 1 });
  expect(await hinted(409, "true")).toMatchObject({ retryable: true, sent: 3 });
});

test("a 5xx keeps its Retry-After", async () => {
  const error = await failureOf(failed(503, {}, { "retry-after": "30" }), READ, customer);
  expect(error).toMatchObject({ code: "unavailable", retryAfterMs: 30_000, sent: 1 });
});

test("an oversized 424 is still a dependency's failure, and leaves an unkeyed write unknown", async () => {
  const reply = failed(424, { message: "x".repeat(9 << 20) }, { "retry-after": "30" });
  const message = expect.stringContaining("a service that Stripe depends on failed");
  expect(await failureOf(reply, READ, customer)).toMatchObject({ code: "unavailable", message });
  expect(await failureOf(reply, WRITE, removal)).toMatchObject({
    code: "write_outcome_unknown",
    message,
    sent: 1,
  });
});

test("a body that breaks off is a read failure, not malformed JSON", async () => {
  const { message } = await failureOf({ json: { id: "cus_1" }, fault: "cut" }, READ, customer);
  expect(message).toMatch(/^Stripe's response body could not be read/);
});

test.each(["text/plain", "text/html", "application/pdf"])("a success in %s is refused", async (type) => {
  const reply = { headers: { "content-type": type }, body: "{}" };
  expect(await failureOf(reply, READ, customer)).toMatchObject({ code: "connector_call_failed" });
  expect(await failureOf(reply, WRITE, refund)).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
});

test("errors hold no key, client secret or card number", async () => {
  const masked = failed(401, { message: `Invalid API Key provided: sk_test_****${KEY.slice(-4)}` });
  expect((await failureOf(masked, READ, customer)).message).not.toContain(KEY.slice(-4));

  const [secret, number] = ["pi_3Mt_secret_YrKJUKrib", "4000000000009995"];
  const reply = failed(402, {
    message: `${secret} and ${number} and ${KEY}`,
    payment_intent: { client_secret: secret },
  });
  const token = {
    method: "POST",
    path: "/v1/tokens",
    body: { card: { number, exp_month: "1", exp_year: "2030" } },
  };
  const error = await failureOf(reply, WRITE, token);
  expect(error.message).toContain("[redacted] and [redacted] and [redacted]");
  expect(JSON.stringify(error)).not.toContain(secret);
});
