import {
  type Call,
  ConnectaError,
  isObject,
  type JsonObject,
  type Page,
  recordsAt,
  recordsOf,
  type ToolContext,
  textAt,
  valueAt,
} from "@connecta/kit";

/** A JSON:API record, whose relationships lead to the records included beside it. */
export class Resource {
  readonly id: string | undefined;
  /** The id and attributes in one object, for a projection to pick from. */
  readonly values: JsonObject;
  readonly #record: JsonObject;
  readonly #included: ReadonlyMap<string, JsonObject>;

  constructor(record: JsonObject, included: ReadonlyMap<string, JsonObject>) {
    this.#record = record;
    this.#included = included;
    this.id = textAt(record, "id");
    this.values = { ...(isObject(record.attributes) && record.attributes), id: this.id };
  }

  idOf(relationship: string): string | undefined {
    return textAt(this.#record, `relationships.${relationship}.data.id`);
  }

  /** The related records that the reply includes. */
  all(relationship: string): Resource[] {
    return recordsAt(this.#record, `relationships.${relationship}.data`)
      .map((link) => this.#included.get(keyOf(link)))
      .filter(isObject)
      .map((record) => new Resource(record, this.#included));
  }

  /** Attributes of the one related record, or none if it is not included. */
  one(relationship: string): JsonObject {
    return this.all(relationship)[0]?.values ?? {};
  }

  /** Looks a record up by its type, for the links that state another: a card's Assignee is a Person. */
  find(type: string, relationship: string): JsonObject {
    const record = this.#included.get(keyOf({ type, id: this.idOf(relationship) }));
    return record === undefined ? {} : new Resource(record, this.#included).values;
  }
}

const keyOf = ({ type, id }: JsonObject): string => `${type}/${id}`;

function includedIn(document: unknown): Map<string, JsonObject> {
  const records = recordsAt(document, "included");
  return new Map(records.map((record) => [keyOf(record), record]));
}

function recordIn(document: unknown): Resource | undefined {
  const [record] = recordsAt(document, "data");
  return record && new Resource(record, includedIn(document));
}

export async function readOne(context: ToolContext, call: Call): Promise<Resource> {
  const record = recordIn((await context.request(call)).data);
  if (record?.id !== undefined) return record;
  throw new ConnectaError("connector_call_failed", "Planning Center's reply holds no record. Try again.");
}

/** One page of a collection, each record projected. */
export async function readPage<Item>(
  context: ToolContext,
  call: Call,
  limit: number,
  project: (record: Resource) => Item,
): Promise<{ items: Item[]; page: Page }> {
  const { data, page } = await context.requestPage({ ...call, query: { ...call.query, per_page: limit } });
  const included = includedIn(data);
  const records = recordsOf(valueAt(data, "data"), "Planning Center");
  return { items: records.map((record) => project(new Resource(record, included))), page };
}

/** Creates or changes a record, and returns it as Planning Center now has it. */
export async function save(context: ToolContext, call: Call, data: JsonObject): Promise<Resource> {
  const record = recordIn((await context.request({ ...call, body: { data } })).data);
  if (record?.id !== undefined) return record;
  throw new ConnectaError(
    "write_outcome_unknown",
    "Planning Center answered without the record. The write may have happened: check before repeating it.",
  );
}
