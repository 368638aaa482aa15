import type { Books } from "./books.ts";
import { Refusal } from "./errors.ts";
import { isRecord, type Kind } from "./objects.ts";
import { pageOf } from "./paging.ts";

const MAX_DEPTH = 4;

/** What a route answers with: one object, a list of them, or something with nothing to expand. */
export type Returns = Kind | `${Kind}[]` | "other";

/** A path that an object can expand, and what is found there. Ids of things never set here lead to "other". */
const LINKS: Partial<Record<Returns, Record<string, Returns | Returns[]>>> = {
  balance_transaction: { source: ["charge", "refund", "dispute", "payout"] },
  charge: {
    balance_transaction: "balance_transaction",
    customer: "customer",
    payment_intent: "payment_intent",
    refunds: "refund[]",
    review: "other",
  },
  customer: {
    default_source: "other",
    "invoice_settings.default_payment_method": "payment_method",
    subscriptions: "subscription[]",
  },
  dispute: { charge: "charge", payment_intent: "payment_intent" },
  invoice: {
    customer: "customer",
    default_payment_method: "payment_method",
    discounts: "other",
    "parent.subscription_details.subscription": "subscription",
    payments: "invoice_payment[]",
  },
  invoice_payment: { invoice: "invoice", "payment.payment_intent": "payment_intent" },
  payment_intent: { customer: "customer", latest_charge: "charge", payment_method: "payment_method" },
  payment_method: { customer: "customer" },
  payout: { balance_transaction: "balance_transaction" },
  price: { product: "product" },
  product: { default_price: "price" },
  refund: {
    balance_transaction: "balance_transaction",
    charge: "charge",
    customer: "customer",
    payment_intent: "payment_intent",
    payment_method: "payment_method",
  },
  subscription: {
    customer: "customer",
    default_payment_method: "payment_method",
    discounts: "other",
    "items.data.plan": "price",
    "items.data.price": "price",
    latest_invoice: "invoice",
  },
};

/** Lists that an object carries only when they are asked for. */
const INCLUDED: Record<string, (books: Books, id: string) => unknown> = {
  "charge.refunds": (books, id) =>
    pageOf(
      `/v1/charges/${id}/refunds`,
      books.all("refund").filter((refund) => refund.charge === id),
    ),
  "customer.subscriptions": (books, id) =>
    pageOf(
      `/v1/customers/${id}/subscriptions`,
      books.all("subscription").filter(({ customer, status }) => customer === id && status !== "canceled"),
    ),
  "invoice.payments": (books, id) =>
    pageOf(
      `/v1/invoices/${id}/payments`,
      books.all("invoice_payment").filter(({ invoice }) => invoice === id),
    ),
};

/** Checked from the kinds alone, so that a bad path is refused before a write takes effect. */
export function checkExpansion(returns: Returns, path: string): void {
  if (path.split(".").length > MAX_DEPTH) {
    throw new Refusal(`Expansion goes at most ${MAX_DEPTH} levels deep (${path}).`, { param: "expand" });
  }
  if (leadsSomewhere(returns, path)) return;
  const prefix = returns.endsWith("[]") ? "data." : "";
  const known = Object.keys(linksOf(prefix ? (returns.slice(0, -2) as Kind) : returns));
  const offer = known.map((link) => prefix + link).join(", ") || "nothing";
  throw new Refusal(
    `This property cannot be expanded (${path}). Here the demo's stand-in expands: ${offer}.`,
    {
      param: "expand",
    },
  );
}

function linksOf(returns: Returns): Record<string, Returns | Returns[]> {
  return returns.endsWith("[]") ? { data: returns.slice(0, -2) as Kind } : (LINKS[returns] ?? {});
}

function leadsSomewhere(returns: Returns, path: string): boolean {
  return Object.entries(linksOf(returns)).some(
    ([link, targets]) =>
      path === link ||
      (path.startsWith(`${link}.`) &&
        [targets].flat().some((target) => leadsSomewhere(target, path.slice(link.length + 1)))),
  );
}

/** Copies along the path, leaving the stored objects as they were. */
export function expand(books: Books, value: unknown, [field, ...rest]: string[]): unknown {
  if (field === undefined || !isRecord(value)) return value;
  if (Array.isArray(value)) return value.map((item) => expand(books, item, [field, ...rest]));
  if (value.deleted) return value;
  const inner = value[field] ?? INCLUDED[`${value.object}.${field}`]?.(books, String(value.id));
  if (inner === undefined || inner === null) return value;
  return { ...value, [field]: expand(books, typeof inner === "string" ? books.show(inner) : inner, rest) };
}
