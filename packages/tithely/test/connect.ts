import { useHarness } from "@connecta/testkit";
import { tithely } from "../src/index.ts";

export const credential = { publicKey: "pub_5be0c7a1d2", privateKey: "pri_Xq7LmN2pR9sT4vW6" };
export const READ = "tithely_api_read";
export const WRITE = "tithely_api_write";

export const connect = (overrides = {}) =>
  tithely("giving", { purpose: "Online giving", mode: "sandbox", credential, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

export const refund = { method: "POST", path: "/refunds/ch_1" };
export const list = (...data) => ({ json: { status: "success", type: "List", data } });

export const organization = {
  organization_id: "org_1",
  name: "Grace",
  widget_id: "42",
  giving_types: ["General"],
  bank: { account_number_last4: "6789" },
  legal: { date_of_birth: "1970-01-02" },
};
