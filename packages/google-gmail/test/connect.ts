import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleGmail } from "../src/index.ts";

export const connect = (overrides = {}) => googleGmail("gmail", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
