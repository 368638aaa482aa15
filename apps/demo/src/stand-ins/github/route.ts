import type * as z from "zod";
import { type Reply, ThrownReply } from "../reply.ts";
import type { Repository } from "./repository.ts";

export type Query = Record<string, string | undefined>;
export type Call = { repo: Repository; params: Record<string, string>; query: Query; body: unknown };

/** Keyed by method and the path below a repository. */
export type Routes = Record<string, (call: Call) => Reply>;

/** An error as GitHub shapes one. */
export class Refusal extends ThrownReply {
  constructor(status: number, message: string, errors?: object[]) {
    const documentation_url = "https://docs.github.com/rest";
    super(status, { message, errors, documentation_url, status: String(status) });
  }
}

export function invalid(field: string, code: string, message?: string): Refusal {
  return new Refusal(422, "Validation Failed", [{ field, code, message }]);
}

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Refusal(404, "Not Found");
  return value;
}

export function parse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const { data, error } = schema.safeParse(body ?? {});
  if (error === undefined) return data;
  const [issue] = error.issues;
  throw invalid(String(issue?.code === "unrecognized_keys" ? issue.keys[0] : issue?.path[0]), "invalid");
}

/** One page of a list, with the Link header that announces the next. */
export function paged<Item>(
  items: readonly Item[],
  query: Query,
  wrap: (page: Item[]) => unknown = (page) => page,
): Reply {
  const size = Math.min(Math.max(Number(query.per_page) || 30, 1), 100);
  const page = Math.max(Number(query.page) || 1, 1);
  const next = new URLSearchParams({ ...query, page: String(page + 1) });
  const headers = page * size < items.length ? { link: `<?${next}>; rel="next"` } : undefined;
  return { status: 200, headers, json: wrap(items.slice((page - 1) * size, page * size)) };
}
