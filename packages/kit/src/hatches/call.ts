import { closedObject, readArguments } from "../connector/arguments.ts";
import type { CallContext, Tool } from "../connector/connector.ts";
import { ConnectaError, invalidArgs } from "../errors.ts";
import { isUpload } from "../http/request-body.ts";
import type { Method } from "../operations/format.ts";
import type { Match } from "../operations/operation-index.ts";
import { splitPath } from "../operations/path.ts";
import type { Effect } from "../operations/review.ts";
import { callOf, positionOf, restorePosition, takeCursor } from "../paging/continuation.ts";
import { openCursor, sealCursor } from "../paging/cursor.ts";
import { CURSOR_ARGUMENT, PAGE_SCHEMA, TRUNCATED_SCHEMA } from "../paging/pager.ts";
import { checkFieldRoots, FIELDS_ARGUMENT, parseFields, selectFields } from "../safety/fields.ts";
import type { Schema } from "../schema/schema.ts";
import { FILE_SHAPE } from "../values/file.ts";
import type { JsonObject } from "../values/json.ts";
import type { Errand } from "../vendor/client.ts";
import { toRequest } from "../vendor/request.ts";
import type { Session } from "../vendor/session.ts";
import { unknownOperation } from "./find-operation.ts";

type Kind = "read" | "write" | "upload";

interface HatchArguments extends JsonObject {
  method?: Method;
  path: string;
  query?: JsonObject;
  headers?: Record<string, string>;
  body?: unknown;
  contentType?: string;
  fields?: string[];
  cursor?: string;
}

const OUTPUT_SCHEMA = closedObject(
  {
    status: { type: "integer" },
    data: {},
    page: PAGE_SCHEMA,
    truncated: TRUNCATED_SCHEMA,
    stopped: { type: "string" },
    digest: { type: "string" },
    warnings: { type: "array", items: { type: "string" } },
  },
  ["status", "data"],
);

function inputSchemaOf(session: Session, effect: Effect): Schema {
  const { extras, headers } = session.vendor.hatches;
  const methods = new Set(
    session.index.operations
      .filter((operation) => operation.effect === effect && !operation.refused && !operation.namedOnly)
      .map(({ route }) => route.method),
  );
  const properties: Record<string, Schema> = {
    method: {
      type: "string",
      enum: [...methods].sort(),
      description: `The HTTP method${effect === "read" ? "; GET by default" : ""}.`,
    },
    path: {
      type: "string",
      description: "The operation's path with real ids in place of {placeholders}. No host or query.",
    },
    query: { type: "object", additionalProperties: true, description: "Query parameters, as JSON." },
    body: {
      description: `The request body, as JSON whatever its encoding on the wire. A file is ${FILE_SHAPE}.`,
    },
    contentType: {
      type: "string",
      description: "The body's media type, where the operation declares several.",
    },
    fields: FIELDS_ARGUMENT,
    ...extras,
  };
  if (headers) {
    properties.headers = {
      type: "object",
      additionalProperties: true,
      description: "Header parameters that the operation declares.",
    };
  }
  if (effect === "read") properties.cursor = CURSOR_ARGUMENT;
  return closedObject(properties, effect === "read" ? ["path"] : ["method", "path"]);
}

/** Finds the operation that a hatch call names, and refuses it unless this hatch may make it. */
function resolve(
  session: Session,
  tool: string,
  effect: Effect,
  args: HatchArguments,
  context: CallContext,
): Match {
  const { method = "GET", path } = args;
  const segments = splitPath(session.vendor.hatches.rewritePath?.(path, method) ?? path);
  const match = session.index.match(method, segments);
  const ownHatch = match?.operation.effect === effect && match.operation.namedOnly === undefined;
  if (
    match === undefined ||
    !(ownHatch ? context.sees(tool, match.operation) : session.shows(match.operation, context))
  ) {
    throw unknownOperation(session, context, method, segments);
  }
  const { key, refused, namedOnly } = match.operation;
  if (refused !== undefined) throw invalidArgs(`${key} is refused. ${refused}`);
  if (namedOnly !== undefined) throw invalidArgs(`${key} is made only by the tool ${namedOnly}. Use that.`);
  if (ownHatch) return match;
  if (effect === "write") throw invalidArgs(`${key} is a read. Use ${session.hatchName("read")}.`);
  throw new ConnectaError(
    "write_route_required",
    `${key} is a write. Use ${session.hatchName("write")} with call_destructive_tool.`,
  );
}

