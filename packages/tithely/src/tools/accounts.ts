import { listTool, loose, type NamedTool, recordsOf, textAt, valueAt } from "@connecta/kit";
import * as z from "zod";
import { id, LIMIT, order, pageOf, text, timeAt } from "./shapes.ts";

const organization = z.object({
  id: text,
  name: text,
  widgetId: text,
  website: text,
  funds: loose(z.array(z.string())),
});

export const person = z.object({ id: text, firstName: text, lastName: text });
export const paymentMethod = z.object({ id: text, type: text, brand: text, last4: text });

export function personOf(row: unknown): z.output<typeof person> {
  return {
    id: textAt(row, "account_id"),
    firstName: textAt(row, "first_name"),
    lastName: textAt(row, "last_name"),
  };
}

/** A recurring gift holds only the method's id. */
export function paymentMethodOf(row: unknown): z.output<typeof paymentMethod> {
  if (typeof row === "string") return { id: row };
  return {
    id: textAt(row, "pm_id"),
    type: textAt(row, "pm_type"),
    brand: textAt(row, "brand"),
    last4: textAt(row, "last_4_digits"),
  };
}

export const listOrganizations: NamedTool = listTool({
  name: "list_organizations",
  description:
    "List the churches that these keys reach, with their funds and giving widget. It never has bank or legal details.",
  operations: ["GET /organizations-list"],
  input: z.object({ order }),
  item: organization,
  limit: LIMIT,
  run: ({ order, limit }, context) =>
    pageOf(context, "GET /organizations-list", { order_by: order, limit }, (row) =>
      organization.parse({
        ...row,
        id: row.organization_id,
        widgetId: row.widget_id,
        funds: row.giving_types,
      }),
    ),
});

export const listAccounts: NamedTool = listTool({
  name: "list_accounts",
  description:
    "List donors with name and email. It cannot search, and leaves out phone and address, which GET /accounts/{account_id} has.",
  operations: ["GET /accounts-list-all"],
  input: z.object({ order }),
  item: person.extend({ email: text, createdAt: text }),
  limit: LIMIT,
  run: ({ order, limit }, context) =>
    pageOf(context, "GET /accounts-list-all", { order_by: order, limit }, (row) => ({
      ...personOf(row),
      email: textAt(row, "email"),
      createdAt: timeAt(row, "created_date"),
    })),
});

export const listPaymentMethods: NamedTool = listTool({
  name: "list_payment_methods",
  description: "List a donor's saved cards and bank accounts, by brand and last four digits only.",
  operations: ["GET /payment-methods-list"],
  input: z.object({ accountId: id("The donor, from list_accounts.") }),
  item: paymentMethod,
  limit: LIMIT,
  async run({ accountId, limit }, context) {
    const { data } = await context.request({
      operation: "GET /payment-methods-list",
      query: { account_id: accountId },
    });
    return context.localPage(recordsOf(valueAt(data, "data"), "Tithe.ly").map(paymentMethodOf), limit);
  },
});
