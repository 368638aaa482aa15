import { isObject } from "@connecta/kit";
import { follow, listOf, mapValues, type Node, nodeOf, skipIfFlawed } from "../description.ts";
import { operationOf } from "./operation.ts";
import { schemaOf } from "./schemas.ts";

const VERBS = ["get", "head", "post", "put", "patch", "delete", "options"];
const FLOWS = new Map<unknown, string>([
  ["application", "clientCredentials"],
  ["accessCode", "authorizationCode"],
]);

function securitySchemeOf(value: unknown): Node {
  const { flow, authorizationUrl, tokenUrl, scopes, ...scheme } = nodeOf(value);
  if (scheme.type === "basic") return { ...scheme, type: "http", scheme: "basic" };
  if (scheme.type !== "oauth2") return scheme;
  return { ...scheme, flows: { [FLOWS.get(flow) ?? String(flow)]: { authorizationUrl, tokenUrl, scopes } } };
}

function serverOf({ host, basePath, schemes }: Node): string {
  const path = typeof basePath === "string" ? basePath.replace(/^\/*/, "/") : "/";
  if (typeof host !== "string") return path;
  const plain = listOf(schemes).includes("http") && !listOf(schemes).includes("https");
  return `${plain ? "http" : "https"}://${host}${path}`;
}

/** A Swagger 2 description as OpenAPI 3.0. It is ours so that a flaw costs one operation, with a warning that names it. */
export function fromSwagger(root: Node, warn: (message: string) => void): Node {
  const paths = new Map<string, Node>();
  for (const [path, declared] of Object.entries(nodeOf(root.paths))) {
    if (path.startsWith("x-")) continue;
    skipIfFlawed(path, warn, () => {
      const item = follow(root, declared, "the path item");
      const converted: Node = {};
      for (const verb of VERBS.filter((name) => item[name] !== undefined)) {
        skipIfFlawed(`${verb.toUpperCase()} ${path}`, warn, () => {
          converted[verb] = operationOf(root, item, follow(root, item[verb], "the operation"));
        });
      }
      paths.set(path, converted);
    });
  }
  return {
    openapi: "3.0.3",
    info: root.info,
    tags: root.tags,
    servers: [{ url: serverOf(root) }],
    security: root.security,
    paths: isObject(root.paths) ? Object.fromEntries(paths) : undefined,
    components: {
      schemas: mapValues(nodeOf(root.definitions), schemaOf),
      securitySchemes: mapValues(nodeOf(root.securityDefinitions), securitySchemeOf),
    },
    // A schema may refer to one inside these.
    parameters: schemaOf(root.parameters),
    responses: schemaOf(root.responses),
  };
}
