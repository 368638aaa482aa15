import { ThrownReply } from "../reply.ts";

export type Attributes = Record<string, unknown>;

export type Row = {
  type: string;
  id: string;
  attributes: Attributes;
  /** By relationship. A list is a to-many one. */
  related: Record<string, Row | Row[]>;
};

/** A JSON:API error. */
export class Refusal extends ThrownReply {
  constructor(status: number, title: string, detail: string, parameter?: string) {
    const source = parameter === undefined ? undefined : { parameter };
    super(status, { errors: [{ status: String(status), title, detail, source }] });
  }
}

export const lacks = (what: string, offer: Iterable<string>, status = 400): Refusal =>
  new Refusal(
    status,
    "Not in the demo",
    `The demo's stand-in for Planning Center lacks ${what}. It has: ${[...offer].join(", ") || "none"}.`,
  );

/** The church's records, by type. */
export class Records {
  readonly #tables = new Map<string, Row[]>();
  #lastId = 1000;

  all(type: string): Row[] {
    return this.#tables.get(type) ?? [];
  }

  add(type: string, attributes: Attributes, related: Row["related"] = {}): Row {
    const row = { type, id: String(++this.#lastId), attributes, related };
    if (!this.#tables.has(type)) this.#tables.set(type, []);
    this.all(type).push(row);
    return row;
  }
}

export const relatedTo = (row: Row, relationship: string): Row[] => [row.related[relationship] ?? []].flat();

/** Puts a row into a to-many relationship, and returns it. */
export function attach(owner: Row, relationship: string, row: Row): Row {
  owner.related[relationship] = [...relatedTo(owner, relationship), row];
  return row;
}

export function pick(rows: Row[], id: string | undefined): Row {
  const row = rows.find((candidate) => candidate.id === id);
  if (row === undefined) throw new Refusal(404, "Not Found", `No such record has the id ${id}.`);
  return row;
}
