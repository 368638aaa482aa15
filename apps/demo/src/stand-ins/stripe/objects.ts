export const API_VERSION = "2026-12-16.endive";
export const DAY = 86_400;

export type Metadata = Record<string, string>;

/** The types here name only the fields that the stand-in itself reads back. */
export type StripeObject = { id: string; object: Kind; created: number; [field: string]: unknown };

export type List<Item> = { object: "list"; data: Item[]; has_more: boolean; url: string };

export type Recurring = { interval: "day" | "week" | "month" | "year"; interval_count: number };

export type SubscriptionItem = {
  id: string;
  price: Objects["price"];
  quantity: number;
  current_period_start: number;
  current_period_end: number;
  [field: string]: unknown;
};

type Fields = {
  balance_transaction: { net: number; available_on: number; status: "available" | "pending" };
  charge: {
    amount: number;
    amount_refunded: number;
    customer: string;
    payment_intent: string;
    paid: boolean;
    refunded: boolean;
    disputed: boolean;
  };
  customer: {
    metadata: Metadata;
    invoice_prefix: string;
    next_invoice_sequence: number;
    invoice_settings: { default_payment_method: string | null; [field: string]: unknown };
  };
  dispute: unknown;
  event: { type: string };
  invoice: { amount_due: number; customer: string; status_transitions: Record<string, number | null> };
  invoice_payment: unknown;
  payment_intent: { amount: number; customer: string };
  payment_method: { card: Record<string, unknown> };
  payout: { arrival_date: number };
  price: { product: string; unit_amount: number; recurring: Recurring | null; metadata: Metadata };
  product: { name: string; metadata: Metadata };
  refund: unknown;
  subscription: {
    customer: string;
    status: string;
    billing_cycle_anchor: number;
    items: List<SubscriptionItem>;
    metadata: Metadata;
  };
  webhook_endpoint: unknown;
};

export type Kind = keyof Fields;
export type Objects = { [K in Kind]: StripeObject & Fields[K] };

export function listOf<Item>(url: string, data: Item[], hasMore = false): List<Item> {
  return { object: "list", data, has_more: hasMore, url };
}

/** Stripe sends every field of an object, set or not. Takes the unset ones' names, separated by spaces. */
export function unset(names: string): Record<string, null> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, null]));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function valueAt(value: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>(
    (inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[String(key)] : undefined),
    value,
  );
}

export function dollars(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}
