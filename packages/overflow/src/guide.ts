export function guide(mode: "live" | "sandbox"): string[] {
  return [
    mode === "live"
      ? "This is live: charges and refunds move real money."
      : "This is Overflow's staging: no real money moves.",
    "A field that ends in InCents is cents, and the amount that a subscription write takes is dollars.",
    "Overflow states no unit for a contribution's amount, a subscription's amount in a reply, a campaign's totalContributionValue or coveredFees. Do not guess: have a person compare one with the dashboard.",
    'To total giving, take every page of list_contributions with statusBucket ["CONFIRMED"], check each status, and group by campaign, which is a fund. Add hundredths as integers.',
    "list_contributions cannot filter by donor, nor list_donors by name or email: page with limit 100 and match.",
    "get_deposit_summary gives what a bank deposit is made of, in cents.",
    "POST /contributions/{contributionId}/initiate-refund refunds a whole cash gift of up to $1,000, and takes no body. list_refunds with its contributionId shows the outcome.",
    "Creating a subscription takes frequency week, two-weeks, month, 1st-15th or one-time. Changing one takes weekly, biweekly or monthly.",
    'Hatch paths leave off /api/v3. A list filter is an array: query {"statusBucket[]": ["PENDING", "CONFIRMED"]}.',
    "To continue a hatch's list, pass page.nextCursor as query[page.param] with all else unchanged. Leave page out of the first call.",
    "Overflow has no idempotency key. After an unknown outcome, read before repeating.",
  ];
}
