import * as z from "zod";
import type { Books } from "../books.ts";
import { noSuch, Refusal } from "../errors.ts";
import { belongsTo, created, equals, filter, readable, within } from "../list.ts";
import { DAY, listOf, type Objects, unset } from "../objects.ts";
import { clearable, flag, hash, mergeMetadata, metadata, text } from "../params.ts";
import { type Routes, route } from "../route.ts";
import { searchable } from "../search.ts";

type Subscription = Objects["subscription"];
export type Terms = { quantity?: number; trialDays?: number; daysUntilDue?: number };

export const collectionMethod = equals("collection_method", z.enum(["charge_automatically", "send_invoice"]));

const cancellationDetails = hash({
  comment: clearable(text),
  feedback: clearable(
    z.enum([
      "customer_service",
      "low_quality",
      "missing_features",
      "other",
      "switched_service",
      "too_complex",
      "too_expensive",
      "unused",
    ]),
  ),
});
type CancellationDetails = z.output<typeof cancellationDetails>;

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(day, date.getUTCDate()));
  return date.getTime() / 1000;
}

/** Starts a monthly subscription. Its invoices are the caller's to raise. */
export function subscribe(
  books: Books,
  customer: Objects["customer"],
  price: Objects["price"],
  { quantity = 1, trialDays, daysUntilDue }: Terms,
): Subscription {
  const id = books.newId("sub");
  const trial_end = trialDays ? books.now + trialDays * DAY : null;
  const item = {
    id: books.newId("si", 14),
    object: "subscription_item",
    billing_thresholds: null,
    created: books.now,
    current_period_end: trial_end ?? addMonths(books.now, 1),
    current_period_start: books.now,
    current_trial: null,
    discounts: [],
    metadata: {},
    plan: planOf(price),
    price,
    quantity,
    subscription: id,
    tax_rates: [],
  };
  const subscription = books.add("subscription", id, {
    ...unset(`application application_fee_percent billing_cycle_anchor_config billing_thresholds cancel_at canceled_at
      customer_account default_source description ended_at latest_invoice managed_payments
      next_pending_invoice_item_invoice on_behalf_of pause_collection payment_settings pending_invoice_item_interval
      pending_setup_intent pending_update schedule test_clock transfer_data trial_settings`),
    automatic_tax: { disabled_reason: null, enabled: false, liability: null },
    billing_cycle_anchor: trial_end ?? books.now,
    billing_mode: { flexible: null, type: "classic" },
    billing_schedules: [],
    cancel_at_period_end: false,
    cancellation_details: unset("comment feedback feedback_option reason"),
    collection_method: daysUntilDue ? "send_invoice" : "charge_automatically",
    currency: "usd",
    customer: customer.id,
    days_until_due: daysUntilDue ?? null,
    default_payment_method: daysUntilDue ? null : customer.invoice_settings.default_payment_method,
    discounts: [],
    invoice_settings: {
      ...unset("account_tax_ids custom_fields description footer"),
      issuer: { type: "self" },
    },
    items: listOf(`/v1/subscription_items?subscription=${id}`, [item]),
    livemode: false,
    metadata: {},
    start_date: books.now,
    status: trial_end ? "trialing" : "active",
    trial_end,
    trial_start: trial_end && books.now,
  });
  customer.currency = "usd";
  books.emit("customer.subscription.created", subscription);
  return subscription;
}

/** A price under its older name, which subscription items still carry. */
function planOf(price: Objects["price"]): object {
  const { id, active, billing_scheme, created, currency, livemode, metadata, nickname, product } = price;
  return {
    ...{
      id,
      object: "plan",
      active,
      billing_scheme,
      created,
      currency,
      livemode,
      metadata,
      nickname,
      product,
    },
    ...price.recurring,
    amount: price.unit_amount,
    amount_decimal: price.unit_amount_decimal,
    tiers_mode: null,
    transform_usage: null,
  };
}

/** Moves the subscription into the period that begins `month` months after its anchor. */
export function renew(books: Books, subscription: Subscription, month: number): void {
  const period = {
    current_period_start: addMonths(subscription.billing_cycle_anchor, month),
    current_period_end: addMonths(subscription.billing_cycle_anchor, month + 1),
  };
  const items = {
    ...subscription.items,
    data: subscription.items.data.map((item) => ({ ...item, ...period })),
  };
  books.update(subscription, { items }, "customer.subscription.updated");
}

function detailsOf(subscription: Subscription, canceling: boolean, given: CancellationDetails = {}): object {
  const reason = canceling ? "cancellation_requested" : null;
  return { ...(subscription.cancellation_details as object), ...given, reason };
}

export function cancelSubscription(
  books: Books,
  subscription: Subscription,
  details?: CancellationDetails,
): void {
  Object.assign(subscription, {
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: books.now,
    cancellation_details: detailsOf(subscription, true, details),
    ended_at: books.now,
    status: "canceled",
  });
  books.emit("customer.subscription.deleted", subscription);
}

const updateParams = hash({
  cancel_at_period_end: flag,
  cancellation_details: cancellationDetails,
  description: clearable(text),
  metadata,
});

export function updateSubscription(
  books: Books,
  params: z.output<typeof updateParams>,
  id: string,
): Subscription {
  const subscription = books.get("subscription", id);
  const ending = params.cancel_at_period_end;
  if (subscription.status === "canceled" && (ending !== undefined || params.description !== undefined)) {
    throw new Refusal("Only the cancellation_details and metadata of a canceled subscription can change.");
  }
  const schedule = ending !== undefined && {
    cancel_at: ending ? subscription.items.data[0]?.current_period_end : null,
    canceled_at: ending ? books.now : null,
  };
  const changes = {
    ...params,
    ...schedule,
    cancellation_details: detailsOf(
      subscription,
      ending ?? subscription.canceled_at !== null,
      params.cancellation_details,
    ),
    metadata: mergeMetadata(subscription.metadata, params.metadata),
  };
  books.update(subscription, changes, "customer.subscription.updated");
  return subscription;
}

const status = z.enum([
  "active",
  "all",
  "canceled",
  "ended",
  "incomplete",
  "incomplete_expired",
  "past_due",
  "paused",
  "trialing",
  "unpaid",
]);

export const subscriptionRoutes: Routes = {
  ...readable(
    "subscription",
    {
      collection_method: collectionMethod,
      created,
      current_period_end: within("items.data.0.current_period_end"),
      current_period_start: within("items.data.0.current_period_start"),
      customer: belongsTo("customer"),
      price: belongsTo("price", "items.data.0.price.id"),
      status: filter(
        status,
        (item, wanted) => wanted === "all" || item.status === (wanted === "ended" ? "canceled" : wanted),
      ),
    },
    { scope: ({ status }, { given }) => "status" in given || status !== "canceled" },
  ),
  ...searchable("subscription", { canceled_at: "numeric", created: "numeric", status: "token" }),
  "POST /v1/subscriptions/{id}": route("subscription", updateParams, updateSubscription),
  "DELETE /v1/subscriptions/{id}": route(
    "subscription",
    hash({ cancellation_details: cancellationDetails, invoice_now: flag, prorate: flag }),
    (books, params, id) => {
      const subscription = books.get("subscription", id);
      if (subscription.status === "canceled") throw noSuch("subscription", id);
      // Nothing is ever left uninvoiced here, so invoice_now alone has nothing to do.
      if (params.prorate) {
        throw new Refusal("The demo's stand-in does not prorate. Leave prorate out.", { param: "prorate" });
      }
      cancelSubscription(books, subscription, params.cancellation_details);
      return subscription;
    },
  ),
};
