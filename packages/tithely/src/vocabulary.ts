import type { Vocabulary } from "@connecta/kit";

const CHARGES = "Moves money. amount is cents; giving_type is a fund's name.";
const OWNER = "Needs organization_id or account_id. Amounts are cents.";

export const vocabulary: Vocabulary = {
  resources: {
    accounts: ["donor", "giver", "person"],
    "accounts-list-all": ["donor", "giver", "people"],
    charges: ["gift", "donation", "payment"],
    "charges-list": ["gift", "donation", "giving", "tithe", "offering", "transaction"],
    "organizations-list": ["church", "fund", "giving type"],
    "payment-methods": ["card", "bank account"],
    "payment-methods-list": ["card", "bank account"],
    recurring: ["recurring gift", "subscription"],
    "recurring-list": ["recurring gift", "subscription", "monthly giving"],
  },
  phrases: {
    "DELETE /recurring/{recurring_id}": ["stop a recurring gift"],
    "POST /refunds/{charge_id}": ["refund a gift", "give money back"],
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
