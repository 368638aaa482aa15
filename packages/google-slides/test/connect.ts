import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleSlides } from "../src/index.ts";

export const connect = (overrides = {}) => googleSlides("slides", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
