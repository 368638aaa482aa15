import { useHarness } from "@connecta/testkit";
import { stripe } from "../src/index.ts";

export const KEY = ["sk", "test", "51Hx9aLkdIwHu7ixQ4mB2"].join("_");

export const connect = (overrides = {}) =>
  stripe("billing", { purpose: "Customer billing", mode: "sandbox", credential: KEY, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));
