import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleSheets } from "../src/index.ts";

export const connect = (overrides = {}) => googleSheets("sheets", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
