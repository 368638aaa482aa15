import * as z from "zod";
import { invalidArgs } from "../errors.ts";
import { openCursor, sealCursor } from "../paging/cursor.ts";
import { CURSOR_ARGUMENT, PAGE_SCHEMA, TRUNCATED_SCHEMA } from "../paging/pager.ts";
import {
  checkFieldRoots,
  FIELDS_ARGUMENT,
  parseFields,
  type Selection,
  selectFields,
} from "../safety/fields.ts";
import type { Schema } from "../schema/schema.ts";
import type { JsonObject } from "../values/json.ts";
import { lazy } from "../values/lazy.ts";
import { head, sentence } from "../values/text.ts";
import { closedObject, readArguments } from "./arguments.ts";
import type { CallContext, OperationRef, Tool } from "./connector.ts";
import type { NamedTool, ToolHelpers } from "./named-tool.ts";
import { toSchema } from "./zod-schema.ts";

/** One call of a named tool, once its arguments are valid. */
export interface ToolCall {
  args: JsonObject;
  context: CallContext;
  helpers: ToolHelpers;
  privateValues: unknown[];
}

export interface ToolHost {
  /** What a cursor is bound to besides the call: the connection and its index. */
  scope: string;
  operations?: readonly OperationRef[];
  run(call: ToolCall): Promise<unknown>;
}

function inputSchemaOf<Context>(tool: NamedTool<Context>): Schema {
  const { properties, required, ...rest } = toSchema(tool.input, "input");
  const all = { ...properties };
  const limit = tool.list?.limit;
  if (limit) {
    const bounds = limit.values
      ? { enum: [...limit.values] }
      : { minimum: limit.min ?? 1, maximum: limit.max };
    const whose = limit.whose === "vendor" ? "the vendor's" : "ours";
    const description = `Items in a page. Default ${limit.default}; the bounds are ${whose}.`;
    all.limit = { type: "integer", ...bounds, default: limit.default, description };
  }
  if (tool.paged) all.cursor = CURSOR_ARGUMENT;
  if (tool.effect === "read") all.fields = FIELDS_ARGUMENT;
  return { ...rest, ...closedObject(all, required) };
}

/** `fields` can leave any property out, at any depth, so a read promises none. */
function promisingNothing(schema: Schema): Schema {
  const { required: _required, properties, items, anyOf, ...rest } = schema;
  const inner = Object.entries(properties ?? {}).map(([name, value]) => [name, promisingNothing(value)]);
  return {
    ...rest,
    ...(properties && { properties: Object.fromEntries(inner) }),
    ...(items && { items: promisingNothing(items) }),
    ...(anyOf && { anyOf: anyOf.map(promisingNothing) }),
  };
}

function outputSchemaOf<Context>(tool: NamedTool<Context>, record: Schema): Schema {
  const narrowed = tool.effect === "read" ? { ...promisingNothing(record), required: [] } : record;
  if (tool.list === undefined) {
    const page = tool.paged ? { page: PAGE_SCHEMA } : undefined;
    return { ...narrowed, properties: { ...narrowed.properties, ...page, truncated: TRUNCATED_SCHEMA } };
  }
  const beside = toSchema(z.object(tool.list.beside), "output").properties;
  const items: Schema = { type: "array", items: narrowed };
  return closedObject({ items, page: PAGE_SCHEMA, ...beside, truncated: TRUNCATED_SCHEMA }, [
    "items",
    "page",
  ]);
}

interface Position {
  cursor: unknown;
  binding: [scope: string, tool: string, args: unknown];
  /** It travels in the cursor, not the binding, so that a mismatch can name the right value. */
  limit: unknown;
}

function resumeFrom({ cursor, binding, limit }: Position, context: CallContext): unknown {
  if (typeof cursor !== "string" || cursor === "") return undefined;
  const [state, issuedFor] = openCursor(cursor, binding, context.sign) as [unknown, unknown];
  if ((issuedFor ?? undefined) === limit) return state;
  throw invalidArgs(`This cursor was issued with limit ${issuedFor}. Pass limit: ${issuedFor} with it.`);
}

