import { listTool, loose, type NamedTool, readTool, recordsOf, valueAt } from "@connecta/kit";
import * as z from "zod";
import {
  flag,
  id,
  idAndName,
  LIMIT,
  locationIds,
  number,
  pageOf,
  plainList,
  readRecord,
  sortDirection,
  text,
  unknownUnit,
  updatedBetween,
} from "./shapes.ts";

const donorId = id("The donor, from list_donors.");

const donor = z.object({
  id: text,
  firstName: text,
  lastName: text,
  email: text,
  totalContributionsCount: number,
  activeRecurringCount: number,
  latestContributionDate: text,
});

const inFull = donor.extend({
  phone: text,
  address: loose(z.object({ line1: text, line2: text, city: text, state: text, zip: text, country: text })),
  locationIds: loose(z.array(z.string())),
  createdAt: text,
});

const subscription = z.object({
  id: text,
  donorId: text,
  status: text,
  amount: number,
  frequency: text,
  nextPaymentDate: text,
  campaign: idAndName,
  paymentMethod: loose(z.object({ id: text, type: text, last4: text })),
});

const paymentMethod = z.object({ id: text, type: text, last4: text, expirationDate: text, isExpired: flag });

export const listDonors: NamedTool = plainList({
  name: "list_donors",
  description:
    "List donors with name, email and count of gifts. It cannot search by name or email, and gives no phone or address.",
  operation: "GET /donors",
  filters: {
    ...updatedBetween,
    locationIds,
    sortBy: z
      .enum(["createdAt", "updatedAt", "firstName", "lastName", "email", "totalContributionsCount"])
      .optional()
      .describe("What to order by."),
    sortDirection,
  },
  item: donor,
});

export const getDonor: NamedTool = readTool({
  name: "get_donor",
  description: "Get one donor with phone and address. It does not list their gifts.",
  operations: ["GET /donors/{donorId}"],
  input: z.object({ donorId }),
  output: inFull,
  run: (params, context) => readRecord(context, { operation: "GET /donors/{donorId}", params }, inFull),
});

export const listSubscriptions: NamedTool = listTool({
  name: "list_subscriptions",
  description:
    "List recurring gifts, everyone's or one donor's. Overflow takes amount in dollars, but does not state its unit here.",
  operations: ["GET /subscriptions", "GET /subscriptions/{donorId}"],
  input: z.object({
    donorId: donorId.optional(),
    status: z
      .array(z.enum(["active", "failed", "inactive", "paused", "pending", "recreated"]))
      .min(1)
      .optional()
      .describe("Only these states."),
    ...updatedBetween,
    locationIds,
  }),
  item: subscription,
  beside: unknownUnit,
  limit: LIMIT,
  async run({ donorId, ...query }, context) {
    const call =
      donorId === undefined
        ? { operation: "GET /subscriptions", query }
        : { operation: "GET /subscriptions/{donorId}", params: { donorId }, query };
    return { ...(await pageOf(context, call, subscription)), amountUnit: "unknown" };
  },
});

export const listPaymentMethods: NamedTool = listTool({
  name: "list_payment_methods",
  description: "List a donor's saved cards and bank accounts. It shows only the last four digits.",
  operations: ["GET /payment-methods/{donorId}"],
  input: z.object({ donorId, showExpired: z.boolean().optional().describe("Include expired cards.") }),
  item: paymentMethod,
  limit: { ...LIMIT, whose: "ours" },
  async run({ donorId, showExpired, limit }, context) {
    const { data } = await context.request({
      operation: "GET /payment-methods/{donorId}",
      params: { donorId },
      query: { showExpired },
    });
    return context.localPage(
      recordsOf(valueAt(data, "data"), "Overflow").map((row) => paymentMethod.parse(row)),
      limit,
    );
  },
});
