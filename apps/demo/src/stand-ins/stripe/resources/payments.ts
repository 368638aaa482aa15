import { BUSINESS } from "../../cast.ts";
import type { Books } from "../books.ts";
import { belongsTo, created, equals, readable } from "../list.ts";
import { type Metadata, type Objects, unset } from "../objects.ts";
import type { Routes } from "../route.ts";
import { searchable } from "../search.ts";
import { moveMoney } from "./balance.ts";

const DECLINES = {
  insufficient_funds: { code: "card_declined", message: "The card has insufficient funds." },
  generic_decline: { code: "card_declined", message: "The card was declined." },
  incorrect_cvc: { code: "incorrect_cvc", message: "The card's security code is incorrect." },
};

export type Decline = keyof typeof DECLINES;
type Payment = { amount: number; description: string; metadata?: Metadata; decline?: Decline | undefined };

/** Charges the customer's saved card, through a payment intent of its own. */
export function takePayment(
  books: Books,
  customer: Objects["customer"],
  payment: Payment,
): Objects["charge"] {
  const { amount, description, metadata = {}, decline } = payment;
  const method = books.get("payment_method", String(customer.invoice_settings.default_payment_method));
  const shared = {
    ...unset(`application application_fee_amount on_behalf_of review shipping source statement_descriptor
      statement_descriptor_suffix transfer_data transfer_group`),
    amount,
    currency: "usd",
    customer: customer.id,
    description,
    livemode: false,
    metadata,
    payment_method: method.id,
    receipt_email: customer.email,
  };

  const intentId = books.newId("pi");
  const intent = books.add("payment_intent", intentId, {
    ...shared,
    ...unset(`allowed_payment_method_types automatic_payment_methods canceled_at cancellation_reason
      customer_account excluded_payment_method_types last_payment_error latest_charge managed_payments next_action
      payment_method_configuration_details payment_method_options payment_record processing setup_future_usage`),
    amount_capturable: 0,
    amount_received: 0,
    capture_method: "automatic",
    client_secret: books.newId(`${intentId}_secret`, 25),
    confirmation_method: "automatic",
    payment_method_types: ["card"],
    status: "requires_confirmation",
  });
  books.emit("payment_intent.created", intent);

  const id = books.newId("ch");
  const failure = decline && DECLINES[decline];
  const fee = Math.round(amount * 0.029) + 30;
  const charge = books.add("charge", id, {
    ...shared,
    ...unset("application_fee failure_balance_transaction receipt_number receipt_url source_transfer"),
    amount_captured: failure ? 0 : amount,
    amount_refunded: 0,
    balance_transaction: failure
      ? null
      : moveMoney(books, { type: "charge", source: id, amount, fee, description }).id,
    billing_details: method.billing_details,
    calculated_statement_descriptor: BUSINESS.statementDescriptor,
    captured: !failure,
    disputed: false,
    failure_code: failure?.code ?? null,
    failure_message: failure?.message ?? null,
    fraud_details: {},
    outcome: {
      ...unset("advice_code network_advice_code network_decline_code"),
      network_status: failure ? "declined_by_network" : "approved_by_network",
      reason: decline ?? null,
      risk_level: "normal",
      risk_score: books.random.int(2, 55),
      seller_message: failure ? `The bank declined this payment (${decline}).` : "Payment complete.",
      type: failure ? "issuer_declined" : "authorized",
    },
    paid: !failure,
    payment_intent: intentId,
    payment_method_details: { card: cardDetails(method, failure ? null : amount), type: "card" },
    refunded: false,
    status: failure ? "failed" : "succeeded",
  });
  books.emit(`charge.${charge.status}`, charge);

  const outcome = failure
    ? {
        last_payment_error: { ...failure, charge: id, decline_code: decline, type: "card_error" },
        payment_method: null,
        status: "requires_payment_method",
      }
    : { amount_received: amount, status: "succeeded" };
  Object.assign(intent, outcome, { latest_charge: id });
  books.emit(failure ? "payment_intent.payment_failed" : "payment_intent.succeeded", intent);
  return charge;
}

function cardDetails({ card }: Objects["payment_method"], amount_authorized: number | null): object {
  const { brand, checks, country, exp_month, exp_year, fingerprint, funding, last4 } = card;
  return {
    ...unset(`authorization_code electronic_commerce_indicator installments mandate network_transaction_id
      regulated_status three_d_secure transaction_link_id wallet`),
    ...{ amount_authorized, brand, checks, country, exp_month, exp_year, fingerprint, funding, last4 },
    network: brand,
  };
}

const customer = belongsTo("customer");
const paymentFields = {
  amount: "numeric",
  created: "numeric",
  currency: "token",
  customer: "token",
  status: "token",
} as const;

export const paymentRoutes: Routes = {
  ...readable("charge", { created, customer, payment_intent: belongsTo("payment_intent") }),
  ...searchable("charge", {
    ...paymentFields,
    "billing_details.address.postal_code": "token",
    disputed: "token",
    "payment_method_details.card.brand": "token",
    "payment_method_details.card.exp_month": "token",
    "payment_method_details.card.exp_year": "token",
    "payment_method_details.card.fingerprint": "token",
    "payment_method_details.card.last4": "token",
    refunded: "token",
  }),
  ...readable("payment_intent", { created, customer }),
  ...searchable("payment_intent", paymentFields),
  ...readable("payment_method", { customer, type: equals("type") }),
};
