import {
  type Call,
  ConnectaError,
  isObject,
  type JsonObject,
  loose,
  type Page,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";
import { ID_KEYS, MAX_LIMIT, type PagedList } from "../paging.ts";

export const text = loose(z.string());
export const id = (what: string): z.ZodString => z.string().min(1).describe(what);
export const order = z.enum(["DESC", "ASC"]).optional().describe("DESC, the default, or ASC.");

export const LIMIT = { default: 25, max: MAX_LIMIT, whose: "ours" } as const;

/** Tithe.ly sends whole numbers as strings, such as "00". */
export function integerAt(row: unknown, path: string): number | undefined {
  const digits = String(valueAt(row, path));
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** Unix seconds as an ISO time. A word in their place, such as "pending", is kept. */
export function timeAt(row: unknown, path: string): string | undefined {
  const seconds = integerAt(row, path);
  if (seconds === undefined) return textAt(row, path);
  return seconds === 0 ? undefined : new Date(seconds * 1000).toJSON()?.replace(".000Z", "Z");
}

/** One record, which comes bare, or under `object` with its id beside it. */
export async function readRecord(context: ToolContext, call: Call, idKey: string): Promise<JsonObject> {
  const { data } = await context.request(call);
  const inner = valueAt(data, "object");
  const record = isObject(inner) ? { ...inner, [idKey]: textAt(data, idKey) ?? inner[idKey] } : data;
  if (isObject(record) && (isObject(inner) || (idKey in record && "amount" in record))) return record;
  throw new ConnectaError("connector_call_failed", "Tithe.ly's reply holds no record. Check the id.");
}

/** Tithe.ly does not say whether more follow, so one extra row is asked for, where its maximum leaves room. */
export async function pageOf<Item>(
  context: ToolContext,
  operation: PagedList,
  { limit, ...filters }: JsonObject & { limit: number },
  project: (row: JsonObject) => Item,
): Promise<{ items: Item[]; page: Page }> {
  const after = context.resume<string>();
  const asked = Math.min(limit + 1, MAX_LIMIT);
  const { data } = await context.request({
    operation,
    query: { ...filters, limit: asked, starting_after: after },
  });
  const rows = recordsOf(valueAt(data, "data"), "Tithe.ly");
  const ids = rows.map((row) => textAt(row, ID_KEYS[operation]));
  if (after !== undefined && ids.includes(after)) {
    throw new ConnectaError(
      "connector_call_failed",
      "Tithe.ly repeated a row of the previous page, so a total would count it twice. Narrow the filters until one page holds everything.",
    );
  }
  const hasMore = rows.length >= asked;
  return {
    items: rows.slice(0, limit).map(project),
    page: { ...context.page(hasMore ? ids[limit - 1] : undefined), hasMore },
  };
}
