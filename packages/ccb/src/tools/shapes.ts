import {
  type Call,
  type JsonObject,
  listTool,
  loose,
  type NamedTool,
  type OperationKey,
  readTool,
  recordOf,
  recordsOf,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";
import { PAGE_SIZES } from "../options.ts";

export const text = loose(z.string().min(1));
export const integer = loose(z.number());
export const flag = loose(z.boolean());
export const address = loose(z.object({ street: text, city: text, state: text, zip: text }));

const MAX_TEXT = 2000;

export const idOf = (what: string): z.ZodInt => z.int().min(1).describe(what);
export const pageLimit = (size: number) =>
  ({ default: size, max: 100, values: PAGE_SIZES, whose: "vendor" }) as const;

/** Where a result's key comes from, when that is not the same name in snake_case. The first path that is set wins. */
export type Sources = Record<string, string | string[]>;

export function project<Shape extends z.ZodObject>(
  shape: Shape,
  row: unknown,
  from: Sources = {},
): z.output<Shape> {
  const values = Object.keys(shape.shape).map((key) => {
    const paths = [from[key] ?? key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)].flat();
    return [key, paths.map((path) => valueAt(row, path)).find((value) => value != null && value !== "")];
  });
  return shape.parse(Object.fromEntries(values));
}

interface Projection<Input extends z.ZodObject> {
  name: string;
  description: string;
  operation: OperationKey;
  input: Input;
  request?(args: z.output<Input>): Pick<Call, "params" | "query">;
  record: z.ZodObject;
  from?: Sources;
}

function clipped(
  record: JsonObject,
  clip: (text: string, length: number, path: string) => string,
  prefix = "",
): JsonObject {
  for (const [key, value] of Object.entries(record))
    if (typeof value === "string") record[key] = clip(value, MAX_TEXT, prefix + key);
  return record;
}

/** A tool that projects one paged list. */
export function projectedList<Input extends z.ZodObject>(size: number, tool: Projection<Input>): NamedTool {
  const { name, description, operation, input, record, from } = tool;
  return listTool({
    name,
    description,
    operations: [operation],
    input,
    item: record,
    limit: pageLimit(size),
    async run(args, context) {
      const { params, query } = tool.request?.(args) ?? {};
      const { data, page } = await context.requestPage({
        operation,
        params,
        query: { ...query, per_page: args.limit },
      });
      const items = recordsOf(data, "CCB").map((row) =>
        clipped(project(record, row, from), context.clip, "items[]."),
      );
      return { items, page };
    },
  });
}

/** A tool that projects one record. `nested` adds the parts that are themselves projected. */
export function projectedRecord<Input extends z.ZodObject>(
  tool: Projection<Input> & { nested?(row: JsonObject): JsonObject },
): NamedTool {
  const { name, description, operation, input, record, from } = tool;
  return readTool({
    name,
    description,
    operations: [operation],
    input,
    output: record,
    async run(args, context) {
      const row = recordOf((await context.request({ operation, ...tool.request?.(args) })).data, "CCB");
      return clipped(project(record, { ...row, ...tool.nested?.(row) }, from), context.clip);
    },
  });
}
