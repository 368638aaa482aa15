import { listOf, mapValues, type Node, object, ref, resolve } from "./openapi.ts";

/** The compiler keeps no formats, and this much stops "last Sunday" from being sent as a date. */
const DATE: Node = { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d" };

export const DATE_RANGE: Node = object({ gt: DATE, gte: DATE, lt: DATE, lte: DATE });

interface Filter {
  schema?: Node;
  below: Record<string, Filter>;
}

function schemaOf({ schema, below }: Filter): Node {
  const isDate = schema?.format?.startsWith("date");
  const own = isDate ? DATE : schema;
  const names = Object.keys(below).sort().join();
  if (names === "") return own as Node;
  const nested = isDate && names === "gt,gte,lt,lte" ? ref("DateRange") : object(mapValues(below, schemaOf));
  return own === undefined ? nested : { oneOf: [own, nested] };
}

/** One `where` object in place of dozens of `where[a][b]` parameters. Kit accepts both spellings of it. */
function nestFilters(root: Node, filters: Node[]): Node {
  const top: Filter = { below: {} };
  for (const { name, schema } of filters) {
    let filter = top;
    for (const step of name.slice("where[".length, -1).split("][")) {
      filter.below[step] ??= { below: {} };
      filter = filter.below[step];
    }
    filter.schema = resolve(root, schema);
  }
  return { name: "where", in: "query", schema: schemaOf(top) };
}

const valuesOf = (root: Node, { schema }: Node): string[] => {
  const { items = schema } = resolve(root, schema);
  return resolve(root, items).enum ?? [];
};

/** The documents list only the ascending orders. */
function withReversals(root: Node, order: Node): Node {
  const fields = valuesOf(root, order).filter((field) => !field.startsWith("-"));
  const values = fields.flatMap((field) => [field, `-${field}`]);
  return { ...order, explode: false, schema: listOf({ type: "string", enum: values }) };
}

export function correctParameters(root: Node, path: string, parameters: Node[]): Node[] {
  const filters = parameters.filter(({ name }) => name.startsWith("where["));
  const corrected = parameters
    .filter((parameter) => !filters.includes(parameter))
    .map((parameter) => (parameter.name === "order" ? withReversals(root, parameter) : parameter));
  if (filters.length > 0) corrected.unshift(nestFilters(root, filters));

  // In Services, `filter=after` takes its date from a parameter of the same name, which the document omits.
  const scopes = parameters.filter(({ name }) => name === "filter").flatMap((one) => valuesOf(root, one));
  for (const name of path.startsWith("/services/") ? ["after", "before"] : []) {
    if (scopes.includes(name)) corrected.push({ name, in: "query", schema: DATE });
  }
  return corrected;
}
