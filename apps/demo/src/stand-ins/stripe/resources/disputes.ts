import type { Books } from "../books.ts";
import { belongsTo, created, readable } from "../list.ts";
import { DAY, type Objects, unset } from "../objects.ts";
import type { Routes } from "../route.ts";
import { moveMoney } from "./balance.ts";

const DISPUTE_FEE = 1500;

/** The cardholder's bank takes the money back, and the business has two weeks to answer. */
export function openDispute(books: Books, charge: Objects["charge"], reason: string): void {
  const { amount, currency, payment_intent } = charge;
  const { name, email } = books.get("customer", charge.customer);
  const id = books.newId("du");
  const description = `Chargeback withdrawal for ${charge.id}`;
  const dispute = books.add("dispute", id, {
    amount,
    balance_transactions: [
      moveMoney(books, { type: "adjustment", source: id, amount: -amount, fee: DISPUTE_FEE, description }),
    ],
    charge: charge.id,
    currency,
    enhanced_eligibility_types: [],
    evidence: {
      ...unset(`access_activity_log appeal billing_address cancellation_policy cancellation_policy_disclosure
        cancellation_rebuttal customer_communication customer_purchase_ip customer_signature
        duplicate_charge_documentation duplicate_charge_explanation duplicate_charge_id product_description receipt
        refund_policy refund_policy_disclosure refund_refusal_explanation service_date service_documentation
        shipping_address shipping_carrier shipping_date shipping_documentation shipping_tracking_number
        uncategorized_file uncategorized_text`),
      customer_email_address: email,
      customer_name: name,
      enhanced_evidence: {},
    },
    evidence_details: {
      due_by: books.now + 14 * DAY,
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
      submission_method: "not_submitted",
    },
    intended_submission_method: null,
    is_charge_refundable: false,
    livemode: false,
    metadata: {},
    payment_intent,
    reason,
    status: "needs_response",
  });
  charge.disputed = true;
  books.emit("charge.dispute.created", dispute);
  books.emit("charge.dispute.funds_withdrawn", dispute);
}

export const disputeRoutes: Routes = readable("dispute", {
  charge: belongsTo("charge"),
  created,
  payment_intent: belongsTo("payment_intent"),
});
