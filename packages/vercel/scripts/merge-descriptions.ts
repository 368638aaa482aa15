import { isObject, type JsonObject, textAt, valueAt } from "@connecta/kit";
import { copyBounds } from "./bounds.ts";

interface Operation {
  operationId?: string;
  parameters?: { name: string; in: string; schema?: unknown }[];
  requestBody?: { required?: boolean; content: Record<string, { schema?: unknown }> };
  responses?: Record<string, { content?: JsonObject }>;
}

type Paths = Record<string, Record<string, Operation>>;

const STREAMS = ["application/jsonl", "application/x-ndjson"];

/**
 * Replaces references with copies, except in a cycle. The SDK names one shape anew for each operation;
 * unnamed, the compiler stores it once, and a bound given to one request cannot reach another.
 */
function inline(value: unknown, root: unknown, open: readonly string[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => inline(item, root, open));
  if (!isObject(value)) return value;
  const { $ref } = value;
  if (typeof $ref === "string" && !open.includes($ref)) {
    const target = $ref.split("/").slice(1);
    return inline(
      target.reduce((at, step) => (at as JsonObject)[step], root),
      root,
      [...open, $ref],
    );
  }
  const copy = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, inline(item, root, open)]),
  );
  // The official file escapes some patterns twice, so that \\w would ask for a backslash and a w.
  if (typeof copy.pattern === "string") copy.pattern = copy.pattern.replaceAll("\\\\", "\\");
  // The SDK spells an object's undeclared members as a property of this name, which never travels.
  if (isObject(copy.properties) && "additionalProperties" in copy.properties) {
    delete copy.properties.additionalProperties;
    copy.additionalProperties = true;
  }
  return copy;
}

function operationsOf(paths: Paths): { path: string; method: string; operation: Operation }[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ path, method, operation })),
  );
}

function copyRequestBounds(from: Operation, onto: Operation): void {
  for (const parameter of onto.parameters ?? []) {
    const twin = from.parameters?.find((other) => other.name === parameter.name && other.in === parameter.in);
    copyBounds(twin?.schema, parameter.schema);
  }
  for (const [media, { schema }] of Object.entries(onto.requestBody?.content ?? {})) {
    copyBounds(from.requestBody?.content[media]?.schema, schema);
  }
}

function streams({ responses = {} }: Operation): boolean {
  return Object.values(responses).some(({ content = {} }) => STREAMS.some((media) => media in content));
}

/** The routes of the description derived from the SDK, with the official one's bounds and streaming routes. */
export function mergeDescriptions(files: unknown[]): unknown {
  const derived = files.find((file) => textAt(file, "info.x-derived-from") !== undefined);
  const official = files.find((file) => file !== derived);
  if (derived === undefined || official === undefined) {
    // Vercel's newest published description needs no help.
    if (files.length === 1 && official !== undefined) return official;
    throw new Error("Name Vercel's official description, alone or with the one derived from its SDK.");
  }
  const paths = inline(valueAt(derived, "paths"), derived) as Paths;
  const older = inline(valueAt(official, "paths"), official) as Paths;
  const olderOperations = operationsOf(older);

  for (const { path, method, operation } of operationsOf(paths)) {
    // A route that moved to a new version or name kept its id.
    const moved = olderOperations.find((old) => old.operation.operationId === operation.operationId);
    const twin = older[path]?.[method] ?? moved?.operation;
    if (twin !== undefined) copyRequestBounds(twin, operation);
    // The sender counts the bytes itself.
    operation.parameters = operation.parameters?.filter(({ name }) => name !== "Content-Length");
  }
  for (const { path, method, operation } of olderOperations) {
    if (streams(operation)) paths[path] = { [method]: operation, ...paths[path] };
  }

  // Both files describe this body, a gzipped tar archive, in words only.
  const writeFiles = paths["/v2/sandboxes/sessions/{sessionId}/fs/write"]?.post;
  if (writeFiles !== undefined) {
    const content = { "application/gzip": { schema: { type: "string", format: "binary" } } };
    writeFiles.requestBody ??= { required: true, content };
  }
  return { ...(derived as JsonObject), paths };
}