function helpersFor(position: Position, context: CallContext, cuts: Set<string>): ToolHelpers {
  // Verified at once, so that a wrong cursor costs no request.
  const state = resumeFrom(position, context);
  const page: ToolHelpers["page"] = (next, total) => ({
    hasMore: next !== undefined,
    nextCursor:
      next === undefined ? undefined : sealCursor([next, position.limit], position.binding, context.sign),
    total,
  });
  return {
    caller: context.caller,
    signal: context.signal,
    resume: <State>() => state as State | undefined,
    page,
    cursorFor: (tool, args, state) => sealCursor([state], [position.binding[0], tool, args], context.sign),
    localPage(items, limit) {
      const start = (state as number | undefined) ?? 0;
      const end = start + limit;
      return {
        items: items.slice(start, end),
        page: page(end < items.length ? end : undefined, items.length),
      };
    },
    cut: (path) => void cuts.add(path),
    clip(text, length, path) {
      if (text.length > length) cuts.add(path);
      return head(text, length);
    },
  };
}

/** A record that is selected in part still says what was cut in it. */
function keepCuts(selection: Selection): void {
  for (const below of selection.values()) if (below !== undefined) keepCuts(below);
  selection.set("truncated", undefined);
}

function narrow<Context>(
  tool: NamedTool<Context>,
  result: JsonObject,
  selection: Selection | undefined,
): JsonObject {
  if (selection === undefined) return result;
  keepCuts(selection);
  for (const key of tool.keep ?? []) selection.set(key, undefined);
  if (tool.list !== undefined) return { ...result, items: selectFields(result.items, selection) };
  selection.set("page", undefined);
  return selectFields(result, selection) as JsonObject;
}

/** Gives a hand-written tool the arguments and results that all tools share. Its schemas are made on first use. */
export function bindTool<Context>(tool: NamedTool<Context>, host: ToolHost): Tool {
  const inputSchema = lazy(() => inputSchemaOf(tool));
  const recordSchema = lazy(() => toSchema(tool.output, "output"));
  const outputSchema = lazy(() => outputSchemaOf(tool, recordSchema()));

  async function call(given: unknown, context: CallContext): Promise<unknown> {
    const privateValues: unknown[] = [];
    const own = { ...readArguments(given, inputSchema(), privateValues) };
    const take = (name: string, added: unknown): unknown => {
      const value = added ? own[name] : undefined;
      if (added) delete own[name];
      return value;
    };
    const paging = tool.list?.limit;
    const limit = paging ? (take("limit", true) ?? paging.default) : undefined;
    const cursor = take("cursor", tool.paged);
    const fields = take("fields", tool.effect === "read") as string[] | undefined;

    const parsed = tool.input.safeParse(own);
    if (!parsed.success) {
      throw invalidArgs(
        parsed.error.issues
          .map(({ path, message }) => sentence(`${path.join(".") || "args"}: ${message}`))
          .join(" "),
      );
    }
    const args: JsonObject = paging ? { ...parsed.data, limit } : parsed.data;
    const selection = parseFields(fields);
    if (selection !== undefined) checkFieldRoots(selection, recordSchema(), {});

    const bound = Object.entries({ ...parsed.data, fields }).filter(
      ([name]) => !tool.unbound?.includes(name),
    );
    const cuts = new Set<string>();
    const binding: Position["binding"] = [host.scope, tool.name, Object.fromEntries(bound)];
    const helpers = helpersFor({ cursor, binding, limit }, context, cuts);
    const result = narrow(
      tool,
      (await host.run({ args, context, helpers, privateValues })) as JsonObject,
      selection,
    );
    return cuts.size === 0 ? result : { ...result, truncated: [...cuts] };
  }

  return {
    name: tool.name,
    description: tool.description,
    effect: tool.effect,
    destructive: tool.effect === "write" && !tool.additive,
    operations: host.operations,
    get inputSchema() {
      return inputSchema();
    },
    get outputSchema() {
      return outputSchema();
    },
    call,
  };
}
