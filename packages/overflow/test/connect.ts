import { useHarness } from "@connecta/testkit";
import { overflow } from "../src/index.ts";

export const credential = { clientId: "client-5be0c7a1", apiKey: "Xq7LmN2pR9sT4vW6yB8dF1hJ" };
export const READ = "overflow_api_read";
export const WRITE = "overflow_api_write";

export const connect = (overrides = {}) =>
  overflow("giving", { purpose: "Online giving", mode: "sandbox", credential, ...overrides });

export const start = (overrides = {}) => useHarness((baseUrl) => connect({ baseUrl, ...overrides }));

export const refund = { method: "POST", path: "/contributions/c1/initiate-refund" };

const TIME = "2026-03-01T00:00:00-06:00";
const OBJECT_ID = "65f1c0ffee0123456789abcd";
const updated = { minimumUpdatedDate: TIME, maximumUpdatedDate: TIME };
const list = (args) => ({ args, replies: [{ json: { data: [{ id: "1" }], totalCount: 1 } }] });
const one = (args) => ({ args, replies: [{ json: { data: { id: "1" } } }] });

/** Each named tool, with every argument that it takes. */
export const examples = {
  list_contributions: list({
    ...updated,
    minimumInitiatedDate: TIME,
    maximumInitiatedDate: TIME,
    statusBucket: ["CONFIRMED", "PENDING"],
    campaignId: "f1",
    subcampaignId: "f2",
    locationIds: ["l1"],
    givingLinkId: "g1",
    pledgeId: "p1",
  }),
  get_contribution: one({ contributionId: "c1" }),
  list_deposits: list({
    startDate: TIME,
    endDate: TIME,
    reconciled: false,
    search: "March",
    sortDirection: "ASC",
  }),
  get_deposit: one({ depositId: "d1" }),
  get_deposit_summary: one({ depositId: "d1" }),
  list_refunds: list({ ...updated, contributionId: OBJECT_ID, sortDirection: "ASC" }),
  list_chargebacks: list({ ...updated, contributionId: OBJECT_ID, sortDirection: "DESC" }),
  list_donors: list({ ...updated, locationIds: ["l1"], sortBy: "lastName", sortDirection: "ASC" }),
  get_donor: one({ donorId: "n1" }),
  list_subscriptions: list({ ...updated, donorId: "n1", status: ["active"], locationIds: ["l1"] }),
  list_payment_methods: list({ donorId: "n1", showExpired: true }),
  list_campaigns: list({
    search: "Roof",
    parentCampaignId: "f1",
    excludeInactive: true,
    includeArchived: true,
  }),
  list_locations: list({ includeArchived: true }),
};
