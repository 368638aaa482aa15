import {
  type Call,
  invalidArgs,
  isObject,
  type JsonObject,
  type Page,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import { displayMailbox, parseRecipient } from "@connecta/kit/content";
import * as z from "zod";

export const text = z.string().optional();
export const flag = z.boolean().optional();
export const count = z.number().optional();
export const texts = z.array(z.string()).optional();
export const etag = text.describe("From a read. If it has changed since, the answer is conflict.");
export const limit = { default: 25, max: 100, whose: "ours" } as const;

export const idOf = (what: string): z.ZodString => z.string().min(1).describe(what);

/** A reply that must be a list. */
export const listIn = (data: unknown): JsonObject[] => recordsOf(valueAt(data, "value"), "Microsoft 365");

export const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export function etagOf(data: unknown): string | undefined {
  const tag = isObject(data) ? (data.eTag ?? data["@odata.etag"]) : undefined;
  return typeof tag === "string" ? tag : undefined;
}

export const ifMatch = (tag: string | undefined): Record<string, string> =>
  tag === undefined ? {} : { "If-Match": tag };

/** A string in a $filter. */
export const literal = (value: string): string => `'${value.replaceAll("'", "''")}'`;

export const plainBody = (content: string | undefined): JsonObject | undefined =>
  content === undefined ? undefined : { contentType: "text", content };

/** A patch of only what was given. */
export function changes(body: JsonObject): JsonObject {
  if (Object.values(body).some((value) => value !== undefined)) return body;
  throw invalidArgs("Give at least one field to change.");
}

export function mailboxesOf(given: string[] | undefined, argument: string): JsonObject[] | undefined {
  return given?.map((each, index) => {
    const { name, address } = parseRecipient(each, `${argument}[${index}]`);
    return { address, name: name || undefined };
  });
}

/** An emailAddress, in a form that the tools' arguments accept. */
export function displayed(mailbox: unknown): string {
  const [name = "", address = ""] = [textAt(mailbox, "name"), textAt(mailbox, "address")];
  return displayMailbox({ name: name === address ? "" : name, address });
}

export async function pageOf<Row>(
  context: ToolContext,
  call: Call,
  rowOf: (record: unknown) => Row,
): Promise<{ items: Row[]; page: Page }> {
  const { data, page } = await context.requestPage(call);
  return { items: listIn(data).map((record) => rowOf(record)), page };
}
