import {
  type Call,
  ConnectaError,
  canonicalJson,
  type JsonObject,
  type Page,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";
import { digestOf, takeWithin } from "@connecta/kit/content";

/** Room for the keys and the cursor, besides Google's token. */
const ENVELOPE_BYTES = 256;

/** Google's page, and for one that was cut short, how much of it was returned and what it held. */
type Position = [pageToken: string, skip?: number, digest?: string];

interface Listing<Item> {
  /** Where the reply has its records. */
  key: string;
  limit: number;
  maxBytes: number;
  /** What `cut` is told is reported with the page that holds the row. */
  rowOf(record: JsonObject, cut: (path: string) => void): Item;
  /** What of a record must stay the same while Google's page is read in parts. Default: all of it. */
  identify?(record: JsonObject): unknown;
}

/** A reply's list of records. Google leaves an empty list out. */
export const listIn = (data: unknown, path: string): JsonObject[] =>
  recordsOf(valueAt(data, path) ?? [], "Google");

/** One of Google's pages, or as much of it as fits. The rest is asked for again, and must not have moved. */
export async function listPage<Item>(
  context: ToolContext,
  call: Call,
  { key, limit, maxBytes, rowOf, identify = (record) => record }: Listing<Item>,
): Promise<{ items: Item[]; page: Page; data: unknown }> {
  const [token = "", skip = 0, expected] = context.resume<Position>() ?? [];
  const { data } = await context.request({
    ...call,
    query: { ...call.query, pageSize: limit, pageToken: token || undefined },
  });
  const records = listIn(data, key);
  const digest = (): Promise<string> => digestOf(canonicalJson(records.map(identify)));
  if (expected !== undefined && expected !== (await digest()))
    throw new ConnectaError(
      "conflict",
      "The list has changed since the previous page. Start again without a cursor.",
    );

  const cuts = records.map((): string[] => []);
  const rows = records.map((record, index) => rowOf(record, (path) => cuts[index]?.push(`items[].${path}`)));
  const following = textAt(data, "nextPageToken");
  const cursorBytes = 1.5 * Math.max(token.length, following?.length ?? 0);
  const { items, next } = takeWithin(rows, skip, {
    limit,
    maxBytes: maxBytes - ENVELOPE_BYTES - cursorBytes,
  });
  for (const path of cuts.slice(skip, next).flat()) context.cut(path);
  const position = next === undefined ? following && [following] : [token, next, await digest()];
  return { items, page: context.page(position), data };
}
