// Planning Center's People document could not be had, and its Giving document lacks a few reads.
// Those come as plain lists of operations, which this file turns into OpenAPI.

import {
  ANY_OBJECT,
  json,
  listOf,
  mapValues,
  type Node,
  object,
  ref,
  resolve,
  TEXT,
  tag,
} from "./openapi.ts";

const LINK = object({ type: TEXT, id: TEXT }, ["type", "id"]);
const PAGING: Node = {
  per_page: { type: "integer", minimum: 1, maximum: 100 },
  offset: { type: "integer", minimum: 0 },
};

function schemaOf(type: string): Node {
  if (type === "any") return {};
  return type.startsWith("date") ? { type: "string", format: type } : { type };
}

function parameterOf({ name, in: place, type, enum: values }: Node): Node {
  const value = { ...(type === "array" ? TEXT : schemaOf(type)), enum: values };
  const schema = PAGING[name] ?? (type === "array" ? listOf(value) : value);
  return { name, in: place, explode: false, schema };
}

function bodyOf({ type, attributes = {}, relationships = [] }: Node): Node {
  // Null is how an attribute is cleared.
  const nullable = (name: string): Node => (name === "any" ? {} : { type: [schemaOf(name).type, "null"] });
  const links = relationships.map((name: string) => [name, ref("people.Relationship")]);
  const data = object({
    type: type === undefined ? TEXT : tag(type),
    attributes: object(mapValues(attributes, nullable)),
    ...(links.length > 0 && { relationships: object(Object.fromEntries(links)) }),
  });
  return json(object({ data }));
}

export function addPeopleResources(merged: Node, resources: Node): void {
  const { schemas } = merged.components;
  schemas["people.Relationship"] = object({ data: { oneOf: [LINK, listOf(LINK), { type: "null" }] } }, [
    "data",
  ]);
  for (const [type, { attributes }] of Object.entries<Node>(resources)) {
    schemas[`people.${type}`] = object({
      type: tag(type),
      id: TEXT,
      attributes: object(mapValues(attributes, schemaOf)),
      relationships: ANY_OBJECT,
    });
  }
}

function replyOf(type: string, { response }: Node, resources: Node, inPeople: boolean): Node {
  if (response === "empty") return { 204: {} };
  if (!response.startsWith("{")) return { 200: json(ANY_OBJECT) };
  if (inPeople && resources[type] === undefined) throw new Error(`People's resources lack ${type}.`);
  const record = ref(inPeople ? `people.${type}` : `giving.${type.toLowerCase()}_resource`);
  const data = response.includes("[]") ? listOf(record) : record;
  return { 200: json(object({ data, included: listOf(ANY_OBJECT), meta: ANY_OBJECT, links: ANY_OBJECT })) };
}

export function addOperationList(merged: Node, list: Node[], resources: Node): void {
  for (const entry of list) {
    const { path, params, body, response } = entry;
    const method = entry.method.toLowerCase();
    const type = /^\{data:(\w+)/.exec(response)?.[1] ?? entry.resource;
    const isAction = response === "not seen";
    merged.paths[path] ??= { summary: isAction ? path.split("/").at(-1) : type };
    const item = merged.paths[path];
    item[method] ??= {
      parameters: [],
      requestBody: body && bodyOf(body),
      responses: replyOf(type, entry, resources, path.startsWith("/people/")),
    };
    // Where Planning Center's own document has the operation, its parameters stand.
    const { parameters } = item[method];
    const declared = new Set(parameters.map((parameter: Node) => resolve(merged, parameter).name));
    parameters.push(...params.filter(({ name }: Node) => !declared.has(name)).map(parameterOf));
  }
}
