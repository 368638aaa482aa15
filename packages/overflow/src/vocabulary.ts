import type { Vocabulary } from "@connecta/kit";
import { REFUND } from "./operations.ts";

const CENTS = "Amounts are cents.";
const UNKNOWN = "The unit of amount is unknown.";
const CAMPAIGN = "The unit of totalContributionValue is unknown.";

export const vocabulary: Vocabulary = {
  topics: ["donor", "donation", "gift", "giving", "stock", "crypto", "nonprofit"],
  resources: {
    campaigns: ["fund", "designation", "appeal", "subcampaign", "cause"],
    chargebacks: ["dispute", "ACH return"],
    contributions: [
      "gift",
      "donation",
      "giving",
      "tithe",
      "offering",
      "stock",
      "shares",
      "crypto",
      "bitcoin",
      "DAF",
      "donor-advised fund",
    ],
    deposits: ["payout", "settlement", "bank transfer"],
    donors: ["giver", "person", "supporter", "donor profile", "contributor"],
    "event-logs": ["delivery", "attempt"],
    locations: ["campus", "site"],
    "payment-methods": ["card", "bank account"],
    subscriptions: [
      "recurring gift",
      "monthly giving",
      "recurring donation",
      "recurring giving",
      "monthly gift",
    ],
    summary: ["reconciliation"],
    tap: ["NFC", "disc"],
  },
  phrases: {
    [REFUND]: ["refund a gift", "give money back"],
    "POST /contributions": ["charge a saved card", "charge a donor"],
    "PATCH /donors/{donorId}": ["change a donor's email, phone or name"],
    "DELETE /subscriptions/{donorId}/{subscriptionId}": [
      "stop a recurring gift",
      "cancel a recurring gift",
      "cancel a recurring donation",
    ],
    "GET /contributions": ["who gave", "who donated"],
  },
  common: ["GET /contributions", "GET /deposits", "GET /donors", "GET /subscriptions", REFUND],
  notes: {
    "GET /campaigns": CAMPAIGN,
    "GET /campaigns/{campaignId}": CAMPAIGN,
    "GET /chargebacks": CENTS,
    "GET /chargebacks/{chargebackId}": CENTS,
    "GET /contributions": UNKNOWN,
    "GET /contributions/{contributionId}": UNKNOWN,
    "GET /deposits": CENTS,
    "GET /deposits/{depositId}": CENTS,
    "GET /deposits/{depositId}/summary": CENTS,
    "GET /health": "It needs no key, so it proves nothing about one.",
    "GET /refunds": CENTS,
    "GET /refunds/{refundId}": CENTS,
    "GET /subscriptions": UNKNOWN,
    "GET /subscriptions/{donorId}": UNKNOWN,
    "GET /subscriptions/{donorId}/{subscriptionId}": UNKNOWN,
    "PATCH /subscriptions/{donorId}/{subscriptionId}": "amount is dollars.",
    "POST /contributions": `Moves money. ${UNKNOWN} Ask a person whether it is dollars or cents.`,
    "POST /payments/authorize": "Moves money. amountInCents is cents; the unit of coveredFees is unknown.",
    "POST /subscriptions/{donorId}": "Moves money on a schedule. amount is dollars.",
    [REFUND]: "Refunds the whole gift, up to $1,000.",
  },
};
