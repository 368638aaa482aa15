import type { Method, Route } from "@connecta/kit";
import { DescriptionError, listOf, type Node, nodeOf } from "./description.ts";

export const METHODS: Method[] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/** Stands for wherever the description is served, which a relative server URL starts from. */
export const NOWHERE = "https://relative.invalid";

export const PLACEHOLDER = /\{([^{}]+)\}/g;

/** One operation as the description has it. */
export interface Operation {
  root: Node;
  method: Method;
  path: string;
  /** The path item, whose parameters and servers its operations inherit. */
  item: Node;
  node: Node;
}

export const keyOf = ({ method, path }: Route): string => `${method} ${path}`;

export function routeOf(operation: Operation, stripPrefix = ""): Route {
  const { method, node } = operation;
  const { path } = templateOf(operation, stripPrefix);
  const origin = originOf(operation);
  const paging = node["x-pagination"];
  return {
    method,
    path,
    id: typeof node.operationId === "string" && node.operationId ? node.operationId : idOf(method, path),
    ...(node.deprecated === true && { deprecated: true }),
    ...(origin && { origin }),
    ...(node["x-rooted"] === true && { rooted: true }),
    ...(typeof paging === "string" && { paging }),
  };
}

/** The path with each placeholder named once, and for each the name that the description declares. */
export function templateOf(
  { path: original, node }: Operation,
  stripPrefix = "",
): { path: string; placeholders: Map<string, string> } {
  if (!original.startsWith("/") || /[?#{}]/.test(original.replace(PLACEHOLDER, ""))) {
    throw new DescriptionError("a path starts with /, and has no query, fragment or unmatched brace");
  }
  const prefix = node["x-rooted"] === true ? "" : stripPrefix.replace(/\/$/, "");
  if (!`${original}/`.startsWith(`${prefix}/`)) throw new DescriptionError(`it is not under ${prefix}`);

  const placeholders = new Map<string, string>();
  const path = original.slice(prefix.length).replace(PLACEHOLDER, (_, declared: string) => {
    let name = declared;
    for (let n = 2; placeholders.has(name) || (name !== declared && original.includes(`{${name}}`)); n++) {
      name = `${declared}_${n}`;
    }
    placeholders.set(name, declared);
    return `{${name}}`;
  });
  return { path: path || "/", placeholders };
}

function idOf(method: Method, path: string): string {
  const words = path.replace(PLACEHOLDER, " by $1").match(/[\p{L}\p{N}]+/gu) ?? [];
  return [method.toLowerCase(), ...words].join("_");
}

function originOf({ root, item, node }: Operation): string | undefined {
  const own = serverOf(node) ?? serverOf(item);
  const main = serverOf(root);
  if (own === undefined || own === main) return undefined;
  const base = URL.parse(main ?? "/", NOWHERE) ?? undefined;
  const url = URL.parse(own, base?.href);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new DescriptionError(`its server ${own} is not an HTTP URL`);
  if (url.pathname.replace(/\/$/, "") !== (base?.pathname ?? "").replace(/\/$/, "")) {
    throw new DescriptionError(`its server ${own} has another base path than the description's first server`);
  }
  return url.origin === base?.origin ? undefined : url.origin;
}

const serverOf = (owner: Node): string | undefined => serverUrl(listOf(owner.servers)[0]);

/** A server's URL, with each variable at its default. */
export function serverUrl(server: unknown): string | undefined {
  const { url, variables } = nodeOf(server);
  if (typeof url !== "string") return undefined;
  return url.replace(PLACEHOLDER, (_, name: string) => String(nodeOf(nodeOf(variables)[name]).default ?? ""));
}
