import type { Settings } from "./options.ts";

export function guide({ mode, sensitiveFields }: Settings): string[] {
  return [
    mode === "live"
      ? "This is live: charges and refunds move real money."
      : "This is Tithe.ly's test service: no real money moves.",
    "Amounts are cents: 2500 is $25.00. In a hatch's reply they are strings, as are times, in Unix seconds.",
    "An organization is a church, an account is a donor, and a charge is a gift. A fund has a name and no id: giving_type.",
    "list_organizations gives the organization's id and its funds. Lists of gifts need that id or a donor's.",
    "To total giving, add amountInCents by fund, currency and status over every page of list_charges. Refunded or failed gifts may be listed too.",
    "list_accounts cannot search by name or email: page and match.",
    "A hatch's single record is under object, and its id is beside object, not in it.",
    "A hatch's list says hasMore whenever its page is full, so the next may be empty. Pass page.nextCursor as cursor.",
    "Give tithely_api_write its form fields as a JSON object in body. An update is a POST, and a DELETE takes its arguments in query.",
    "POST /refunds/{charge_id} refunds a whole gift and takes no body. Tithe.ly has no idempotency key: after an unknown outcome, read the gift before repeating.",
    "A card's token is made in a donor's browser by Tithely.js. Never ask anyone for a card number.",
    sensitiveFields === "return"
      ? "A hatch's reply includes an organization's bank and legal details. Use fields to leave them out unless they are needed."
      : "An organization's bank and legal details read [redacted].",
  ];
}
