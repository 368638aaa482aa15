import { useHarness } from "@connecta/testkit";
import { breeze } from "../src/index.ts";

export const KEY = "9f27c1d04b6e48aa8c31d57e02b6f4c9";
export const READ = "breeze_api_read";
export const WRITE = "breeze_api_write";

export const connect = (overrides = {}) =>
  breeze("church", { purpose: "Our congregation", credential: KEY, subdomain: "grace", ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

export const write = (path, query) => ({ method: "GET", path, query });
export const checkIn = write("/events/attendance/add", {
  person_id: "7",
  instance_id: "40",
  direction: "in",
});
export const queryOf = (church) => Object.fromEntries(church.vendor.last.query);
