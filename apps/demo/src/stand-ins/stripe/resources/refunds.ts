import * as z from "zod";
import type { Books } from "../books.ts";
import { Refusal } from "../errors.ts";
import { belongsTo, created, readable } from "../list.ts";
import { dollars, type Objects, unset } from "../objects.ts";
import { hash, integer, mergeMetadata, metadata, missingParam, text } from "../params.ts";
import { type Routes, route } from "../route.ts";
import { moveMoney } from "./balance.ts";

const refundParams = hash({
  amount: integer(1),
  charge: text,
  metadata,
  payment_intent: text,
  reason: z.enum(["duplicate", "fraudulent", "requested_by_customer"]),
});
type RefundParams = z.output<typeof refundParams>;

export function createRefund(books: Books, params: RefundParams): Objects["refund"] {
  const charge = refundableCharge(books, params);
  const left = charge.amount - charge.amount_refunded;
  const { amount = left, reason = null } = params;
  if (amount > left) {
    throw new Refusal(
      `Refund amount (${dollars(amount)}) is more than the ${dollars(left)} left to refund on ${charge.id}.`,
      {
        code: "amount_too_large",
        param: "amount",
      },
    );
  }
  const metadata = mergeMetadata({}, params.metadata);
  const id = books.newId("re");
  const description = `REFUND FOR CHARGE (${charge.description})`;
  const refund = books.add("refund", id, {
    ...unset("application customer_account receipt_number source_transfer_reversal transfer_reversal"),
    amount,
    balance_transaction: moveMoney(books, { type: "refund", source: id, amount: -amount, description }).id,
    charge: charge.id,
    currency: charge.currency,
    customer: charge.customer,
    metadata,
    payment_intent: charge.payment_intent,
    payment_method: charge.payment_method,
    reason,
    status: "succeeded",
  });
  books.emit("refund.created", refund);
  books.update(
    charge,
    { amount_refunded: charge.amount_refunded + amount, refunded: amount === left },
    "charge.refunded",
  );
  return refund;
}

function refundableCharge(books: Books, params: RefundParams): Objects["charge"] {
  if (params.charge && params.payment_intent) {
    throw new Refusal("Give charge or payment_intent, not both.", { code: "parameters_exclusive" });
  }
  const id = params.payment_intent
    ? String(books.get("payment_intent", params.payment_intent, "payment_intent").latest_charge)
    : params.charge;
  if (!id) throw missingParam("charge", "Give the charge or the payment_intent to refund.");
  const charge = books.get("charge", id, "charge");
  if (!charge.paid) throw new Refusal(`Charge ${id} failed, so there is nothing to refund.`);
  if (charge.refunded)
    throw new Refusal(`Charge ${id} has already been refunded.`, { code: "charge_already_refunded" });
  if (charge.disputed)
    throw new Refusal(`Charge ${id} is disputed and cannot be refunded.`, { code: "charge_disputed" });
  return charge;
}

export const refundRoutes: Routes = {
  ...readable("refund", {
    charge: belongsTo("charge"),
    created,
    payment_intent: belongsTo("payment_intent"),
  }),
  "POST /v1/refunds": route("refund", refundParams, createRefund),
};
