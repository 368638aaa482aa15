import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleForms } from "../src/index.ts";

export const connect = (overrides = {}) => googleForms("forms", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