async function call(
  session: Session,
  kind: Kind,
  args: HatchArguments,
  context: CallContext,
): Promise<unknown> {
  const tool = session.hatchName(kind);
  const match = resolve(session, tool, kind === "read" ? "read" : "write", args, context);
  const { operation, params } = match;
  const client = await session.client();
  const { contract, pager } = client.handlingOf(operation);
  const {
    method: _method,
    path: _path,
    query,
    headers,
    body,
    contentType,
    fields,
    cursor: given,
    ...extras
  } = args;
  const request = toRequest(operation, { params, query, headers, body, contentType, extras });
  if (kind === "upload") {
    request.contentType ??= Object.keys(contract.body ?? {}).find(isUpload);
    if (request.contentType === undefined)
      throw invalidArgs(`${operation.key} takes no upload. Use ${session.hatchName("write")}.`);
  }

  const selection = parseFields(fields);
  if (selection !== undefined)
    checkFieldRoots(selection, { anyOf: Object.values(contract.reply ?? {}) }, session.index.schemas);
  if (pager === undefined && given)
    throw invalidArgs(`${operation.key} does not page, so it takes no cursor.`);
  const cursor = pager && takeCursor(request, pager, given || undefined);
  const errand: Errand = {
    operation,
    request,
    context,
    by: session.by(tool, match, context),
    privateValues: [],
    selection,
  };
  const details = session.hatchName("details");
  client.validate(errand, context.sees(details) ? `${details} shows the whole contract.` : "");
  if (pager === undefined) {
    const { hatches } = session.vendor;
    if (kind === "read") errand.collect = hatches.collect?.(request);
    const digest = kind === "upload" ? await hatches.digest?.(request) : undefined;
    if (kind !== "read" && hatches.warnings !== undefined) {
      const { status, data, truncated } = await client.perform({ ...errand, selection: undefined });
      const warnings = hatches.warnings(request, data);
      return { status, data: selectFields(data, selection), truncated, digest, warnings };
    }
    const { status, data, truncated, stopped } = await client.perform(errand);
    return { status, data, truncated, stopped, digest };
  }

  // Copied now: a provider's `check` may still change the request, and a cursor is checked before it runs.
  const binding = [session.scope, callOf(request, pager), fields ?? []];
  if (cursor !== undefined)
    restorePosition(request, pager, String(openCursor(cursor, binding, context.sign)));
  const { status, data, truncated, next } = await client.perform(errand);
  if (next === undefined) return { status, data, truncated };
  const continues = next.hasMore && next.token !== undefined;
  const nextCursor = continues ? sealCursor(positionOf(next, pager), binding, context.sign) : undefined;
  const page = {
    hasMore: next.hasMore,
    nextCursor,
    total: next.total,
    ...(!pager.byLink && { param: next.param ?? pager.params[0], in: pager.in ?? "query" }),
  };
  return { status, data, page, truncated };
}

function hatch(session: Session, kind: Kind, description: string): Tool {
  const effect = kind === "read" ? "read" : "write";
  const inputSchema = inputSchemaOf(session, effect);
  // The method is matched against the index, whose answer names the right tool or the nearest operation.
  const accepted: Schema = {
    ...inputSchema,
    properties: { ...inputSchema.properties, method: { type: "string", maxLength: 8 } },
  };
  return {
    name: session.hatchName(kind),
    hatch: kind,
    description,
    effect,
    destructive: effect === "write",
    inputSchema,
    outputSchema: OUTPUT_SCHEMA,
    async call(given, context) {
      const args = readArguments<HatchArguments>(given, accepted);
      args.method = args.method?.toUpperCase() as Method | undefined;
      return call(session, kind, args, context);
    },
  };
}

/** The hatches that reach the vendor, split by verdict. */
export function callHatches(session: Session): Tool[] {
  const { name, hatches } = session.vendor;
  const tools = [
    hatch(
      session,
      "read",
      `Make any reviewed ${name} read by its path. It never writes, and secrets in the reply are withheld.`,
    ),
  ];
  if (!hatches.noWrite) {
    tools.push(
      hatch(
        session,
        "write",
        `Make any reviewed ${name} write by its method and path. It is sent once and never retried. ${hatches.writeNote ?? ""}`.trim(),
      ),
    );
  }
  if (hatches.upload) {
    tools.push(
      hatch(
        session,
        "upload",
        `Upload a file, text, rows or a multipart form to ${name}. It reads no local file or URL, and is sent once.`,
      ),
    );
  }
  // Hosts reject an empty enum, and a hatch with no operation has no use.
  return tools.filter(({ inputSchema }) => inputSchema.properties?.method?.enum?.length);
}
