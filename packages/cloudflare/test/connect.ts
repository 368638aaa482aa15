import { useHarness } from "@connecta/testkit";
import { cloudflare } from "../src/index.ts";

export const TOKEN = "made-up-token-Zq81LmW0c7TtYb3KxR5nVd92Hs";
export const [ACCOUNT, OTHER_ACCOUNT] = ["a1".repeat(16), "b2".repeat(16)];
export const [ZONE, OTHER_ZONE] = ["c3".repeat(16), "d4".repeat(16)];
export const [READ, WRITE, UPLOAD] = ["cloudflare_api_read", "cloudflare_api_write", "cloudflare_api_upload"];

export const connect = (overrides = {}) =>
  cloudflare("edge", { purpose: "DNS and Workers", credential: TOKEN, ...overrides });

export const start = (overrides = {}) =>
  useHarness((baseUrl) => connect({ baseUrl, accountId: ACCOUNT, zoneId: ZONE, ...overrides }));

export const envelope = (result: unknown, info?: object) => ({
  json: { success: true, errors: [], messages: [], result, result_info: info },
});
