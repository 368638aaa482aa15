import assert from "node:assert/strict";
import { type Agent, at, first, get, type Hatch } from "./agent.ts";
import type { Task } from "./task.ts";

type List<Row> = Hatch<{ data: Row[] }>;

const WEEK_SECONDS = 7 * 86_400;
const now = (): number => Math.floor(Date.now() / 1000);

async function audit<Row>(auditor: Agent, path: string, args: object): Promise<Row[]> {
  const { result } = await auditor.execute<Row[]>(`
    const rows = [];
    for await (const reply of connecta.pages("billing.stripe_api_read", ${JSON.stringify({ method: "GET", path, ...args })})) rows.push(...reply.data.data);
    return rows;`);
  return result;
}

export const refundDuplicates: Task = {
  request: "Refund the orders charged twice this week",
  async run(agent, auditor) {
    const [charges] = await agent.find({ query: "list charges" }, "GET /v1/charges");
    const [refunds] = await agent.find({ query: "refund a charge" }, "POST /v1/refunds");
    await agent.guide("billing");
    // Nothing says where a charge keeps its order's number, so the agent looks at a few.
    await agent.read(charges, { query: { limit: 3 }, fields: ["data.description", "data.metadata"] });
    const since = now() - WEEK_SECONDS;
    const { result, plan } = await agent.execute<string[]>(`
      const charges = [];
      for await (const reply of connecta.pages("${charges.address}", {method: "GET", path: "${charges.args.path}", query: {created: {gte: ${since}}, limit: 100}})) charges.push(...reply.data.data);
      const seen = new Set(), twice = [];
      for (const c of charges.reverse()) {
        const order = c.metadata.order_id;
        if (!order || c.status !== "succeeded" || c.refunded) continue;
        if (seen.has(order)) {
          await connecta.stage("${refunds.address}", {method: "POST", path: "${refunds.args.path}", body: {charge: c.id, reason: "duplicate"}});
          twice.push(order);
        }
        seen.add(order);
      }
      return twice;`);
    await agent.runPlan(plan?.id, "Refund the second charge of each order");

    const after = await audit<{ status: string; refunded: boolean; metadata: { order_id?: string } }>(
      auditor,
      "/v1/charges",
      { query: { created: { gte: since } }, fields: ["data.status", "data.refunded", "data.metadata"] },
    );
    assert.deepEqual(result, ["1064", "1068", "1072", "1075"]);
    for (const order of result) {
      const paid = after.filter(
        (charge) => charge.metadata.order_id === order && charge.status === "succeeded",
      );
      assert.deepEqual(
        paid.map((charge) => charge.refunded),
        [true, false],
      );
    }
  },
};

export const overdueInvoices: Task = {
  request: "Which customers have overdue invoices, and how much in all?",
  async run(agent) {
    const [invoices] = await agent.find({ query: "overdue invoices" }, "GET /v1/invoices");
    // It says that an invoice can be overdue without a due date.
    await agent.guide("billing");
    const { data } = await agent.read<
      List<{
        customer_name: string;
        amount_remaining: number;
        due_date: number | null;
        attempt_count: number;
      }>
    >(invoices, {
      query: { status: "open", limit: 100 },
      fields: [
        "data.customer_name",
        "data.amount_remaining",
        "data.currency",
        "data.due_date",
        "data.attempt_count",
      ],
    });
    const overdue = data.data.filter((row) =>
      row.due_date === null ? row.attempt_count > 0 : row.due_date < now(),
    );

    assert.deepEqual(Object.fromEntries(overdue.map((row) => [row.customer_name, row.amount_remaining])), {
      "Marcus Bell": 3400,
      "Tidewater Architects": 39_000,
    });
  },
};

export const cancelSubscription: Task = {
  request: "Cancel Leila Haddad's subscription at the period's end",
  async run(agent, auditor) {
    const [customers] = await agent.find({ query: "find customer by name" }, "GET /v1/customers/search");
    const [update] = await agent.find(
      { query: "cancel subscription at period end" },
      "POST /v1/subscriptions/{id}",
    );
    const { data } = await agent.read<List<{ subscriptions: { data: { id: string }[] } }>>(customers, {
      query: { query: "name:'Leila Haddad'", expand: ["data.subscriptions"] },
      fields: ["data.name", "data.subscriptions.data.id", "data.subscriptions.data.status"],
    });
    const { id } = first(first(data.data).subscriptions.data);
    await agent.write(
      at(update, id),
      { body: { cancel_at_period_end: true }, fields: ["status", "cancel_at"] },
      "Leila Haddad asked to cancel",
    );

    const after = await auditor.read<Hatch<unknown>>(get(customers.address, `/v1/subscriptions/${id}`), {
      query: { expand: ["customer"] },
      fields: ["status", "cancel_at_period_end", "customer.name"],
    });
    assert.deepEqual(after.data, {
      status: "active",
      cancel_at_period_end: true,
      customer: { name: "Leila Haddad" },
    });
  },
};
