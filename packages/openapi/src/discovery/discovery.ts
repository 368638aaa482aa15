import { isObject } from "@connecta/kit";
import { DescriptionError, listOf, type Node, nodeOf, skipIfFlawed } from "../description.ts";
import { componentsOf, schemaOf } from "./schemas.ts";
import { methodsOf, withSupplement } from "./supplement.ts";

export interface DiscoveryOptions {
  /** Also give each method that takes media a second operation, at its upload path. */
  uploads?: boolean;
  /** Takes word of a flawed method, which is then left out. Without it, one is an error. */
  warn?: (message: string) => void;
}

const FILE = { schema: { type: "string", format: "binary" } };

export const isDiscovery = (value: unknown): boolean => nodeOf(value).discoveryVersion !== undefined;

const jsonOf = (schema: unknown): Node =>
  isObject(schema) ? { "application/json": { schema: schemaOf(schema) } } : {};

function parameterOf([name, declared]: [string, unknown]): Node {
  const { location, required, description } = nodeOf(declared);
  return { name, in: location, required, description, schema: schemaOf(nodeOf(declared)) };
}

const choice = (name: string, values: string[], required = false): Node =>
  parameterOf([name, { location: "query", type: "string", enum: values, required }]);

function operationOf(method: Node, document: Node): Node & { parameters: Node[] } {
  // The other standard parameters carry credentials or change the transport, and are no caller's to set.
  const { fields } = nodeOf(document.parameters);
  const parameters = Object.entries({ ...(isObject(fields) && { fields }), ...nodeOf(method.parameters) });
  const downloads = method.supportsMediaDownload === true;
  return {
    operationId: String(method.id).replace(`${document.name}.`, ""),
    description: method.description,
    deprecated: method.deprecated,
    ...(Array.isArray(method.scopes) && { security: method.scopes.map((scope) => ({ google: [scope] })) }),
    parameters: [...parameters.map(parameterOf), ...(downloads ? [choice("alt", ["json", "media"])] : [])],
    ...(isObject(method.request) && { requestBody: { content: jsonOf(method.request) } }),
    responses: { 200: { content: { ...jsonOf(method.response), ...(downloads && { "*/*": FILE }) } } },
  };
}

/** The single-request upload: the media alone, or metadata and media as multipart/related. */
function uploadOf(method: Node, document: Node): Node {
  const plain = operationOf(method, document);
  const accepted = [...listOf(nodeOf(method.mediaUpload).accept), "multipart/related"];
  return {
    ...plain,
    operationId: `${plain.operationId}.upload`,
    "x-rooted": true,
    parameters: [...plain.parameters, choice("uploadType", ["media", "multipart"], true)],
    requestBody: { required: true, content: Object.fromEntries(accepted.map((type) => [type, FILE])) },
  };
}

/** Discovery lists scopes, and leaves Google's own OAuth endpoints and its `key` parameter understood. */
function securitySchemesOf({ auth, parameters }: Node): Node {
  const { scopes } = nodeOf(nodeOf(auth).oauth2);
  const authorizationCode = {
    authorizationUrl: "https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent",
    tokenUrl: "https://oauth2.googleapis.com/token",
    scopes,
  };
  return {
    ...(isObject(scopes) && { google: { type: "oauth2", flows: { authorizationCode } } }),
    ...(isObject(nodeOf(parameters).key) && { key: { type: "apiKey", in: "query", name: "key" } }),
  };
}

/** A Google Discovery document as an OpenAPI description whose paths start at the origin. */
export function fromDiscovery(document: Node, { uploads, warn }: DiscoveryOptions = {}): Node {
  const methods = methodsOf(document);
  const paths: Record<string, Node> = {};
  const add = (method: Node, template: string, operation: Node): void => {
    const path = template.replaceAll("{+", "{");
    const verb = String(method.httpMethod).toLowerCase();
    const twin = paths[path]?.[verb];
    if (isObject(twin))
      throw new DescriptionError(
        `${twin.operationId} and ${operation.operationId} have the same route, ${path}.`,
      );
    paths[path] = { ...paths[path], [verb]: operation };
  };
  const addMethod = (method: Node): void => {
    // In `path`, one {+name} can stand for several segments; flatPath spells them out.
    const path = method.flatPath ?? method.path;
    if (typeof path !== "string" || typeof method.httpMethod !== "string")
      throw new DescriptionError(`The method ${method.id} lacks "path" or "httpMethod".`);
    add(method, `/${document.servicePath ?? ""}${path}`, operationOf(method, document));
    const upload = nodeOf(nodeOf(nodeOf(method.mediaUpload).protocols).simple).path;
    if (uploads && typeof upload === "string") add(method, upload, uploadOf(method, document));
  };
  for (const method of methods) {
    if (warn)
      skipIfFlawed(
        String(method.id),
        (message) => warn(message.replace(/\.\.$/, ".")),
        () => addMethod(method),
      );
    else addMethod(method);
  }
  return {
    openapi: "3.0.3",
    info: { title: document.title, version: [document.version, document.revision].filter(Boolean).join(" ") },
    servers: [{ url: document.rootUrl }],
    paths,
    components: { schemas: componentsOf(document, methods), securitySchemes: securitySchemesOf(document) },
  };
}

/** One description from a Discovery document and any supplements, in any order: a compile script's `describe`. */
export function describeDiscovery(files: readonly { json: unknown }[], options?: DiscoveryOptions): unknown {
  const all = files.map(({ json }) => nodeOf(json));
  const [document, ...others] = all.filter(isDiscovery);
  if (document === undefined || others.length > 0)
    throw new DescriptionError("Name exactly one Google Discovery document, and any supplement to it.");
  const supplements = all.filter((file) => file !== document);
  return fromDiscovery(supplements.reduce(withSupplement, document), options);
}
