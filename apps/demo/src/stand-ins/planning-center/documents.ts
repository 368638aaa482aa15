import type { Reply } from "../reply.ts";
import { lacks, Refusal, type Row, relatedTo } from "./records.ts";

export type Query = Record<string, unknown>;

/** What a collection can be asked beyond its rows' own attributes and relationships. */
export type Abilities = {
  filters?: Record<string, (row: Row) => boolean>;
  searches?: Record<string, (row: Row, value: string) => boolean>;
};

const PARAMETERS = ["where", "filter", "order", "include", "per_page", "offset", "after", "before"];
/** The includes whose relationship has another name. */
const RELATIONSHIP_OF: Record<string, string> = { category: "note_category" };
const RANGES: Record<string, (difference: number) => boolean> = {
  gt: (difference) => difference > 0,
  gte: (difference) => difference >= 0,
  lt: (difference) => difference < 0,
  lte: (difference) => difference <= 0,
};

const listed = (value: unknown): string[] => (value === undefined ? [] : String(value).split(","));

function ownOf<Value>(table: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A to-many relationship is shown only when it is included, as at Planning Center. */
function render({ type, id, attributes, related }: Row, included: readonly string[]): object {
  const link = (row: Row): object => ({ type: row.type, id: row.id });
  const relationships = Object.entries(related)
    .filter(([name, target]) => !Array.isArray(target) || included.includes(name))
    .map(([name, target]) => [name, { data: Array.isArray(target) ? target.map(link) : link(target) }]);
  return { type, id, attributes, relationships: Object.fromEntries(relationships) };
}

function documentOf(rows: Row[], query: Query): { data: object[]; included: object[] } {
  const unknown = Object.keys(query).find((name) => !PARAMETERS.includes(name));
  if (unknown !== undefined) throw lacks(`the parameter ${unknown}`, PARAMETERS);
  const paths = listed(query.include).map((path) =>
    path.split(".").map((name) => ownOf(RELATIONSHIP_OF, name) ?? name),
  );
  const included = new Set<Row>();
  for (const path of paths) {
    let reached = rows;
    for (const step of path) {
      reached = reached.flatMap((row) => relatedTo(row, step));
      for (const row of reached) included.add(row);
    }
  }
  const show = (row: Row): object => render(row, paths.flat());
  return { data: rows.map(show), included: [...included].map(show) };
}

export function single(row: Row, query: Query, status = 200): Reply {
  const { data, included } = documentOf([row], query);
  return { status, json: { data: data[0], included, meta: {} } };
}

function readAttribute(rows: Row[], name: string): (row: Row) => unknown {
  const relationship = name.replace(/_id$/, "");
  if (name === "id") return (row) => row.id;
  if (rows.some((row) => Object.hasOwn(row.attributes, name))) return (row) => row.attributes[name];
  if (rows.length === 0 || rows.some((row) => Object.hasOwn(row.related, relationship)))
    return (row) => relatedTo(row, relationship)[0]?.id;
  throw lacks(`the attribute ${name} here`, Object.keys(rows[0]?.attributes ?? {}));
}

function condition(
  rows: Row[],
  name: string,
  wanted: unknown,
  { searches = {} }: Abilities,
): (row: Row) => boolean {
  const search = ownOf(searches, name);
  if (search !== undefined) return (row) => search(row, String(wanted));
  const read = readAttribute(rows, name);
  if (typeof wanted === "string") return (row) => String(read(row)).toLowerCase() === wanted.toLowerCase();
  const bounds = Object.entries(wanted as Query).map(([operator, bound]) => {
    const holds = ownOf(RANGES, operator);
    if (holds === undefined) throw lacks(`where[${name}][${operator}]`, Object.keys(RANGES));
    const time = Date.parse(String(bound));
    if (Number.isNaN(time))
      throw new Refusal(400, "Bad Request", "is not a time", `where[${name}][${operator}]`);
    return (row: Row) => holds(Date.parse(String(read(row))) - time);
  });
  return (row) => bounds.every((holds) => holds(row));
}

function select(rows: Row[], query: Query, abilities: Abilities): Row[] {
  const { filters = {} } = abilities;
  const tests = [
    ...Object.entries(query.where ?? {}).map(([name, wanted]) => condition(rows, name, wanted, abilities)),
    ...listed(query.filter).map((name) => {
      const filter = ownOf(filters, name);
      if (filter === undefined) throw lacks(`the filter ${name} here`, Object.keys(filters));
      return filter;
    }),
  ];
  const selected = rows.filter((row) => tests.every((holds) => holds(row)));
  // The sort is stable, so going from the last key to the first orders by them all.
  for (const key of listed(query.order).reverse()) {
    const read = readAttribute(rows, key.replace(/^-/, ""));
    const direction = key.startsWith("-") ? -1 : 1;
    selected.sort(
      (a, b) => direction * String(read(a)).localeCompare(String(read(b)), "en", { numeric: true }),
    );
  }
  return selected;
}

export function collection(rows: Row[], query: Query, abilities: Abilities = {}): Reply {
  const [size, offset] = [Number(query.per_page ?? 25), Number(query.offset ?? 0)];
  if (!Number.isInteger(size) || size < 1 || size > 100)
    throw new Refusal(400, "Bad Request", "must be from 1 to 100", "per_page");
  if (!Number.isInteger(offset) || offset < 0)
    throw new Refusal(400, "Bad Request", "must be 0 or more", "offset");
  const selected = select(rows, query, abilities);
  const page = selected.slice(offset, offset + size);
  const next = offset + size < selected.length ? { offset: offset + size } : undefined;
  const meta = { total_count: selected.length, count: page.length, next };
  return { status: 200, json: { ...documentOf(page, query), meta } };
}
