import type { Parameter } from "../research/schema.ts";
import type { Value } from "./compare.ts";

// A reading of a vendor's file as it is written. It shares no code with the compiler that research and the
// index rest on, so that it does not share the compiler's mistakes.

// biome-ignore lint/suspicious/noExplicitAny: a vendor's description is read as it comes
type Node = any;

type ReadParameter = Pick<Parameter, "name" | "in"> & Value;

export interface ReadOperation {
  key: string;
  parameters: ReadParameter[];
}

const METHODS = ["get", "head", "post", "put", "patch", "delete"];
const SET_BY_THE_CONNECTOR = ["authorization", "content-type", "accept"];

const NOTHING = {};

const listed = (value: unknown): Node[] => (Array.isArray(value) ? value : []);

function resolve(root: Node, node: Node): Node {
  let at = node;
  for (let hops = 0; typeof at?.$ref === "string" && hops < 50; hops++) {
    // Discovery refers to a schema by its bare name.
    const steps: string[] = at.$ref.startsWith("#/") ? at.$ref.slice(2).split("/") : ["schemas", at.$ref];
    at = steps.reduce(
      (inner, step) =>
        inner?.[
          step.replaceAll("~1", "/").replaceAll("~0", "~").replaceAll("%7B", "{").replaceAll("%7D", "}")
        ],
      root,
    );
  }
  return at ?? NOTHING;
}

/** A schema and all that it is composed of. */
function partsOf(root: Node, schema: Node): Node[] {
  const parts = new Set([resolve(root, schema)]);
  for (const part of parts)
    for (const inner of [part.allOf, part.oneOf, part.anyOf].flatMap(listed)) parts.add(resolve(root, inner));
  return [...parts];
}

function typeOf(parts: Node[]): string {
  const types = parts
    .flatMap((part): string[] => {
      if (part.repeated) return ["array"];
      if (part.format === "binary") return ["file"];
      if (part.type !== undefined) return [part.type].flat();
      if (part.properties) return ["object"];
      return ("const" in part ? [part.const] : listed(part.enum)).map((value) =>
        value === null ? "null" : typeof value,
      );
    })
    .filter((type) => type !== "null");
  return types.length === 0 || types.includes("any") ? "any" : [...new Set(types)].sort().join("|");
}

/** A value that may have any of these schemas. */
function valueFrom(root: Node, schemas: Node[]): Value {
  const parts = schemas.flatMap((schema) => partsOf(root, schema));
  return {
    type: typeOf(parts),
    schemas: parts,
    // A client does not send it, so a provider may have it or not.
    mayLack: schemas.every((schema) => schema?.readOnly || resolve(root, schema).readOnly),
    items() {
      const items = parts.flatMap((part) => part.items ?? []);
      return items.length === 0 ? undefined : valueFrom(root, items);
    },
    members() {
      const properties = parts.flatMap((part) => Object.entries<Node>(part.properties ?? {}));
      return [...Map.groupBy(properties, ([name]) => name)].map(([name, found]) => [
        name,
        valueFrom(
          root,
          found.map(([, property]) => property),
        ),
      ]);
    },
  };
}

function bodyParameters(root: Node, schema: Node): ReadParameter[] {
  return (valueFrom(root, [schema]).members?.() ?? []).map(([name, value]) => ({
    name,
    in: "body",
    ...value,
  }));
}

function parametersIn(root: Node, item: Node, operation: Node): ReadParameter[] {
  const declared = [item.parameters, operation.parameters].flatMap(listed).map((each) => resolve(root, each));
  const content = Object.entries<Node>(resolve(root, operation.requestBody).content ?? {});
  const [, body] =
    content.find(([media]) => /json/.test(media)) ??
    content.find(([media]) => /urlencoded/.test(media)) ??
    content[0] ??
    [];
  const own = [...new Map(declared.map((each) => [`${each.in} ${each.name}`, each])).values()].flatMap(
    (each): ReadParameter[] => {
      if (each.in === "body") return bodyParameters(root, each.schema);
      if (
        each.in === "cookie" ||
        (each.in === "header" && SET_BY_THE_CONNECTOR.includes(each.name?.toLowerCase()))
      )
        return [];
      const schema = each.schema ?? Object.values<Node>(each.content ?? {})[0]?.schema ?? each;
      return [
        {
          name: String(each.name),
          in: each.in === "formData" ? "body" : each.in,
          ...valueFrom(root, [schema]),
        },
      ];
    },
  );
  return [...own, ...bodyParameters(root, body?.schema)];
}

function discoveryMethods(root: Node, resource: Node): ReadOperation[] {
  const own = Object.values<Node>(resource.methods ?? {}).map((method) => ({
    key: `${method.httpMethod} /${root.servicePath ?? ""}${method.flatPath ?? method.path}`,
    parameters: [
      ...Object.entries<Node>(method.parameters ?? {}).map(
        ([name, each]): ReadParameter => ({ name, in: each.location, ...valueFrom(root, [each]) }),
      ),
      ...Object.entries<Node>(root.parameters ?? {}).map(
        ([name, each]): ReadParameter => ({ name, in: "query", ...valueFrom(root, [each]), mayLack: true }),
      ),
      ...bodyParameters(root, method.request),
    ],
  }));
  return [
    ...own,
    ...Object.values<Node>(resource.resources ?? {}).flatMap((inner) => discoveryMethods(root, inner)),
  ];
}

/** The operations of an OpenAPI 3, Swagger 2 or Discovery document; undefined for any other file. */
export function readOperations(root: Node): ReadOperation[] | undefined {
  if (root?.discoveryVersion) return discoveryMethods(root, root);
  if (!(root?.openapi || root?.swagger)) return undefined;
  return Object.entries<Node>(root.paths ?? {}).flatMap(([path, declared]) => {
    const item = resolve(root, declared);
    return METHODS.filter((method) => path.startsWith("/") && item[method]).map((method) => ({
      key: `${method.toUpperCase()} ${path}`,
      parameters: parametersIn(root, item, resolve(root, item[method])),
    }));
  });
}
