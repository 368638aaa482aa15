import {
  type Call,
  listTool,
  loose,
  type NamedTool,
  type Page,
  recordOf,
  recordsOf,
  type ToolContext,
  valueAt,
} from "@connecta/kit";
import { isoTime } from "@connecta/kit/content";
import * as z from "zod";

// Overflow's names are good ones, so a tool's schema is its projection: parsing drops every other field.

export const text = loose(z.string());
export const number = loose(z.number());
export const flag = loose(z.boolean());
export const idAndName = loose(z.object({ id: text, name: text }));

/** Said in the result itself, where an agent that skipped the guide still meets it. */
export const unknownUnit = { amountUnit: z.literal("unknown") };

export const id = (what: string): z.ZodString => z.string().min(1).describe(what);

export const time = (what: string): z.ZodOptional<z.ZodString> =>
  isoTime().optional().describe(`${what}, as an ISO time with its zone.`);

export const updatedBetween = {
  minimumUpdatedDate: time("Changed no earlier than this"),
  maximumUpdatedDate: time("Changed no later than this"),
};
export const locationIds = z
  .array(id("A location."))
  .min(1)
  .optional()
  .describe("Only these, from list_locations.");
export const sortDirection = z.enum(["ASC", "DESC"]).optional().describe("The order.");

export const LIMIT = { default: 25, max: 100, whose: "vendor" } as const;

export async function pageOf<Item extends z.ZodObject>(
  context: ToolContext,
  call: Call,
  item: Item,
): Promise<{ items: z.output<Item>[]; page: Page }> {
  const { data, page } = await context.requestPage(call);
  return { items: recordsOf(valueAt(data, "data"), "Overflow").map((row) => item.parse(row)), page };
}

export async function readRecord<Shape extends z.ZodObject>(
  context: ToolContext,
  call: Call,
  shape: Shape,
): Promise<z.output<Shape>> {
  return shape.parse(recordOf(valueAt((await context.request(call)).data, "data"), "Overflow"));
}

interface PlainList {
  name: string;
  description: string;
  operation: string;
  /** The operation's own query parameters. */
  filters: z.ZodRawShape;
  item: z.ZodObject;
  /** The items have an amount whose unit Overflow does not state. */
  unitUnknown?: true;
}

export function plainList({ operation, filters, unitUnknown, ...tool }: PlainList): NamedTool {
  return listTool({
    ...tool,
    operations: [operation],
    input: z.object(filters),
    beside: unitUnknown && unknownUnit,
    limit: LIMIT,
    run: async (query, context) => ({
      ...(await pageOf(context, { operation, query }, tool.item)),
      amountUnit: unitUnknown && "unknown",
    }),
  });
}
