import * as z from "zod";
import { BUSINESS } from "../../cast.ts";
import type { Books } from "../books.ts";
import { belongsTo, created, equals, readable, within } from "../list.ts";
import { DAY, dollars, listOf, type Objects, type SubscriptionItem, unset } from "../objects.ts";
import type { Routes } from "../route.ts";
import { searchable } from "../search.ts";
import { type Decline, takePayment } from "./payments.ts";
import { addMonths, collectionMethod } from "./subscriptions.ts";

const SUBSCRIPTION = "parent.subscription_details.subscription";

/** Raises an open invoice for the subscription's current period. */
export function raiseInvoice(books: Books, subscription: Objects["subscription"]): Objects["invoice"] {
  const id = books.newId("in");
  const customer = books.get("customer", subscription.customer);
  const lines = subscription.items.data.map((item) => lineFor(books, id, subscription, item));
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  const isFirst = subscription.latest_invoice === null;
  const { days_until_due } = subscription;
  const invoice = books.add("invoice", id, {
    ...unset(`account_tax_ids application automatically_finalizes_at custom_fields customer_account
      default_payment_method default_source description footer from_invoice last_finalization_error latest_revision
      next_payment_attempt on_behalf_of receipt_number rendering shipping_cost shipping_details statement_descriptor
      test_clock`),
    account_country: "US",
    account_name: BUSINESS.name,
    amount_due: total,
    amount_overpaid: 0,
    amount_paid: 0,
    amount_remaining: total,
    amount_shipping: 0,
    attempt_count: 0,
    attempted: false,
    auto_advance: true,
    automatic_tax: { ...unset("disabled_reason liability provider status"), enabled: false },
    billing_reason: isFirst ? "subscription_create" : "subscription_cycle",
    collection_method: subscription.collection_method,
    currency: "usd",
    customer: customer.id,
    customer_address: customer.address,
    customer_email: customer.email,
    customer_name: customer.name,
    customer_phone: customer.phone,
    customer_shipping: customer.shipping,
    customer_tax_exempt: customer.tax_exempt,
    default_tax_rates: [],
    discounts: [],
    due_date: typeof days_until_due === "number" ? books.now + days_until_due * DAY : null,
    effective_at: books.now,
    ending_balance: 0,
    issuer: { type: "self" },
    lines: listOf(`/v1/invoices/${id}/lines`, lines),
    livemode: false,
    metadata: {},
    number: `${customer.invoice_prefix}-${String(customer.next_invoice_sequence++).padStart(4, "0")}`,
    parent: {
      quote_details: null,
      subscription_details: { metadata: subscription.metadata, subscription: subscription.id },
      type: "subscription_details",
    },
    payment_settings: unset("default_mandate payment_method_options payment_method_types"),
    // An invoice's own period looks back; the one being paid for is on its lines.
    period_end: books.now,
    period_start: isFirst ? books.now : addMonths(books.now, -1),
    post_payment_credit_notes_amount: 0,
    pre_payment_credit_notes_amount: 0,
    starting_balance: 0,
    status: "open",
    status_transitions: { ...unset("marked_uncollectible_at paid_at voided_at"), finalized_at: books.now },
    subtotal: total,
    subtotal_excluding_tax: total,
    total,
    total_discount_amounts: [],
    total_excluding_tax: total,
    total_pretax_credit_amounts: [],
    total_taxes: [],
    webhooks_delivered_at: books.now,
  });
  subscription.latest_invoice = id;
  books.emit("invoice.finalized", invoice);
  return invoice;
}

function lineFor(
  books: Books,
  invoice: string,
  subscription: Objects["subscription"],
  { id, price, quantity, current_period_start, current_period_end }: SubscriptionItem,
): { amount: number; [field: string]: unknown } {
  const { name } = books.get("product", price.product);
  const isTrial = subscription.status === "trialing";
  const amount = isTrial ? 0 : price.unit_amount * quantity;
  return {
    id: books.newId("il"),
    object: "line_item",
    amount,
    currency: "usd",
    description: isTrial
      ? `Trial period for ${name}`
      : `${quantity} × ${name} (at ${dollars(price.unit_amount)} / month)`,
    discount_amounts: [],
    discountable: true,
    discounts: [],
    invoice,
    livemode: false,
    metadata: {},
    parent: {
      invoice_item_details: null,
      subscription_item_details: {
        ...unset("invoice_item proration_details"),
        proration: false,
        subscription: subscription.id,
        subscription_item: id,
      },
      type: "subscription_item_details",
    },
    period: { end: current_period_end, start: current_period_start },
    pretax_credit_amounts: [],
    pricing: {
      price_details: { price: price.id, product: price.product },
      type: "price_details",
      unit_amount_decimal: isTrial ? "0" : price.unit_amount_decimal,
    },
    quantity,
    quantity_decimal: String(quantity),
    subscription: subscription.id,
    subtotal: amount,
    taxes: [],
  };
}

/** Tries the customer's card for the invoice. One for nothing is paid without a charge. */
export function collect(books: Books, invoice: Objects["invoice"], decline?: Decline): void {
  const customer = books.get("customer", invoice.customer);
  const amount = invoice.amount_due;
  invoice.attempted = true;
  customer.delinquent = decline !== undefined;
  if (amount > 0) {
    const description =
      invoice.billing_reason === "subscription_create" ? "Subscription creation" : "Subscription update";
    const { payment_intent } = takePayment(books, customer, { amount, description, decline });
    invoice.attempt_count = 1;
    books.add("invoice_payment", books.newId("inpay"), {
      amount_paid: decline ? null : amount,
      amount_requested: amount,
      currency: "usd",
      invoice: invoice.id,
      is_default: true,
      livemode: false,
      payment: { payment_intent, type: "payment_intent" },
      status: decline ? "open" : "paid",
      status_transitions: { canceled_at: null, paid_at: decline ? null : books.now },
    });
  }
  if (decline) {
    invoice.next_payment_attempt = books.now + 7 * DAY;
  } else {
    Object.assign(invoice, { amount_paid: amount, amount_remaining: 0, auto_advance: false, status: "paid" });
    invoice.status_transitions.paid_at = books.now;
  }
  books.emit(decline ? "invoice.payment_failed" : "invoice.paid", invoice);
}

export const invoiceRoutes: Routes = {
  ...readable("invoice", {
    collection_method: collectionMethod,
    created,
    customer: belongsTo("customer"),
    due_date: within("due_date"),
    status: equals("status", z.enum(["draft", "open", "paid", "uncollectible", "void"])),
    subscription: belongsTo("subscription", SUBSCRIPTION),
  }),
  ...searchable("invoice", {
    created: "numeric",
    currency: "token",
    customer: "token",
    number: "string",
    status: "string",
    subscription: ["string", SUBSCRIPTION],
    total: "numeric",
  }),
  ...readable("invoice_payment", {
    created,
    invoice: belongsTo("invoice"),
    status: equals("status", z.enum(["canceled", "open", "paid"])),
  }),
};
