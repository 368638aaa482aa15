import {
  BUSINESS,
  CLUBS,
  GOODS,
  type Good,
  OFFICE_PLAN,
  OFFICES,
  PEOPLE,
  STREETS,
  spell,
  TOWNS,
} from "../../cast.ts";
import type { Books } from "../books.ts";
import { DAY, type Objects } from "../objects.ts";
import { createWebhookEndpoint } from "../resources/account.ts";
import { payOut } from "../resources/balance.ts";
import { createPrice, createProduct } from "../resources/catalog.ts";
import { createCustomer, saveCard } from "../resources/customers.ts";
import { openDispute } from "../resources/disputes.ts";
import { collect, raiseInvoice } from "../resources/invoices.ts";
import { type Decline, takePayment } from "../resources/payments.ts";
import { createRefund } from "../resources/refunds.ts";
import {
  addMonths,
  cancelSubscription,
  renew,
  subscribe,
  type Terms,
  updateSubscription,
} from "../resources/subscriptions.ts";
import { Timeline } from "./timeline.ts";

type Person = { name: string; email: string };
type Later<Kind extends keyof Objects> = () => Objects[Kind];
type Order = { time: number; customer: Later<"customer">; decline?: Decline; chargedTwice?: boolean };

const OPENED_DAYS_AGO = 180;
const MEMBERS = 18;
const HOUR = 3600;

/**
 * Plays half a year of trade through the same functions that serve requests, so that the books add up.
 * It leaves things for an agent to find: orders charged twice and not yet refunded, declined cards, a
 * past-due member, an overdue invoice, and a dispute that awaits an answer.
 */
export function writeHistory(books: Books): void {
  const timeline = new Timeline(books);
  const opened = timeline.daysAgo(OPENED_DAYS_AGO, OPENED_DAYS_AGO);
  for (const good of GOODS) stock(timeline, opened, good, false);
  const clubs = CLUBS.map((club) => stock(timeline, opened, club, true));
  const officePlan = stock(timeline, opened, OFFICE_PLAN, true);
  timeline.at(opened, () =>
    createWebhookEndpoint(books, {
      url: `${BUSINESS.url}/webhooks/stripe`,
      description: "Order fulfilment",
      enabled_events: ["payment_intent.succeeded", "invoice.paid", "charge.refunded"],
    }),
  );

  planClub(timeline, clubs);
  planOffices(timeline, officePlan);
  planShop(timeline);
  planPayouts(timeline);
  timeline.play();
}

function stock(timeline: Timeline, time: number, good: Good, monthly: boolean): Later<"price"> {
  const { books } = timeline;
  return timeline.at(time, () => {
    const product = createProduct(books, { name: good.name, description: good.description, shippable: true });
    const price = createPrice(books, {
      product: product.id,
      currency: "usd",
      unit_amount: good.cents,
      lookup_key: good.lookupKey,
      ...(monthly && { recurring: { interval: "month" } }),
    });
    product.default_price = price.id;
    return price;
  });
}

function signUp(timeline: Timeline, time: number, person: Person, segment: string): Later<"customer"> {
  const { books } = timeline;
  return timeline.at(time, () => {
    const { random } = books;
    const { areaCode, ...town } = random.pick(TOWNS);
    const customer = createCustomer(books, {
      ...person,
      address: {
        ...town,
        country: "US",
        line1: `${random.int(12, 4800)} ${random.pick(STREETS)}`,
        line2: null,
      },
      // 555-0100 to 555-0199 are set aside for fiction.
      phone: `+1${areaCode}5550${random.int(100, 199)}`,
      metadata: { segment, heard_from: random.pick(["farmers_market", "friend", "instagram", "search"]) },
    });
    saveCard(
      books,
      customer,
      random.pick(["visa", "visa", "mastercard", "amex"]),
      random.text(4, "0123456789"),
    );
    return customer;
  });
}

type Membership = {
  person: Person;
  price: Later<"price">;
  /** When the latest period began, give or take a short month, and how many came before it. */
  latest: number;
  renewals: number;
  terms?: Terms;
  latestInvoice?: "declined" | "unpaid" | undefined;
};

function planMembership(timeline: Timeline, membership: Membership): Later<"subscription"> {
  const { books, random } = timeline;
  const { person, price, latest, renewals, terms = {}, latestInvoice } = membership;
  const start = addMonths(latest, -renewals);
  const customer = signUp(timeline, start - 90, person, terms.daysUntilDue ? "office" : "club");
  const subscription = timeline.at(start, () => subscribe(books, customer(), price(), terms));

  for (let month = 0; month <= renewals; month++) {
    const time = addMonths(start, month);
    const trouble = month === renewals ? latestInvoice : undefined;
    const invoice = timeline.at(time, () => {
      if (month > 0) renew(books, subscription(), month);
      return raiseInvoice(books, subscription());
    });
    if (trouble === "unpaid") continue;
    timeline.at(time + (terms.daysUntilDue ? random.int(HOUR, 2 * DAY) : 0), () => {
      collect(books, invoice(), trouble && "insufficient_funds");
      if (trouble) markPastDue(books, subscription());
    });
  }
  return subscription;
}

function markPastDue(books: Books, subscription: Objects["subscription"]): void {
  books.update(subscription, { status: "past_due" }, "customer.subscription.updated");
}

