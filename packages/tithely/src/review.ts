import type { Review } from "@connecta/kit";

export const review: Review = {
  rest: "by-method",
  setsState: ["POST /accounts/{account_id}", "POST /payment-methods/{pm_id}"],
  settledBy: {
    "POST /accounts": "/accounts-list",
    "POST /charge-once": "/charges-list",
    "POST /charges": "/charges-list",
    "POST /payment-methods": "/payment-methods-list",
    "POST /recurring": "/recurring-list",
    "POST /refunds/{charge_id}": "/charges/{charge_id}",
  },
};
