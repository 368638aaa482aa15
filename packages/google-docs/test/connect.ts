import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleDocs } from "../src/index.ts";

export const connect = (overrides = {}) => googleDocs("docs", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
