import * as z from "zod";
import type { Books } from "./books.ts";
import { noSuch, Refusal } from "./errors.ts";
import { type Kind, type Objects, type StripeObject, valueAt } from "./objects.ts";
import { limit, pageOf } from "./paging.ts";
import { hash, integer, text } from "./params.ts";
import { type Route, type Routes, retrieve, route } from "./route.ts";

type Test<Item> = (item: Item, books: Books) => boolean;

/** A list parameter, which parses into the test that it stands for. */
export type Filter<Item = StripeObject> = z.ZodType<Test<Item> | undefined>;

export function filter<Value, Item = StripeObject>(
  schema: z.ZodType<Value>,
  matches: (item: Item, value: Value, books: Books) => boolean,
): Filter<Item> {
  return schema.transform((value) => (item: Item, books: Books) => matches(item, value, books));
}

export function equals(path: string, schema: z.ZodType = text): Filter {
  return filter(schema, (item, value) => valueAt(item, path.split(".")) === value);
}

/** Like `equals`, but an id that names nothing is refused. */
export function belongsTo(kind: Kind, path: string = kind): Filter {
  return filter(text, (item, id, books) => {
    if (books.show(id)?.object !== kind) throw noSuch(kind, id, kind);
    return valueAt(item, path.split(".")) === id;
  });
}

const bounds = z.preprocess(
  (value) => (typeof value === "string" ? { gte: value, lte: value } : value),
  hash({ gt: integer(), gte: integer(), lt: integer(), lte: integer() }),
);

/** One timestamp, or any of `gt`, `gte`, `lt` and `lte`. */
export function within(path: string): Filter {
  return filter(bounds, (item, { gt = -1, gte = 0, lt = Infinity, lte = Infinity }) => {
    const time = valueAt(item, path.split("."));
    return typeof time === "number" && time > gt && time >= gte && time < lt && time <= lte;
  });
}

export const created = within("created");

type ListOptions<Item> = {
  /** Narrows the list by the id in the path, or by what the caller left out. */
  scope?: (item: Item, request: { id: string; given: Record<string, unknown> }) => boolean;
  /** The kind of object that the id in the path must name. */
  parent?: Kind;
};

export function list<K extends Kind>(
  kind: K,
  url: string,
  filters: Record<string, Filter<Objects[K]>>,
  { scope, parent }: ListOptions<Objects[K]> = {},
): Route {
  const schema = hash({ ...filters, limit, starting_after: text, ending_before: text });
  return route(`${kind}[]`, schema, (books, { limit, starting_after, ending_before, ...given }, id) => {
    if (parent) books.get(parent, id);
    if (starting_after && ending_before) {
      throw new Refusal("Give starting_after or ending_before, not both.", { code: "parameters_exclusive" });
    }
    let items = books.withDeleted(kind);
    const cursor = starting_after ?? ending_before;
    if (cursor) {
      const at = items.findIndex((item) => item.id === cursor);
      if (at < 0) throw noSuch(kind, cursor, starting_after ? "starting_after" : "ending_before");
      items = starting_after ? items.slice(at + 1) : items.slice(0, at);
    }
    const tests = Object.values<Test<Objects[K]>>(given);
    const matches = items.filter(
      (item) =>
        !item.deleted && tests.every((test) => test(item, books)) && (scope?.(item, { id, given }) ?? true),
    );
    return pageOf(url.replace("{id}", id), matches, limit, ending_before !== undefined);
  });
}

/** The list and retrieve routes of one kind of object. */
export function readable<K extends Kind>(
  kind: K,
  filters: Record<string, Filter<Objects[K]>>,
  options?: ListOptions<Objects[K]>,
): Routes {
  const url = `/v1/${kind}s`;
  return { [`GET ${url}`]: list(kind, url, filters, options), [`GET ${url}/{id}`]: retrieve(kind) };
}
