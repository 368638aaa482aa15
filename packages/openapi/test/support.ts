import { Ajv2020 } from "ajv/dist/2020.js";
import { compile } from "../src/index.ts";

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema) => ({ content: { "application/json": { schema } } });
export const string = { type: "string" };
export const object = (properties, required?) => ({
  type: "object",
  properties,
  ...(required && { required }),
});

export const described = (paths, components = {}) => ({
  openapi: "3.1.0",
  info: { version: "1" },
  servers: [{ url: "https://api.example.com/v1" }],
  paths,
  components,
});

function compileOne(place, operation, schemas) {
  const { contracts, warnings } = compile(described({ "/things": { post: operation } }, { schemas }));
  const schema = contracts.operations["POST /things"]?.[place]["application/json"];
  return { schema, schemas: contracts.schemas, warnings };
}

export const asRequest = (schema, schemas = {}) => compileOne("body", { requestBody: json(schema) }, schemas);
export const asReply = (schema, schemas = {}) =>
  compileOne("reply", { responses: { 200: json(schema) } }, schemas);

export const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });

/** An Ajv validator for a compiled schema, with the index's closed objects and bare names spelled out. */
export function validatorOf({ schema, schemas }) {
  const names = Object.keys(schemas);
  const all = (record) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, standard(value)]));
  const standard = (node) => {
    if (typeof node === "boolean") return node;
    if (node.$ref !== undefined) return { $ref: `#/$defs/${names.indexOf(node.$ref)}` };
    return {
      ...node,
      ...(node.properties && { properties: all(node.properties), additionalProperties: false }),
      ...(node.additionalProperties && { additionalProperties: standard(node.additionalProperties) }),
      ...(node.items && { items: standard(node.items) }),
      ...(node.anyOf && { anyOf: node.anyOf.map(standard) }),
    };
  };
  return ajv.compile({ ...standard(schema), $defs: all(Object.values(schemas)) });
}
