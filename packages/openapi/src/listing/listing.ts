import { isObject } from "@connecta/kit";
import { DescriptionError, listOf, type Node, nodeOf } from "../description.ts";
import { shapeOf } from "./shape.ts";

export interface ListingOptions {
  version: string;
  /** JSON Schemas by name, which the listing refers to as `#/$defs/Name`, or by name in a reply's outline. */
  schemas?: Record<string, unknown>;
}

const COMPONENTS = "#/components/schemas/";

/** What is left of a parameter or field once its name and place are taken is its schema. */
function schemaOf({
  name: _name,
  in: _place,
  required: _required,
  explode: _explode,
  ...schema
}: Node): Node {
  return schema.type === "date" ? { ...schema, type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\d$" } : schema;
}

function requestBodyOf({ media, encoding, required, schema, fields }: Node): Node {
  const listed = listOf(fields).map(nodeOf);
  const ofFields = {
    type: "object",
    properties: Object.fromEntries(listed.map((field) => [field.name, schemaOf(field)])),
    required: listed.filter((field) => field.required).map(({ name }) => name),
  };
  const type = media ?? (encoding === "form" ? "application/x-www-form-urlencoded" : "application/json");
  return { required, content: { [String(type)]: { schema: schema ?? ofFields } } };
}

function operationOf({ id, params, body, response }: Node, names: string[]): Node {
  const schema = typeof response === "string" ? shapeOf(response, names, COMPONENTS) : response;
  return {
    operationId: id,
    parameters: listOf(params)
      .map(nodeOf)
      .map((param) => ({
        name: param.name,
        in: param.in,
        required: param.required,
        explode: param.explode,
        schema: schemaOf(param),
      })),
    ...(isObject(body) && { requestBody: requestBodyOf(body) }),
    responses: { 200: schema ? { content: { "application/json": { schema } } } : {} },
  };
}

/** Makes an OpenAPI description of a plain list of operations, for a vendor that publishes no description. */
export function fromListing(listing: unknown, { version, schemas = {} }: ListingOptions): Node {
  if (!Array.isArray(listing)) throw new DescriptionError("A listing is a JSON array of operations.");
  const paths: Record<string, Node> = {};
  for (const [position, entry] of listing.map(nodeOf).entries()) {
    const { method, path } = entry;
    if (typeof method !== "string" || typeof path !== "string")
      throw new DescriptionError(`Operation ${position + 1} of the listing lacks "method" or "path".`);
    if (paths[path]?.[method.toLowerCase()]) throw new DescriptionError(`${method} ${path} is listed twice.`);
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(entry, Object.keys(schemas)) };
  }
  const text = JSON.stringify({ openapi: "3.1.0", info: { version }, paths, components: { schemas } });
  return JSON.parse(text.replaceAll('"$ref":"#/$defs/', `"$ref":"${COMPONENTS}`));
}
