import type * as z from "zod";
import { type Reply, ThrownReply } from "../reply.ts";
import type { ReceivedRequest } from "../serve.ts";

/** Thrown by a route to answer with Cloudflare's error envelope. */
export class Refusal extends ThrownReply {
  constructor(status: number, code: number, message: string) {
    super(status, { success: false, errors: [{ code, message }], messages: [], result: null });
  }
}

export function lacks(what: string): Refusal {
  return new Refusal(400, 7003, `The demo's stand-in for Cloudflare lacks ${what}.`);
}

export function ok(result: unknown, info?: object): Reply {
  return { status: 200, json: { success: true, errors: [], messages: [], result, result_info: info } };
}

export function read<Value>(schema: z.ZodType<Value>, input: unknown, code: number): Value {
  const { data, error } = schema.safeParse(input);
  const issue = error?.issues[0];
  if (issue === undefined) return data as Value;
  if (issue.code === "unrecognized_keys") throw lacks(`the field ${issue.keys.join(", ")}`);
  throw new Refusal(400, code, `${issue.path.join(".") || "body"}: ${issue.message}`);
}

export type Filters<Row> = Record<string, (row: Row, value: string) => boolean>;

/** One page of the rows that pass the query's filters. A filter that is not here is refused, never ignored. */
export function list<Row>(
  rows: Row[],
  { query }: ReceivedRequest,
  filters: Filters<Row>,
  size: number,
): Reply {
  const { page: givenPage = 1, per_page: givenSize = size, ...rest } = query;
  const [page, perPage] = [Number(givenPage), Number(givenSize)];
  if (![page, perPage].every((count) => Number.isSafeInteger(count) && count >= 1))
    throw new Refusal(400, 1001, "page and per_page must be positive whole numbers.");
  let found = rows;
  for (const [name, value] of Object.entries(rest)) {
    const passes = Object.hasOwn(filters, name) ? filters[name] : undefined;
    if (passes === undefined) throw lacks(`the parameter ${name}`);
    found = found.filter((row) => passes(row, String(value)));
  }
  const shown = found.slice((page - 1) * perPage, page * perPage);
  return ok(shown, {
    page,
    per_page: perPage,
    count: shown.length,
    total_count: found.length,
    total_pages: Math.ceil(found.length / perPage),
  });
}
