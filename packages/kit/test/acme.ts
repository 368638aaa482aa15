import { bearerAuth, textAt, valueAt, vendorConnector } from "../src/index.ts";
import { useHarness } from "./support.ts";

export const TOKEN = "acme-9f27c1d04b6e";

const text = { type: "string" };
const integer = { type: "integer" };
const file = { type: "string", format: "binary" };
const object = (properties, required?) => ({ type: "object", properties, required });
const list = (items) => ({ type: "array", items });
const json = (schema) => ({ "application/json": schema });
const widget = { $ref: "Widget" };
const paged = object({ rows: list(widget), next: text });

const schemas = {
  Widget: object({
    id: text,
    name: text,
    owner: { anyOf: [text, { $ref: "Owner" }, { $ref: "Team" }] },
    parts: list(widget),
  }),
  Team: object({ kind: { type: "string", enum: ["team"] }, code: text }),
  Owner: object({ kind: { type: "string", enum: ["owner"] }, name: text, code: text }),
};

const operations = {
  "GET /widgets": {
    query: object({
      limit: { ...integer, maximum: 100 },
      after: text,
      tags: list(text),
      active: { type: "boolean" },
      made: object({ gte: integer }),
    }),
    reply: json(paged),
  },
  "GET /widgets/count": { reply: json(object({ count: integer })) },
  "GET /widgets/{id}": { reply: json(widget) },
  "POST /widgets": {
    body: json(
      object(
        {
          name: text,
          size: integer,
          note: { type: ["string", "null"] },
          either: { type: ["integer", "array"] },
          pin: { ...integer, writeOnly: true },
          passphrase: { ...text, writeOnly: true },
          card: object({ number: text }),
        },
        ["name"],
      ),
    ),
    reply: json(widget),
  },
  "POST /widgets/query": { body: json(object({ name: text })), reply: json(paged) },
  "POST /widgets/{id}/photo": { body: { "image/*": file } },
  "DELETE /widgets/{id}": { reply: json(widget) },
  "GET /widgets/{id}/manual": { reply: { "application/pdf": file, "text/plain": text } },
  "GET /orders/{number}": { path: object({ number: integer }), reply: json(widget) },
  "GET /rates/{value}": { path: object({ value: { type: "number" } }), reply: json(widget) },
  "GET /restock": { reply: json(widget) },
  "GET /keys": { reply: json(widget) },
};

/** A small vendor. `more` adds operations, and `vendor` replaces parts of the description. */
export function acme({ id = "shop", digest = "d1", target, more = {}, only, vendor, ...options } = {}) {
  const all = only ?? { ...operations, ...more };
  const routes = Object.keys(all).map((key) => {
    const [method, path] = key.split(" ");
    return { method, path, id: `${method.toLowerCase()}${path.replace(/\W+/g, " ")}` };
  });
  const source = {
    pin: { source: "Written for tests", version: "1", sha256: "", digest },
    routes: async () => ({ default: routes }),
    contracts: async () => ({ default: { operations: all, schemas } }),
  };
  const review = {
    rest: "by-method",
    reads: ["POST /widgets/query"],
    writes: ["GET /restock"],
    refused: { "GET /keys": "It returns keys." },
  };
  const load = async () => ({
    name: "Acme",
    baseUrl: "https://api.acme.example",
    auth: bearerAuth(TOKEN),
    index: { source, review },
    hatches: { prefix: "acme" },
    secrets: { typeField: "kind", anywhere: ["api_key"], schemas: { Owner: ["code"] } },
    privateInputs: { operations: { "POST /widgets": ["card.number"] } },
    failure: ({ data }) => ({ detail: textAt(data, "message") }),
    pager: ({ path }) =>
      path === "/widgets"
        ? {
            params: ["after"],
            next: ({ data }) => ({ hasMore: !!valueAt(data, "next"), token: textAt(data, "next") }),
          }
        : undefined,
    vocabulary: {},
    tools: [],
    guide: ["Sizes are in millimetres."],
    testCredential: async () => "Acme",
    ...vendor,
  });
  const identity = { provider: "acme", title: "Acme", summary: "Acme's widgets.", secrets: [TOKEN], target };
  return vendorConnector(id, { purpose: "Widgets", ...options }, { ...identity, load });
}

export const start = (options = {}) => useHarness((baseUrl) => acme({ baseUrl, ...options }));

export const READ = "acme_api_read";
export const WRITE = "acme_api_write";
export const create = (body = {}) => ({ method: "POST", path: "/widgets", body: { name: "a", ...body } });
