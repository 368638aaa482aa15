import { useHarness } from "@connecta/testkit";
import { ccb } from "../src/index.ts";

export const credential = { clientId: "grace-app", clientSecret: "Vb3kP9wQz7LmT2xR5nHs" };

export const connect = (overrides = {}) =>
  ccb("church", {
    purpose: "Our congregation",
    mode: "live",
    credential,
    scopes: ["read:individuals", "write:individuals", "write:scheduling"],
    ...overrides,
  });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));
