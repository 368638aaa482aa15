import {
  ConnectaError,
  type JsonObject,
  listTool,
  type NamedTool,
  recordsAt,
  recordsOf,
} from "@connecta/kit";
import * as z from "zod";
import { bitAt, cents, centsOf, day, flag, id, LOCAL_LIMIT, pick, stringAt, text } from "./shapes.ts";

const money = { amount: text, amountInCents: cents };

function moneyOf(row: JsonObject): { amount?: string; amountInCents?: number } {
  const amount = stringAt(row, "amount");
  return { amount, amountInCents: centsOf(amount) };
}

/** Each page reads the list afresh. Continuing after a gift, not a count, keeps a new gift from repeating another. */
function startAfter(rows: JsonObject[], lastId: string | undefined): number {
  if (lastId === undefined) return 0;
  const index = rows.findLastIndex((row) => stringAt(row, "id") === lastId);
  if (index !== -1) return index + 1;
  throw new ConnectaError("conflict", "The gifts changed between pages. Start again without a cursor.");
}

const ids = (what: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(id("An id.")).min(1).optional().describe(what);

export const listContributions: NamedTool = listTool({
  name: "list_contributions",
  description:
    "List gifts between two dates, each with its split by fund. It gives no total: add amountInCents over every page.",
  operations: ["GET /giving/list"],
  input: z
    .object({
      start: day("The first day"),
      end: day("The last day"),
      personId: id("Only this person's gifts.").optional(),
      includeFamily: z.boolean().optional().describe("Add the gifts of that person's family."),
      fundIds: ids("Only gifts to these funds. A split gift may show its other funds too."),
      methodIds: ids("Only gifts made by these methods."),
      batches: ids("Only these batch numbers."),
    })
    .refine(({ includeFamily, personId }) => !includeFamily || personId, {
      path: ["includeFamily"],
      message: "needs personId",
    }),
  item: z.object({
    id: text,
    paidOn: text,
    personId: text,
    firstName: text,
    lastName: text,
    method: text,
    batch: text,
    ...money,
    funds: z.array(z.object({ id: text, name: text, ...money })),
  }),
  limit: LOCAL_LIMIT,
  async run({ start, end, personId, includeFamily, fundIds, methodIds, batches, limit }, context) {
    const { data } = await context.request({
      operation: "GET /giving/list",
      query: {
        start,
        end,
        person_id: personId,
        include_family: includeFamily,
        fund_ids: fundIds?.join("-"),
        method_ids: methodIds?.join("-"),
        batches: batches?.join("-"),
      },
    });
    const rows = recordsOf(data, "Breeze");
    const first = startAfter(rows, context.resume<string>());
    const items = rows.slice(first, first + limit).map((row) => ({
      ...pick(row, {
        id: "id",
        paidOn: "paid_on",
        personId: "person_id",
        firstName: "first_name",
        lastName: "last_name",
        method: "method",
        batch: "batch_num",
      }),
      ...moneyOf(row),
      funds: recordsAt(row, "funds").map((fund) => ({
        ...pick(fund, { id: "fund_id", name: "fund_name" }),
        ...moneyOf(fund),
      })),
    }));
    const hasMore = first + limit < rows.length;
    return { items, page: { ...context.page(hasMore ? items.at(-1)?.id : undefined, rows.length), hasMore } };
  },
});

export const listFunds: NamedTool = listTool({
  name: "list_funds",
  description: "List the funds that gifts go to. Their totals cannot be limited to a period.",
  operations: ["GET /funds/list"],
  input: z.object({ includeTotals: z.boolean().optional().describe("Add each fund's total.") }),
  item: z.object({
    id: text,
    name: text,
    taxDeductible: flag,
    isDefault: flag,
    total: text,
    totalInCents: cents,
  }),
  limit: LOCAL_LIMIT,
  async run({ includeTotals, limit }, context) {
    const { data } = await context.request({
      operation: "GET /funds/list",
      query: { include_totals: includeTotals },
    });
    const funds = recordsOf(data, "Breeze").map((row) => ({
      ...pick(row, { id: "id", name: "name", total: "total" }),
      totalInCents: centsOf(stringAt(row, "total")),
      taxDeductible: bitAt(row, "tax_deductible"),
      isDefault: bitAt(row, "is_default"),
    }));
    return context.localPage(funds, limit);
  },
});
