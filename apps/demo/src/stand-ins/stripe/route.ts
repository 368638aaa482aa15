import type * as z from "zod";
import type { Books } from "./books.ts";
import { checkExpansion, expand, type Returns } from "./expand.ts";
import type { Kind } from "./objects.ts";
import { hash, many, parseParams, text } from "./params.ts";

/**
 * Validates a request's parameters and hands back the work to do. The two steps are apart because an
 * idempotency key remembers how the work ended, but not a request that failed validation.
 */
export type Route = (input: Record<string, unknown>, id: string) => (books: Books) => unknown;
export type Routes = Record<string, Route>;

const expansions = hash({ expand: many(text) });

export function route<Params>(
  returns: Returns,
  schema: z.ZodType<Params>,
  run: (books: Books, params: Params, id: string) => unknown,
): Route {
  return ({ expand: asked, ...input }, id) => {
    const params = parseParams(schema, input);
    const paths = parseParams(expansions, { expand: asked }).expand ?? [];
    for (const path of paths) checkExpansion(returns, path);
    return (books) =>
      paths.reduce((value, path) => expand(books, value, path.split(".")), run(books, params, id));
  };
}

export const noParams = hash({});

export function retrieve(kind: Kind): Route {
  return route(kind, noParams, (books, _, id) => books.get(kind, id));
}
