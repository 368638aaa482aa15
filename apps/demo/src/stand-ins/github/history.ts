// The business and its people are made up. Its bugs are those that show in the Stripe stand-in's books.

import { BUSINESS, GOODS } from "../cast.ts";
import { DAY_MS, timestamp } from "../time.ts";
import { Repository } from "./repository.ts";

const [MIRA, THEO] = ["mira-at-larkspur", "theo-at-larkspur"];

const workflow = (node: number): string => `on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    container: node:${node}
    steps:
      - uses: actions/checkout@v4
      - run: npm ci && npm test
`;

const checkout = (options: string): string => `import { type Order, totalOf } from "./orders.ts";
import { stripe } from "./stripe.ts";

export async function pay(order: Order): Promise<string> {
  const params = { amount: totalOf(order), currency: "usd", customer: order.customer, confirm: true };
  const intent = await stripe.paymentIntents.create(params${options});
  return intent.id;
}
`;

const orders = (
  shipping: string,
): string => `export type Order = { id: string; customer: string; lines: { cents: number }[] };

export function totalOf({ lines }: Order): number {
  const goods = lines.reduce((sum, line) => sum + line.cents, 0);
  return goods + ${shipping};
}
`;

const catalog = (count: number): string =>
  `${JSON.stringify(
    GOODS.slice(0, count).map(({ lookupKey, name, cents }) => ({ lookupKey, name, cents })),
    null,
    2,
  )}\n`;

type Clock = (daysAgo: number) => string;

/**
 * It leaves things for an agent to do: an approved fix to merge and release, a pull request whose tests fail,
 * one that changes a workflow, and a branch that has no pull request yet.
 */
function storefront(ago: Clock): Repository {
  const repo = new Repository(101, "storefront", "The online shop: catalog, checkout and the Coffee Club");
  repo.now = ago(180);
  repo.commit("main", MIRA, "Open the shop", {
    "README.md": `# Storefront\n\nThe online shop of ${BUSINESS.name}, at ${BUSINESS.url}.\n\nMerge to main when the tests pass, then cut a release.\n`,
    ".github/workflows/ci.yml": workflow(22),
    "src/catalog.json": catalog(4),
    "src/checkout.ts": checkout(""),
    "src/orders.ts": orders("600"),
    "src/stripe.ts":
      'import Stripe from "stripe";\n\nexport const stripe = new Stripe(process.env.STRIPE_KEY ?? "");\n',
  });
  repo.saveRelease({ tag_name: "v1.0.0", name: "Opening day", body: "Coffee by the bag, and gift boxes." });

  repo.now = ago(175);
  repo.open(THEO, {
    title: "Sell brewing gear",
    body: "People keep asking for the dripper and the grinder.",
    labels: ["enhancement"],
  });
  repo.commit("gear", THEO, "Add the pour-over kit and the hand grinder", { "src/catalog.json": catalog(6) });
  const gear = repo.propose(THEO, {
    title: "Add brewing gear to the catalog",
    body: "Closes #1",
    head: "gear",
    base: "main",
  });
  repo.now = ago(174);
  repo.merge(gear, MIRA, `${gear.title} (#${gear.number})`, false);
  repo.saveRelease({
    tag_name: "v1.1.0",
    name: "Brewing gear",
    body: "The pour-over kit and the hand grinder are on sale.",
  });

  repo.now = ago(6);
  const twice = repo.open(THEO, {
    title: "Some customers are charged twice for one order",
    body: "A second click on Pay calls `pay(order): Promise<string>` again while the first is still running.",
    labels: ["bug", "payments"],
  });
  repo.open(MIRA, {
    title: "Tell club members when their card is declined",
    body: "A renewal can go past due with nobody told.",
    labels: ["enhancement", "payments"],
  });
  repo.now = ago(3);
  twice.comments.push(repo.note(MIRA, "I have a fix. The extra charges in Stripe still need refunds."));
  repo.commit("fix/double-charge", MIRA, "Send the order's id as the idempotency key", {
    "src/checkout.ts": checkout(", { idempotencyKey: order.id }"),
  });
  const fix = repo.propose(MIRA, {
    title: "Charge an order only once",
    body: `Fixes #${twice.number}`,
    head: "fix/double-charge",
    base: "main",
  });

  repo.now = ago(2);
  fix.pull.reviews.push(repo.note(THEO, "Two clicks now make one payment.", "APPROVED"));
  const shipping = repo.commit("free-shipping", THEO, "Ship free from $50", {
    "src/orders.ts": orders("(goods >= 50 ? 0 : 600)"),
  });
  repo.failures.set(shipping, "totalOf: an order of 1700 cents should cost 2300, but costs 1700.");
  repo.propose(THEO, { title: "Free shipping from $50", head: "free-shipping", base: "main" });

  repo.now = ago(1);
  repo.commit("ci/node-24", MIRA, "Test on Node 24", { ".github/workflows/ci.yml": workflow(24) });
  repo.propose(MIRA, { title: "Test on Node 24", head: "ci/node-24", base: "main" });
  repo.commit("docs/refunds", THEO, "Write down the refund policy", {
    "docs/refunds.md": "# Refunds\n\nRefund a duplicate charge in full, without waiting to be asked.\n",
  });
  return repo;
}

function roastProfiles(ago: Clock): Repository {
  const repo = new Repository(102, "roast-profiles", "Times and temperatures for each coffee");
  const table = (drop: number): string =>
    `coffee,charge_c,first_crack_s,drop_c\nhouse_blend,200,510,214\nguji,195,480,${drop}\nhuila_decaf,185,495,210\n`;
  repo.now = ago(178);
  repo.commit("main", THEO, "Record our profiles", {
    "README.md": "# Roast profiles\n\nOne row for each coffee.\n",
    "profiles.csv": table(207),
  });
  repo.now = ago(20);
  repo.commit("main", THEO, "Drop the Guji sooner, to keep its jasmine", { "profiles.csv": table(204) });
  return repo;
}

export function writeHistory(now: number): Repository[] {
  const ago: Clock = (days) => timestamp(now - days * DAY_MS);
  return [storefront(ago), roastProfiles(ago)];
}
