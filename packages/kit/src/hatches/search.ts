import { closedObject, readArguments } from "../connector/arguments.ts";
import type { Tool } from "../connector/connector.ts";
import { offsetPages } from "../paging/offset-pages.ts";
import { CURSOR_ARGUMENT, PAGE_SCHEMA, TRUNCATED_SCHEMA } from "../paging/pager.ts";
import type { Schema } from "../schema/schema.ts";
import type { OperationSearch } from "../search/operation-search.ts";
import { jsonBytes } from "../values/bytes.ts";
import { shorten } from "../values/text.ts";
import type { Session } from "../vendor/session.ts";

const DEFAULT_HITS = 6;
const MAX_HITS = 8;
/** 16 KiB, less room for the cursor and the gateway's envelope. */
const PAGE_BYTES = 15 * 1024;
const MAX_LABEL = 240;
const TEXT: Schema = { type: "string" };
const WORDS: Schema = { type: "array", items: TEXT };

const INPUT_SCHEMA = closedObject(
  {
    query: {
      type: "string",
      minLength: 1,
      maxLength: 500,
      description: "What you want to do, in plain words (500 characters, our bound).",
    },
    method: {
      type: "string",
      enum: ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
      description: "Only this HTTP method.",
    },
    limit: {
      type: "integer",
      minimum: 1,
      maximum: MAX_HITS,
      default: DEFAULT_HITS,
      description: "Hits in a page. Default 6; the bounds are ours.",
    },
    cursor: CURSOR_ARGUMENT,
  },
  ["query"],
);

const HIT_SCHEMA = closedObject(
  {
    method: TEXT,
    path: TEXT,
    summary: TEXT,
    tool: TEXT,
    signature: TEXT,
    refused: TEXT,
    named: WORDS,
    matched: WORDS,
  },
  ["method", "path", "summary"],
);

export function searchHatch(session: Session, search: OperationSearch): Tool {
  return {
    name: session.hatchName("search"),
    hatch: "search",
    description: `Find ${session.vendor.name} operations by what they do. It searches the API's index offline and reads no account data.`,
    effect: "read",
    destructive: false,
    inputSchema: INPUT_SCHEMA,
    outputSchema: closedObject(
      { items: { type: "array", items: HIT_SCHEMA }, page: PAGE_SCHEMA, truncated: TRUNCATED_SCHEMA },
      ["items", "page"],
    ),
    async call(given, context) {
      const {
        query,
        method,
        limit = DEFAULT_HITS,
        cursor,
      } = readArguments<{ query: string; method?: string; limit?: number; cursor?: string }>(
        given,
        INPUT_SCHEMA,
      );
      const binding = [session.scope, "search", query, method ?? ""];
      const { start, pageTo } = offsetPages(cursor, binding, context.sign);
      const found = await search.operations(query, context, { limit: start + limit + 1, method });
      const cuts = new Set<string>();
      const label = (text: string | undefined, path: string): string | undefined => {
        if (text !== undefined && text.length > MAX_LABEL) cuts.add(path);
        return text && shorten(text, MAX_LABEL);
      };
      const items = found.slice(start, start + limit).map((operation) => {
        const tool = session.toolFor(operation);
        const named = search.namedToolsFor(operation, context).filter((name) => name !== tool);
        return {
          method: operation.route.method,
          path: operation.route.path,
          summary: label(search.summaryOf(operation), "items[].summary"),
          tool,
          signature:
            tool === undefined || operation.namedOnly
              ? undefined
              : search.signatureOf(operation) || undefined,
          refused: label(operation.refused, "items[].refused"),
          named: named.length > 0 ? named.slice(0, 4) : undefined,
          matched: search
            .partly(query, operation)
            ?.slice(0, 6)
            .map((word) => shorten(word, 30)),
        };
      });
      while (items.length > 1 && jsonBytes(items) > PAGE_BYTES) items.pop();
      const end = start + items.length;
      return {
        items,
        page: pageTo(end < found.length ? end : undefined),
        truncated: cuts.size > 0 ? [...cuts] : undefined,
      };
    },
  };
}