function planClub(timeline: Timeline, clubs: Later<"price">[]): void {
  const { books, random } = timeline;
  const join = (person: Person, latest: number, rest?: Partial<Membership>): Later<"subscription"> =>
    planMembership(timeline, {
      person,
      price: random.pick(clubs),
      latest,
      renewals: random.int(1, 3),
      ...rest,
    });

  for (const [index, person] of PEOPLE.slice(0, MEMBERS).entries()) {
    if (index === 6) {
      join(person, timeline.daysAgo(3, 1), { latestInvoice: "declined" });
    } else if (index === 7) {
      join(person, timeline.daysAgo(6, 2), { renewals: 0, terms: { trialDays: 14 } });
    } else if (index === 9 || index === 11) {
      const subscription = join(person, timeline.daysAgo(34, 28));
      const feedback = index === 9 ? "too_expensive" : "unused";
      timeline.at(timeline.daysAgo(24, 12), () => cancelSubscription(books, subscription(), { feedback }));
    } else if (index === 14) {
      const subscription = join(person, timeline.daysAgo(20, 10));
      const leaving = { cancel_at_period_end: true, cancellation_details: { comment: "Moving abroad" } };
      timeline.at(timeline.daysAgo(5, 2), () => updateSubscription(books, leaving, subscription().id));
    } else {
      join(person, timeline.daysAgo(24, 1));
    }
  }
}

/** Offices are sent an invoice. The first is late with its latest, and the second still has time. */
function planOffices(timeline: Timeline, price: Later<"price">): void {
  for (const [index, name] of OFFICES.entries()) {
    const subscription = planMembership(timeline, {
      person: { name, email: `accounts@${spell(name, "-")}.example.com` },
      price,
      latest: index === 0 ? timeline.daysAgo(23, 20) : timeline.daysAgo(9, 3),
      renewals: timeline.random.int(2, 4),
      terms: { quantity: timeline.random.int(2, 5), daysUntilDue: 14 },
      latestInvoice: index < 2 ? "unpaid" : undefined,
    });
    if (index === 0) timeline.at(timeline.daysAgo(6, 6), () => markPastDue(timeline.books, subscription()));
  }
}

function planShop(timeline: Timeline): void {
  const { books, random } = timeline;
  const orders: Order[] = [];
  const regulars: Later<"customer">[] = [];
  for (const [index, person] of PEOPLE.slice(MEMBERS).entries()) {
    const isRegular = index < 20;
    const time = isRegular ? timeline.daysAgo(150, 45) : timeline.daysAgo(45, 0.2);
    const customer = signUp(timeline, time - 120, person, "shop");
    orders.push({ time, customer });
    if (isRegular) regulars.push(customer);
  }
  for (let count = 0; count < 24; count++) {
    orders.push({ time: timeline.daysAgo(44, 0.2), customer: random.pick(regulars) });
  }

  // Each of these befalls a different regular.
  const incident = (most: number, least: number, rest?: Partial<Order>): Order => {
    const [customer] = regulars.splice(random.int(0, regulars.length - 1), 1) as [Later<"customer">];
    const order = { time: timeline.daysAgo(most, least), customer, ...rest };
    orders.push(order);
    return order;
  };
  for (const days of [1, 2, 4, 6]) incident(days, days - 0.8, { chargedTwice: true });
  for (const decline of [
    "generic_decline",
    "generic_decline",
    "insufficient_funds",
    "incorrect_cvc",
  ] as const) {
    incident(28, 0.5, { decline });
  }
  const refunds = new Map([
    [incident(40, 30, { chargedTwice: true }), { reason: "duplicate" as const }],
    [incident(30, 15), { reason: "requested_by_customer" as const }],
    [incident(15, 8), { reason: "requested_by_customer" as const }],
    [incident(12, 5), { amount: 500, metadata: { note: "Arrived late" } }],
  ]);
  const disputed = incident(30, 22);

  for (const [index, order] of orders.sort((a, b) => a.time - b.time).entries()) {
    const charge = planOrder(timeline, order, String(1001 + index));
    const refund = refunds.get(order);
    if (refund) {
      timeline.at(order.time + random.int(DAY, 3 * DAY), () =>
        createRefund(books, { ...refund, charge: charge().id }),
      );
    }
    if (order === disputed) {
      timeline.at(timeline.daysAgo(8, 6), () => openDispute(books, charge(), "product_not_received"));
    }
  }
}

/** Gives the order's last charge, which is the needless one where it was charged twice. */
function planOrder(timeline: Timeline, order: Order, number: string): Later<"charge"> {
  const { books, random } = timeline;
  const good = random.pick(GOODS);
  const quantity = good.cents < 3000 ? random.int(1, 3) : 1;
  const pay = (): Objects["charge"] =>
    takePayment(books, order.customer(), {
      amount: good.cents * quantity,
      description: `Order ${number}: ${quantity} × ${good.name}`,
      metadata: { order_id: number },
      decline: order.decline,
    });
  const charge = timeline.at(order.time, pay);
  return order.chargedTwice ? timeline.at(order.time + random.int(3, 40), pay) : charge;
}

/** Weekly, the latest long enough ago that the balance has built up again. */
function planPayouts(timeline: Timeline): void {
  const { books } = timeline;
  const bankAccount = books.newId("ba");
  for (let days = 5; days < OPENED_DAYS_AGO; days += 7) {
    const time = timeline.daysAgo(days, days);
    const sent = timeline.at(time, () => payOut(books, bankAccount));
    timeline.at(time + DAY, () => {
      const payout = sent();
      if (payout) books.update(payout, { status: "paid" }, "payout.paid");
    });
  }
}
