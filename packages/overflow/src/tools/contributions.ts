import { loose, type NamedTool, readTool } from "@connecta/kit";
import * as z from "zod";
import {
  flag,
  id,
  idAndName,
  locationIds,
  number,
  plainList,
  readRecord,
  sortDirection,
  text,
  time,
  unknownUnit,
  updatedBetween,
} from "./shapes.ts";

const donor = z.object({ id: text, firstName: text, lastName: text });

const contribution = z.object({
  id: text,
  type: text,
  status: text,
  amount: number,
  contributionDate: text,
  frequency: text,
  campaign: idAndName,
  subcampaign: idAndName,
  donor: loose(donor),
  anonymous: flag,
  locationId: text,
  depositId: text,
});

const inFull = contribution.extend({
  donor: loose(donor.extend({ email: text })),
  donorCoveredFees: flag,
  paymentMethod: loose(z.object({ type: text, last4: text })),
  stocks: loose(z.object({ quantity: number, tickers: loose(z.array(z.string())) })),
  crypto: loose(z.object({ quantity: number, token: text })),
  subscriptionId: text,
  pledgeId: text,
  dedication: text,
  donorNotes: text,
});

export const listContributions: NamedTool = plainList({
  name: "list_contributions",
  description:
    "List gifts of cash, stock, crypto and donor-advised funds, with fund and donor. It cannot filter by donor, and Overflow does not state the unit of amount.",
  operation: "GET /contributions",
  filters: {
    minimumInitiatedDate: time("Given no earlier than this"),
    maximumInitiatedDate: time("Given no later than this"),
    ...updatedBetween,
    statusBucket: z
      .array(z.enum(["CONFIRMED", "PENDING", "FAILED", "CANCELED"]))
      .min(1)
      .optional()
      .describe("Only these outcomes. Without it, failed gifts are listed too."),
    campaignId: id("Only this fund, from list_campaigns.").optional(),
    subcampaignId: id("Only this sub-fund.").optional(),
    locationIds,
    givingLinkId: id("Only gifts through this giving link.").optional(),
    pledgeId: id("Only gifts toward this pledge.").optional(),
  },
  item: contribution,
  unitUnknown: true,
});

export const getContribution: NamedTool = readTool({
  name: "get_contribution",
  description: "Get one gift with its payment method and notes. Overflow does not state the unit of amount.",
  operations: ["GET /contributions/{contributionId}"],
  input: z.object({ contributionId: id("The gift, from list_contributions.") }),
  output: inFull.extend(unknownUnit),
  async run(params, context) {
    const gift = await readRecord(
      context,
      { operation: "GET /contributions/{contributionId}", params },
      inFull,
    );
    return { ...gift, amountUnit: "unknown" as const };
  },
});

const reversals = { contributionId: id("Only this gift's.").optional(), ...updatedBetween, sortDirection };

const reversal = z.object({
  id: text,
  contributionId: text,
  status: text,
  reason: text,
  amountInCents: number,
  feeValueInCents: number,
  netValueInCents: number,
  depositId: text,
  createdAt: text,
});

export const listRefunds: NamedTool = plainList({
  name: "list_refunds",
  description: "List refunds of gifts, in cents, with their status. It does not make one.",
  operation: "GET /refunds",
  filters: reversals,
  item: reversal,
});

export const listChargebacks: NamedTool = plainList({
  name: "list_chargebacks",
  description: "List card disputes and returned bank payments, in cents. Refunds are not among them.",
  operation: "GET /chargebacks",
  filters: reversals,
  item: reversal.extend({ type: text }),
});
