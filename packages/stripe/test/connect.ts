import { useHarness } from "@connecta/testkit";
import { expect } from "vitest";
import { stripe } from "../src/index.ts";

export const KEY = ["sk", "test", "51Hx9aLkdIwHu7ixQ4mB2"].join("_");

export const connect = (overrides = {}) =>
  stripe("billing", { purpose: "Customer billing", mode: "sandbox", credential: KEY, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

export const READ = "stripe_api_read";
export const WRITE = "stripe_api_write";
export const REDACTED = "[redacted]";
export const refund = { method: "POST", path: "/v1/refunds", body: { charge: "ch_1" } };

/** Makes a call that must be refused unsent, and returns the message. */
export async function refusal(billing, tool, args) {
  const { code, sent, message } = await billing.failure(tool, args);
  expect({ code, sent }).toEqual({ code: "invalid_args", sent: 0 });
  return message;
}
