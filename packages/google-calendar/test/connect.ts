import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleCalendar } from "../src/index.ts";

export const connect = (overrides = {}) => googleCalendar("calendar", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
