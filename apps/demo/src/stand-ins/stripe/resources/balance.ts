import type { Books } from "../books.ts";
import { created, equals, filter, readable, within } from "../list.ts";
import { DAY, type Objects, unset } from "../objects.ts";
import { text } from "../params.ts";
import { noParams, type Routes, route } from "../route.ts";

type Movement = {
  type: "charge" | "refund" | "adjustment" | "payout";
  source: string;
  amount: number;
  fee?: number;
  description: unknown;
};

const SETTLEMENT_DAYS = 2;

function midnightAfter(time: number, days: number): number {
  return (Math.floor(time / DAY) + days) * DAY;
}

/** The only way that money moves: the balance is the sum of these. */
export function moveMoney(books: Books, { fee = 0, ...movement }: Movement): Objects["balance_transaction"] {
  const { type, amount } = movement;
  const isDispute = type === "adjustment";
  const available_on = type === "charge" ? midnightAfter(books.now, SETTLEMENT_DAYS) : books.now;
  const description = isDispute ? "Dispute fee" : "Stripe processing fees";
  const transaction = books.add("balance_transaction", books.newId("txn"), {
    ...movement,
    available_on,
    balance_type: "payments",
    currency: "usd",
    exchange_rate: null,
    fee,
    fee_details: fee
      ? [{ amount: fee, application: null, currency: "usd", description, type: "stripe_fee" }]
      : [],
    net: amount - fee,
    reporting_category: isDispute ? "dispute" : type,
    status: "pending" as const,
  });
  // Funds settle as time passes, with no request to mark the moment.
  return Object.defineProperty(transaction, "status", {
    get: () => (available_on <= books.now ? "available" : "pending"),
  });
}

function total(transactions: Objects["balance_transaction"][]): number {
  return transactions.reduce((sum, { net }) => sum + net, 0);
}

/** An automatic payout of everything that has settled, if that comes to anything. */
export function payOut(books: Books, bankAccount: string): Objects["payout"] | undefined {
  const settled = books
    .all("balance_transaction")
    .filter(({ id, status }) => status === "available" && !books.payoutOf.has(id));
  const amount = total(settled);
  if (amount <= 0) return undefined;
  const id = books.newId("po");
  const description = "STRIPE PAYOUT";
  const transaction = moveMoney(books, { type: "payout", source: id, amount: -amount, description });
  for (const carried of [...settled, transaction]) books.payoutOf.set(carried.id, id);
  const payout = books.add("payout", id, {
    ...unset(`application_fee application_fee_amount failure_balance_transaction failure_code failure_message
      original_payout payout_method reversed_by statement_descriptor trace_id`),
    amount,
    arrival_date: midnightAfter(books.now, 1),
    automatic: true,
    balance_transaction: transaction.id,
    currency: "usd",
    description,
    destination: bankAccount,
    livemode: false,
    metadata: {},
    method: "standard",
    reconciliation_status: "completed",
    source_type: "card",
    status: "in_transit",
    type: "bank_account",
  });
  books.emit("payout.created", payout);
  return payout;
}

function balance(books: Books): object {
  const funds = (wanted: string): object[] => {
    const amount = total(books.all("balance_transaction").filter(({ status }) => status === wanted));
    return [{ amount, currency: "usd", source_types: { card: amount } }];
  };
  return { object: "balance", available: funds("available"), livemode: false, pending: funds("pending") };
}

export const balanceRoutes: Routes = {
  "GET /v1/balance": route("other", noParams, balance),
  ...readable("balance_transaction", {
    created,
    currency: equals("currency"),
    payout: filter(
      text,
      ({ id }, payout, books) => books.payoutOf.get(id) === books.get("payout", payout, "payout").id,
    ),
    source: equals("source"),
    type: equals("type"),
  }),
  ...readable("payout", {
    arrival_date: within("arrival_date"),
    created,
    destination: equals("destination"),
    status: equals("status"),
  }),
};
