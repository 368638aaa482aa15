import { closedObject, readArguments } from "../connector/arguments.ts";
import type { CallContext, Tool } from "../connector/connector.ts";
import { invalidArgs } from "../errors.ts";
import type { Operation } from "../operations/operation-index.ts";
import { splitPath } from "../operations/path.ts";
import { offsetPages } from "../paging/offset-pages.ts";
import { CURSOR_ARGUMENT, PAGE_SCHEMA } from "../paging/pager.ts";
import { propertiesOf, type Schema } from "../schema/schema.ts";
import { summaryOf } from "../search/vocabulary.ts";
import { jsonBytes } from "../values/bytes.ts";
import { head, shorten, suggest } from "../values/text.ts";
import type { Session } from "../vendor/session.ts";
import { contractLines, type Line, parameterNames } from "./contract-lines.ts";
import { unknownOperation } from "./find-operation.ts";

/** 32 KiB a page, less room for the heading, the cursor and the gateway's envelope. */
const PAGE_BYTES = 29 * 1024;
/** Even at six bytes a character, as JSON escapes take, one chunk fits a page. */
const CHUNK_LENGTH = 4096;
const TEXT: Schema = { type: "string" };
const TEXTS: Schema = { type: "object", additionalProperties: TEXT };

const INPUT_SCHEMA = closedObject(
  {
    method: { type: "string", maxLength: 8, description: "The HTTP method; GET by default." },
    path: { type: "string", description: "The operation's path, as a template or with real ids." },
    parameter: { type: "string", description: "Only this parameter and its types, such as body.items." },
    cursor: CURSOR_ARGUMENT,
  },
  ["path"],
);

const OUTPUT_SCHEMA = closedObject(
  {
    method: TEXT,
    path: TEXT,
    summary: TEXT,
    description: TEXT,
    tool: TEXT,
    refused: TEXT,
    parameters: TEXTS,
    types: TEXTS,
    reply: TEXTS,
    page: PAGE_SCHEMA,
  },
  ["method", "path", "summary", "page"],
);

function find(session: Session, context: CallContext, method: string, path: string): Operation {
  const segments = splitPath(path.replace(/\{\w+\}/g, "0"));
  const operation =
    session.index.get(`${method} ${path}`) ?? session.index.match(method, segments)?.operation;
  if (operation !== undefined && session.shows(operation, context)) return operation;
  throw unknownOperation(session, context, method, path.slice(1).split("/"));
}

type Entry = Omit<Line, "kind"> & { kind: Line["kind"] | "reply" };

function chunked(entry: Entry): Entry[] {
  if (entry.type.length <= CHUNK_LENGTH) return [entry];
  const parts: string[] = [];
  for (let rest = entry.type; rest !== ""; rest = rest.slice(parts.at(-1)?.length))
    parts.push(head(rest, CHUNK_LENGTH));
  return parts.map((type, index) => ({
    ...entry,
    type,
    name: `${entry.name} (part ${index + 1} of ${parts.length})`,
  }));
}

/** The reply's roots for `fields`, and one level more for an envelope such as a list's. */
function replyEntries(session: Session, operation: Operation): Entry[] {
  const { schemas } = session.index;
  return Object.entries(session.index.contractOf(operation).reply ?? {}).map(([media, schema]) => {
    const roots = propertiesOf(schema, schemas);
    const members = [...roots].map(([name, property]) => {
      const inner = roots.size <= 6 ? [...propertiesOf(property, schemas).keys()] : [];
      return inner.length === 0 ? name : `${name}{${inner.join(",")}}`;
    });
    return { name: media, type: members.join(",") || "no declared properties", kind: "reply" };
  });
}

function entriesOf(session: Session, operation: Operation, parameter: string | undefined): Entry[] {
  const { schemas } = session.index;
  const contract = session.index.contractOf(operation);
  const lines = contractLines(contract, schemas, parameter);
  if (parameter === undefined) {
    const [parameters, types] = [
      lines.filter(({ kind }) => kind === "parameters"),
      lines.filter(({ kind }) => kind === "types"),
    ];
    return [...parameters, ...replyEntries(session, operation), ...types];
  }
  if (lines.length > 0) return lines;
  throw invalidArgs(
    `${operation.key} has no parameter "${shorten(parameter, 80)}". ${suggest(parameter, parameterNames(contract, schemas))}`,
  );
}

export function detailsHatch(session: Session): Tool {
  return {
    name: session.hatchName("details"),
    hatch: "details",
    description: `Show one ${session.vendor.name} operation's whole contract: parameters, types and reply fields. It reads no account data.`,
    effect: "read",
    destructive: false,
    inputSchema: INPUT_SCHEMA,
    outputSchema: OUTPUT_SCHEMA,
    async call(given, context) {
      const args = readArguments<{ method?: string; path: string; parameter?: string; cursor?: string }>(
        given,
        INPUT_SCHEMA,
      );
      const operation = find(session, context, args.method?.toUpperCase() ?? "GET", args.path);
      const { method, path } = operation.route;
      const heading = {
        method,
        path,
        summary: summaryOf(operation, session.vendor.vocabulary),
        description: session.vendor.vocabulary.prose?.[operation.key]?.description,
        tool: session.toolFor(operation),
      };
      if (operation.refused !== undefined)
        return { ...heading, refused: operation.refused, page: { hasMore: false } };

      await session.index.loadContracts();
      const binding = [session.scope, "details", operation.key, args.parameter ?? ""];
      const entries = entriesOf(session, operation, args.parameter).flatMap(chunked);
      const sections: Partial<Record<Entry["kind"], Record<string, string>>> = {};
      const { start, pageTo } = offsetPages(args.cursor, binding, context.sign);
      let position = start;
      for (let bytes = 0; position < entries.length; position++) {
        const { kind, name, type } = entries[position] as Entry;
        bytes += jsonBytes([name, type]);
        if (bytes > PAGE_BYTES) break;
        sections[kind] ??= {};
        sections[kind][name] = type;
      }
      return { ...heading, ...sections, page: pageTo(position < entries.length ? position : undefined) };
    },
  };
}
