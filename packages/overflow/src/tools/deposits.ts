import { loose, type NamedTool, readTool } from "@connecta/kit";
import * as z from "zod";
import { id, number, plainList, readRecord, sortDirection, text, time } from "./shapes.ts";

const deposit = z.object({
  id: text,
  name: text,
  status: text,
  type: text,
  amountInCents: number,
  arrivalAt: text,
  reconciledAt: text,
});

const lineItem = z.object({
  type: text,
  referenceId: text,
  grossValueInCents: number,
  grossFeeValueInCents: number,
});
const inFull = deposit.extend({ bankName: text, bankLast4: text, lineItems: loose(z.array(lineItem)) });

const totals = loose(
  z.object({ count: number, grossInCents: number, feesInCents: number, totalInCents: number }),
);
const summary = z.object({
  contributions: totals,
  refunds: totals,
  chargebacks: totals,
  adjustments: totals,
});

const input = z.object({ depositId: id("The deposit, from list_deposits.") });

export const listDeposits: NamedTool = plainList({
  name: "list_deposits",
  description: "List payouts to the nonprofit's bank, in cents. It leaves out their line items.",
  operation: "GET /deposits",
  filters: {
    startDate: time("Arriving no earlier than this"),
    endDate: time("Arriving no later than this"),
    reconciled: z.boolean().optional().describe("Only those that are, or are not, reconciled."),
    search: z.string().optional().describe("Text to look for."),
    sortDirection,
  },
  item: deposit,
});

export const getDeposit: NamedTool = readTool({
  name: "get_deposit",
  description: "Get one payout with its bank and every line item, in cents. It does not name the donors.",
  operations: ["GET /deposits/{depositId}"],
  input,
  output: inFull,
  run: (params, context) => readRecord(context, { operation: "GET /deposits/{depositId}", params }, inFull),
});

export const getDepositSummary: NamedTool = readTool({
  name: "get_deposit_summary",
  description:
    "Get a payout's totals of gifts, refunds, chargebacks and adjustments, in cents. They are not split by fund.",
  operations: ["GET /deposits/{depositId}/summary"],
  input,
  output: summary,
  run: (params, context) =>
    readRecord(context, { operation: "GET /deposits/{depositId}/summary", params }, summary),
});
