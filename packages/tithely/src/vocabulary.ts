import type { Vocabulary } from "@connecta/kit";

const CHARGES = "Moves money. amount is cents; giving_type is a fund's name.";
const OWNER = "Needs organization_id or account_id. Amounts are cents.";

export const vocabulary: Vocabulary = {
  brands: ["Tithely"],
  topics: ["tithe", "donor", "giver", "donation", "gift", "giving", "offering"],
  resources: {
    accounts: ["donor", "giver", "person"],
    "accounts-list-all": ["donor", "giver", "people"],
    "charge-once": ["one-time gift", "one-time donation", "guest donation"],
    charges: ["gift", "donation", "payment", "tithe", "offering", "transaction", "contribution"],
    "charges-list": [
      "gift",
      "donation",
      "giving",
      "tithe",
      "offering",
      "transaction",
      "contribution",
      "payment",
    ],
    organizations: ["church"],
    "organizations-list": ["church", "fund", "giving type", "campus"],
    "payment-methods": ["card", "bank account", "saved card"],
    "payment-methods-list": ["card", "bank account", "saved card"],
    recurring: [
      "recurring gift",
      "subscription",
      "recurring donation",
      "recurring giving",
      "recurring tithe",
      "monthly gift",
    ],
    "recurring-list": [
      "recurring gift",
      "subscription",
      "monthly giving",
      "recurring donation",
      "recurring giving",
      "recurring tithe",
    ],
  },
  phrases: {
    "DELETE /recurring/{recurring_id}": [
      "stop a recurring gift",
      "cancel a recurring gift",
      "stop a recurring donation",
    ],
    "POST /refunds/{charge_id}": ["refund a gift", "give money back", "refund a donation", "refund a charge"],
    "GET /charges-list": ["who gave"],
  },
  common: ["GET /charges-list", "GET /organizations-list", "POST /refunds/{charge_id}"],
  notes: {
    "GET /accounts-list": "Only donors made through the API; /accounts-list-all has everyone.",
    "GET /charges-list": `${OWNER} Times are Unix seconds.`,
    "GET /charges/{charge_id}": "Amounts are cents.",
    "GET /recurring-list": OWNER,
    "GET /recurring/{recurring_id}": "Amounts are cents.",
    "POST /charge-once": CHARGES,
    "POST /charges": CHARGES,
    "POST /recurring": `${CHARGES} start_date is Unix seconds.`,
    "POST /refunds/{charge_id}": "Refunds the whole gift.",
  },
};
