import { googleAccount, useGoogle } from "@connecta/testkit/google";
import { googleDrive } from "../src/index.ts";

export const connect = (overrides = {}) => googleDrive("drive", { ...googleAccount, ...overrides });

export const start = (overrides = {}) => useGoogle((baseUrl) => connect({ baseUrl, ...overrides }));
