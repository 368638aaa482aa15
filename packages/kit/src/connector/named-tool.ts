import type * as z from "zod";
import type { OperationKey } from "../operations/format.ts";
import type { Effect } from "../operations/review.ts";
import type { Page } from "../paging/pager.ts";
import type { Call, Reply } from "../vendor/request.ts";

/** What any tool's code may do besides making requests. */
export interface ToolHelpers {
  /** The name of the admitted caller. */
  readonly caller: string;
  readonly signal?: AbortSignal;
  /** The state in this call's `cursor`, once it has been verified. Undefined on a first page. */
  resume<State>(): State | undefined;
  /** A page whose cursor holds `next`. No `next` means that this page is the last. */
  page(next: unknown, total?: number): Page;
  /** A cursor for another `paged` record tool of this connector. `args` are all of its arguments but the `unbound` ones. */
  cursorFor(tool: string, args: Record<string, unknown>, state: unknown): string;
  /** One page of a list that the vendor returns whole. */
  localPage<Item>(items: readonly Item[], limit: number): { items: Item[]; page: Page };
  /** Reports that the value at this path of the result was cut. */
  cut(path: string): void;
  /** Cuts text to a length, and reports the path if it did. */
  clip(text: string, length: number, path: string): string;
}

export interface ToolContext extends ToolHelpers {
  /** Makes one of the tool's `operations`, validated, granted and withheld like a hatch's call. */
  request(call: Call): Promise<Reply>;
  /** The same for a paged read: it continues from this call's `cursor`, by the vendor's pager. */
  requestPage(call: Call): Promise<Reply & { page: Page }>;
}

interface Described<Input extends z.ZodObject> {
  /** snake_case, starting with a verb. */
  name: string;
  /** At most 240 characters, and the first sentence at most 160. */
  description: string;
  /** Describe every property. `.meta({ writeOnly: true })` marks a private one. */
  input: Input;
  /** The indexed operations that the tool may request. */
  operations?: readonly OperationKey[];
  /** Arguments that may change between pages without voiding the cursor. */
  unbound?: readonly string[];
}

export interface RecordTool<Input extends z.ZodObject, Output extends z.ZodObject, Context>
  extends Described<Input> {
  output: Output;
  run(args: z.output<Input>, context: Context): Promise<z.input<Output>>;
}

export interface ReadTool<Input extends z.ZodObject, Output extends z.ZodObject, Context>
  extends Described<Input> {
  output: Output;
  /** The record comes in pages: the tool takes `cursor` and returns `page`. */
  paged?: boolean;
  /** Keys that stay in the result whatever `fields` says, as `page` and `truncated` do. */
  keep?: readonly string[];
  run(args: z.output<Input>, context: Context): Promise<z.input<Output> & { page?: Page }>;
}

export interface ListTool<Input extends z.ZodObject, Item extends z.ZodObject, Context>
  extends Described<Input> {
  item: Item;
  /** Keys that stay in each item whatever `fields` says. */
  keep?: readonly string[];
  /** What the result holds beside `items` and `page`. */
  beside?: z.ZodRawShape;
  /** `whose` says who sets the bounds. `false` is for a list that always fits one page. */
  limit:
    | { default: number; max: number; min?: number; values?: readonly number[]; whose: "vendor" | "ours" }
    | false;
  run(
    args: z.output<Input> & { limit: number },
    context: Context,
  ): Promise<{ items: z.input<Item>[]; page: Page; [beside: string]: unknown }>;
}

export interface WriteTool<Input extends z.ZodObject, Output extends z.ZodObject, Context>
  extends RecordTool<Input, Output, Context> {
  /** The write only adds: it changes or removes nothing that is there. */
  additive?: boolean;
}

/** A hand-written tool, before a connector gives it a way to make requests. */
export interface NamedTool<Context = ToolContext> extends Described<z.ZodObject> {
  effect: Effect;
  /** The record's schema, or each item's for a list. */
  output: z.ZodObject;
  list?: Pick<ListTool<z.ZodObject, z.ZodObject, Context>, "limit" | "beside">;
  paged?: boolean;
  keep?: readonly string[];
  additive?: boolean;
  run(args: never, context: Context): Promise<unknown>;
}

/** A read that returns one record. Kit adds `fields` and `truncated`. */
export function readTool<Input extends z.ZodObject, Output extends z.ZodObject, Context = ToolContext>(
  tool: ReadTool<Input, Output, Context>,
): NamedTool<Context> {
  return { ...tool, effect: "read" };
}

/** A read that returns `{ items, page }`. Kit adds `limit`, `cursor`, `fields` and `truncated`. */
export function listTool<Input extends z.ZodObject, Item extends z.ZodObject, Context = ToolContext>(
  tool: ListTool<Input, Item, Context>,
): NamedTool<Context> {
  const { item, limit, beside, ...rest } = tool;
  return { ...rest, effect: "read", output: item, list: { limit, beside }, paged: limit !== false };
}

export function writeTool<Input extends z.ZodObject, Output extends z.ZodObject, Context = ToolContext>(
  tool: WriteTool<Input, Output, Context>,
): NamedTool<Context> {
  return { ...tool, effect: "write" };
}
