export function guide(mode: "live" | "sandbox"): string[] {
  return [
    mode === "live"
      ? "Live mode: writes move real money and reach real customers."
      : "Sandbox mode: no real money moves.",
    "Amounts are integers in the currency's smallest unit: 1050 is $10.50, and 1050 JPY is ¥1050. v1 times are Unix seconds; v2 times are ISO 8601.",
    'Lists are newest first, 10 to a page unless query.limit (up to 100) says otherwise. Rows are in the body\'s own data (reply.data.data in a program), so select with fields: ["data.id", "data.amount"].',
    'query.expand replaces an id with its object: ["customer"] on a record, ["data.customer"] on a list.',
    "Filter by time with query.created: {gte, lt}. A first page may start at a record with query.starting_after or query.ending_before.",
    "GET /v1/customers/search takes a query such as email:'a@example.com', name~'ada' or metadata['order']:'7'. Search can lag a write by a minute; lists do not.",
    "An overdue invoice is open and either past its due_date, or charged automatically (no due_date) with attempt_count above 0. It owes amount_remaining.",
    "POST /v1/refunds takes a charge or a payment_intent. Without an amount it refunds all that is left.",
    'In a v1 update, "" clears a field, and a list replaces the whole list.',
    "POST /v1/invoices/create_preview is a read: it shows what an invoice would be.",
    'For a connected account, pass stripeAccount: "acct_…" beside path.',
    "Client secrets, signing secrets, card numbers and links that let their holder in (onboarding, login, portal, file, invoice, receipt, a known customer's Checkout) read [redacted]. A person can get them in the Dashboard.",
    "POST /v1/invoices/{id}/send has Stripe email an invoice to its customer.",
  ];
}
