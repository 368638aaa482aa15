import { listTool, type NamedTool } from "@connecta/kit";
import * as z from "zod";
import { readPage } from "./json-api.ts";
import { count, flag, id, LIMIT, moment, text, words } from "./shapes.ts";

const DONATIONS = "GET /giving/v2/donations";
const FUNDS = "GET /giving/v2/funds";

const donation = z.object({
  id: text,
  received_at: text,
  person_id: text,
  amount_cents: count,
  fee_cents: count,
  amount_currency: text,
  payment_method: text,
  payment_status: text,
  refunded: flag,
  designations: z.array(z.object({ fund_id: text, fund: text, amount_cents: count })),
});
const fund = z.object({ id: text, name: text, ledger_code: text, visibility: text, default: flag });

const listDonations = listTool({
  name: "list_donations",
  description:
    "List donations, each with its split between funds, in whole cents. Times need the UTC offset of get_me's time zone. Refunded gifts are listed and marked; pending and failed ones only if asked for. It gives no totals or donors' names.",
  operations: [DONATIONS],
  input: z.object({
    receivedAfter: moment("Received at or after this time.").optional(),
    receivedBefore: moment("Received before this time.").optional(),
    fundId: id("Only gifts with a part for this fund. Their other parts are listed too.").optional(),
    includeUnsettled: z.boolean().optional().describe("List pending and failed gifts too."),
    newestFirst: z
      .boolean()
      .optional()
      .describe("Not for totals: a gift that arrives meanwhile shifts the pages."),
  }),
  item: donation,
  limit: LIMIT,
  run(args, context) {
    const query = {
      where: { received_at: { gte: args.receivedAfter, lt: args.receivedBefore }, fund_id: args.fundId },
      filter: args.includeUnsettled ? undefined : "succeeded",
      // A batch's gifts share one received_at, and offsets need an order that does not vary between pages.
      order: [args.newestFirst ? "-received_at" : "received_at", "created_at"],
      include: ["designations", "designations.fund"],
    };
    return readPage(context, { operation: DONATIONS, query }, args.limit, (record) => {
      const designations = record
        .all("designations")
        .map((part) => ({ ...part.values, fund_id: part.idOf("fund"), fund: part.one("fund").name }));
      const gift = donation.parse({ ...record.values, person_id: record.idOf("person"), designations });
      // A gift's amount is the sum of its parts, so a difference means that a total by fund would be short.
      const split = gift.designations.reduce((sum, part) => sum + (part.amount_cents ?? 0), 0);
      if (split !== gift.amount_cents) context.cut("items[].designations[]");
      return gift;
    });
  },
});

const listFunds = listTool({
  name: "list_funds",
  description: "List the funds that people can give to. It gives no balances or totals.",
  operations: [FUNDS],
  input: z.object({ name: words("Only the fund with this name.").optional() }),
  item: fund,
  limit: LIMIT,
  run: ({ name, limit }, context) =>
    readPage(context, { operation: FUNDS, query: { where: { name } } }, limit, ({ values }) =>
      fund.parse(values),
    ),
});

export const givingTools: NamedTool[] = [listDonations, listFunds];
