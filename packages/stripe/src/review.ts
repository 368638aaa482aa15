import type { Review } from "@connecta/kit";

export const review: Review = {
  rest: "by-method",
  reads: ["POST /v1/invoices/create_preview"],
  refused: {
    "POST /v2/billing/meter_event_stream":
      "It takes a session token in place of the API key, and that token is withheld. Use POST /v2/billing/meter_events.",
  },
  // Updates that can invoice, prorate, notify or add to a list are left out: twice is not the same as once.
  setsState: [
    "POST /v1/billing/alerts/{id}/activate",
    "POST /v1/billing/alerts/{id}/deactivate",
    "POST /v1/billing/meters/{id}/deactivate",
    "POST /v1/billing/meters/{id}/reactivate",
    "POST /v1/invoice_rendering_templates/{id}/archive",
    "POST /v1/invoice_rendering_templates/{id}/unarchive",
    "POST /v1/issuing/cards/{id}",
    "POST /v1/payment_links/{id}",
    "POST /v1/prices/{id}",
    "POST /v1/products/{id}",
    "POST /v1/promotion_codes/{id}",
    "POST /v1/tax_rates/{id}",
    "POST /v1/webhook_endpoints/{id}",
    "POST /v2/core/event_destinations/{id}/disable",
    "POST /v2/core/event_destinations/{id}/enable",
  ],
};
