import {
  type Contract,
  type Contracts,
  deref,
  isObject,
  nearest,
  type Schema,
  toBase64Url,
  toBytes,
} from "@connecta/kit";
import { compile } from "../compile.ts";
import { fold } from "../connector/secrets.ts";
import {
  type Description,
  DescriptionError,
  listOf,
  type Node,
  nodeOf,
  nodesBehind,
} from "../description.ts";
import type { Marks } from "../options.ts";
import { keyOf } from "../route.ts";
import { childrenOf, schemasOf } from "../schema/walk.ts";
import type { Api } from "./api.ts";
import { prepareOperations } from "./operations.ts";
import { isPrivate, markPrivateFields } from "./private-fields.ts";
import { oneLine, plain, proseOf } from "./prose.ts";
import { detailsOf } from "./request.ts";
import { schemesOf, securityOf } from "./security.ts";

const MAX_PATTERN_LENGTH = 300;

/** Whether a pattern could take more than quadratic time, and so stall every caller. It errs towards yes. */
function mayStall(pattern: string): boolean {
  const bare = pattern.replace(/\\[pP]\{[^}]*\}|\\[^1-9]|\[(?:\\.|[^\]\\])*\]/g, "x");
  const repeats = bare.match(/[*+]|\{\d*,\d*\}/g)?.length ?? 0;
  return (
    pattern.length > MAX_PATTERN_LENGTH ||
    /\)[*+{]|\\\d/.test(bare) ||
    repeats > 2 ||
    bare.split(/[?|]/).length > 16
  );
}

function everySchema({ operations, schemas }: Contracts): Set<Schema> {
  const found = new Set([...Object.values(operations).flatMap(schemasOf), ...Object.values(schemas)]);
  for (const schema of found) for (const child of childrenOf(schema)) found.add(child);
  return found;
}

/** Paging needs to know where a count starts and how long a page is. */
function keepNumericDefaults({ query }: Contract, root: Node, operation: Node, { schemas }: Contracts): void {
  for (const { name, in: place, schema } of listOf(operation.parameters).filter(isObject)) {
    const compiled = place === "query" && query?.properties?.[String(name)];
    const given = compiled && nodesBehind(root, schema).find((node) => typeof node.default === "number");
    if (given && query.properties)
      query.properties[String(name)] = { ...deref(compiled, schemas), default: given.default };
  }
}

function unmark(schemas: Set<Schema>, { withhold, reveal }: Marks): void {
  const withheld = withhold.map((path) => fold(path.replace(/^.*\./, "")));
  const names = new Set(reveal.map(fold).filter((name) => !withheld.includes(name)));
  for (const { properties = {} } of names.size === 0 ? [] : schemas) {
    for (const [name, { writeOnly, ...open }] of Object.entries(properties)) {
      if (writeOnly && names.has(fold(name))) properties[name] = open;
    }
  }
}

function unknownFields(withhold: readonly string[], schemas: Set<Schema>): string[] {
  const names = new Set([...schemas].flatMap(({ properties = {} }) => Object.keys(properties)));
  const known = new Set(["*", ...[...names].map(fold)]);
  return withhold.flatMap((path) => {
    const name = path.split(".").at(-1) as string;
    if (name === "*" || (name === path ? known.has(fold(name)) : names.has(name))) return [];
    const meant = nearest(name, names, 0.35);
    return `withhold names ${path}, and the description has no such field.${meant ? ` Did you mean "${meant}"?` : ""}`;
  });
}

/** Compiles a description for the connector, and changes it. `name` says what it is, and `earlier` are the warnings from reading it. */
export async function survey(
  root: Description,
  name: string,
  { withhold, reveal }: Marks,
  earlier: readonly string[],
): Promise<Api> {
  const flaws = [...earlier];
  const warn = (message: string): void => void flaws.push(message);
  markPrivateFields(root, withhold);
  const schemes = schemesOf(root, warn);
  const { server, operations } = prepareOperations(root, Object.values(schemes), warn);
  const paths: Record<string, Node> = {};
  for (const { method, path, node } of operations.values())
    paths[path] = { ...paths[path], [method.toLowerCase()]: node };
  const { contracts, ...compiled } = compile(root, { paths, isPrivate });
  const warnings = [...flaws, ...compiled.warnings].map((warning) => oneLine(warning, 400));
  if (compiled.routes.length === 0)
    throw new DescriptionError(`${name} has no usable operation. ${warnings[0] ?? 'Its "paths" has none.'}`);

  const kept = compiled.routes.map((route): [string, Node] => [
    keyOf(route),
    nodeOf(operations.get(keyOf(route))?.node),
  ]);
  const schemas = everySchema(contracts);
  for (const schema of schemas)
    if (schema.pattern !== undefined && mayStall(schema.pattern)) delete schema.pattern;
  unmark(schemas, { withhold, reveal });
  for (const [key, node] of kept) {
    // Descriptions often promise a body that does not come, and a write that worked must not look doubtful.
    const contract = {
      ...contracts.operations[key],
      ...detailsOf(root, node),
      commaJoined: undefined,
      emptyReply: true,
    } as const;
    keepNumericDefaults(contract, root, node, contracts);
    contracts.operations[key] = contract;
  }
  const routes = compiled.routes.map((route) => ({ ...route, ...operations.get(keyOf(route))?.place }));
  const digest = await crypto.subtle.digest("SHA-256", toBytes(JSON.stringify([server, routes])));
  const { title, version } = nodeOf(root.info);
  return {
    outline: {
      title: plain(title, 80) ?? "",
      version: oneLine(String(version ?? "unversioned"), 40),
      digest: toBase64Url(new Uint8Array(digest)),
      server,
      security: securityOf(root, schemes, kept),
      routes,
      prose: Object.fromEntries(kept.map(([key, node]) => [key, proseOf(node)])),
      warnings: [...unknownFields(withhold, schemas), ...warnings],
    },
    contracts: () => contracts,
  };
}
