import type { Method, OperationKey, Route } from "@connecta/kit";
import { type Parameter, parametersOf } from "../contract.ts";
import {
  type Description,
  DescriptionError,
  follow,
  type Node,
  nodeOf,
  skipIfFlawed,
} from "../description.ts";
import { METHODS, type Operation, PLACEHOLDER, templateOf } from "../route.ts";
import type { Scheme } from "./api.ts";
import { oneLine } from "./prose.ts";
import { callersBody, callersParameters, styledPath } from "./request.ts";
import { mainServer, placeOf, serversOf } from "./servers.ts";

type Warn = (message: string) => void;

const MAX_PATH_LENGTH = 1000;

/** An operation as the compiler should see it, and what its route says besides. */
export interface Prepared {
  method: Method;
  path: string;
  node: Node;
  place: Pick<Route, "origin" | "rooted" | "sentTo">;
}

function operationsIn(root: Description, warn: Warn): Operation[] {
  const found: Operation[] = [];
  for (const [path, declared] of Object.entries({ ...root.paths, ...nodeOf(root["x-ms-paths"]) })) {
    if (path.startsWith("x-")) continue;
    skipIfFlawed(path, warn, () => {
      const item = follow(root, declared, "the path item");
      for (const method of METHODS.filter((name) => item[name.toLowerCase()] !== undefined)) {
        skipIfFlawed(`${method} ${path}`, warn, () => {
          found.push({
            root,
            method,
            path,
            item,
            node: follow(root, item[method.toLowerCase()], "the operation"),
          });
        });
      }
    });
  }
  return found;
}

/** `/search?type=user&q={q}` declares query parameters in its path. */
function withQueryOf(query: string, parameters: Parameter[]): Parameter[] {
  return [...new URLSearchParams(query)].reduce((all, [name, value]) => {
    const variable = /^\{(.+)\}$/.exec(value)?.[1];
    const declared = all.find(
      (one) => (one.in === "query" && one.name === name) || (one.in === "path" && one.name === variable),
    );
    const schema = variable === undefined ? { type: "string", enum: [value] } : { type: "string" };
    const parameter =
      variable === undefined && value !== ""
        ? { required: true, schema }
        : { required: true, schema, ...declared };
    return [...all.filter((one) => one !== declared), { ...parameter, name, in: "query" }];
  }, parameters);
}

function responsesOf({ responses }: Node): Node {
  const all = nodeOf(responses);
  const statesSuccess = Object.keys(all).some((status) => status.startsWith("2"));
  return statesSuccess || all.default === undefined ? all : { 200: all.default };
}

function prepare(
  operation: Operation,
  main: string,
  schemes: Scheme[],
  isShared: (base: string) => boolean,
): Prepared {
  const { root, method, item, node } = operation;
  if (
    operation.path.length > MAX_PATH_LENGTH ||
    /[\p{Cc}\p{Cf}]|^\/\/|\/(?:\.|%2e){1,2}(?:[/?#]|$)/iu.test(operation.path)
  ) {
    throw new DescriptionError(
      "its path is too long, or has a control character or a dot segment, or starts with //",
    );
  }
  const [, base = "", query = "", fragment = ""] =
    /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/.exec(operation.path) ?? [];
  const own = templateOf({ ...operation, path: base, node: {} }).path;
  // A path can hold one operation for each method, so authors tell more apart by a query or a fragment.
  const label = `${query} ${fragment}`
    .replace(PLACEHOLDER, "")
    .match(/[\w.=-]*\w/g)
    ?.join("-");
  const suffix = label !== undefined && isShared(base) ? `${base.endsWith("/") ? "" : "/"}~${label}` : "";
  const parameters = callersParameters(root, withQueryOf(query, parametersOf(operation)), schemes);
  const { sentTo, ...place } = placeOf(serversOf(node, item), main, styledPath(own, parameters));
  const { operationId, deprecated, summary = item.summary, description, tags, security } = node;
  return {
    method,
    path: base + suffix,
    place: { ...place, sentTo: sentTo === own + suffix ? undefined : sentTo },
    node: {
      operationId: typeof operationId === "string" ? oneLine(operationId, 160) : undefined,
      ...{ deprecated, summary, description, tags, security, parameters },
      requestBody: callersBody(root, node.requestBody),
      responses: responsesOf(node),
    },
  };
}

/** The description's operations by the key that each will have, and its main server. */
export function prepareOperations(
  root: Description,
  schemes: Scheme[],
  warn: Warn,
): { server: string; operations: Map<OperationKey, Prepared> } {
  const found = operationsIn(root, warn);
  const server = mainServer(
    root,
    found.map(({ node, item }) => serversOf(node, item)),
  );
  const shapeOf = (method: string, path: string): string => `${method} ${path.replace(PLACEHOLDER, "{}")}`;
  const sharing = Map.groupBy(found, ({ method, path }) => shapeOf(method, path.replace(/[?#].*/s, "")));
  const operations = new Map<OperationKey, Prepared>();
  const shapes = new Map<string, string>();
  for (const operation of found) {
    const { method } = operation;
    skipIfFlawed(`${method} ${operation.path}`, warn, () => {
      const prepared = prepare(
        operation,
        server,
        schemes,
        (base) => (sharing.get(shapeOf(method, base))?.length ?? 0) > 1,
      );
      const twin = shapes.get(shapeOf(method, prepared.path));
      if (twin !== undefined) throw new DescriptionError(`no request could tell it from ${twin}`);
      const key = `${method} ${templateOf({ ...operation, ...prepared }).path}`;
      shapes.set(shapeOf(method, prepared.path), key);
      operations.set(key, prepared);
    });
  }
  return { server, operations };
}
