import {
  invalidArgs,
  type JsonObject,
  listTool,
  loose,
  type NamedTool,
  readTool,
  textAt,
} from "@connecta/kit";
import * as z from "zod";
import { paymentMethod, paymentMethodOf, person, personOf } from "./accounts.ts";
import { id, integerAt, LIMIT, order, pageOf, readRecord, text, timeAt } from "./shapes.ts";

const cents = loose(z.int());
const flag = loose(z.boolean());

const gift = z.object({
  id: text,
  amountInCents: cents,
  currency: text,
  fund: text,
  organizationId: text,
  donor: loose(person),
});
const charge = gift.extend({
  status: text,
  feesInCents: cents,
  netInCents: cents,
  chargedAt: text,
  depositedAt: text,
  recurring: flag,
});
const chargeInFull = charge.extend({ feesCovered: flag, memo: text, paymentMethod: loose(paymentMethod) });
const recurringCharge = gift.extend({ term: text, startsAt: text, paymentMethod: loose(paymentMethod) });

function giftOf(row: JsonObject, idKey: string): JsonObject {
  return {
    id: row[idKey],
    amountInCents: integerAt(row, "amount"),
    currency: row.currency,
    fund: row.giving_type,
    organizationId: textAt(row, "organization.organization_id"),
    donor: row.donor_account && personOf(row.donor_account),
    paymentMethod: row.payment_method && paymentMethodOf(row.payment_method),
  };
}

function chargeOf(row: JsonObject): JsonObject {
  return {
    ...giftOf(row, "charge_id"),
    status: row.charge_status,
    feesInCents: integerAt(row, "fees"),
    netInCents: integerAt(row, "net_amount"),
    chargedAt: timeAt(row, "charge_date"),
    depositedAt: timeAt(row, "deposit_date"),
    recurring: row.recurring_transaction,
    feesCovered: row.fees_covered,
    memo: textAt(row, "memo"),
  };
}

function recurringChargeOf(row: JsonObject): z.output<typeof recurringCharge> {
  return recurringCharge.parse({
    ...giftOf(row, "recurring_id"),
    term: row.term,
    startsAt: timeAt(row, "start_date"),
  });
}

const owner = z.object({
  organizationId: id("The church, from list_organizations. This or accountId is required.").optional(),
  accountId: id("The donor, from list_accounts.").optional(),
  order,
});

function ownerQuery({ organizationId, accountId, order }: z.output<typeof owner>): JsonObject {
  if (organizationId === undefined && accountId === undefined)
    throw invalidArgs("organizationId or accountId is required.");
  return { organization_id: organizationId, account_id: accountId, order_by: order };
}

const isoTime = z.iso.datetime({ offset: true });
const moment = (what: string): z.ZodOptional<z.ZodType<string | number>> =>
  z
    .union([z.int().min(0), z.string()])
    .optional()
    .describe(`${what}: an ISO time with its zone, or Unix seconds.`);

function secondsOf(name: string, time: string | number | undefined): number | undefined {
  if (time === undefined) return undefined;
  // Ten digits at most, so that milliseconds are not taken for seconds.
  if (/^\d{1,10}$/.test(String(time))) return Number(time);
  if (isoTime.safeParse(time).success) return Math.floor(Date.parse(String(time)) / 1000);
  throw invalidArgs(
    `${name} must be a time with its zone, such as 2026-03-01T00:00:00-06:00, or Unix seconds.`,
  );
}

export const listCharges: NamedTool = listTool({
  name: "list_charges",
  description:
    "List a church's or a donor's gifts, in cents, with fund and status. It gives no total, and cannot filter by fund or status.",
  operations: ["GET /charges-list"],
  input: owner.extend({
    createdAfter: moment("Given after this"),
    createdBefore: moment("Given before this"),
  }),
  item: charge,
  limit: { ...LIMIT, whose: "vendor" },
  run(args, context) {
    const query = {
      ...ownerQuery(args),
      created_after: secondsOf("createdAfter", args.createdAfter),
      created_before: secondsOf("createdBefore", args.createdBefore),
      limit: args.limit,
    };
    return pageOf(context, "GET /charges-list", query, (row) => charge.parse(chargeOf(row)));
  },
});

export const getCharge: NamedTool = readTool({
  name: "get_charge",
  description:
    "Get one gift, in cents, with its memo and payment method. It leaves out the donor's contact details.",
  operations: ["GET /charges/{charge_id}"],
  input: z.object({ chargeId: id("The gift, from list_charges.") }),
  output: chargeInFull,
  async run({ chargeId }, context) {
    const call = { operation: "GET /charges/{charge_id}", params: { charge_id: chargeId } };
    return chargeInFull.parse(chargeOf(await readRecord(context, call, "charge_id")));
  },
});

export const listRecurringCharges: NamedTool = listTool({
  name: "list_recurring_charges",
  description:
    "List a church's or a donor's recurring gifts, in cents. These are schedules; their payments are in list_charges.",
  operations: ["GET /recurring-list"],
  input: owner,
  item: recurringCharge,
  limit: LIMIT,
  run: (args, context) =>
    pageOf(context, "GET /recurring-list", { ...ownerQuery(args), limit: args.limit }, recurringChargeOf),
});

export const getRecurringCharge: NamedTool = readTool({
  name: "get_recurring_charge",
  description: "Get one recurring gift's amount in cents, fund and schedule. It does not list its payments.",
  operations: ["GET /recurring/{recurring_id}"],
  input: z.object({ recurringId: id("The recurring gift, from list_recurring_charges.") }),
  output: recurringCharge,
  async run({ recurringId }, context) {
    const call = { operation: "GET /recurring/{recurring_id}", params: { recurring_id: recurringId } };
    return recurringChargeOf(await readRecord(context, call, "recurring_id"));
  },
});
