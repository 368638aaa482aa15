import {
  ConnectaError,
  canonicalJson,
  isObject,
  type JsonObject,
  sentence,
  shorten,
  textAt,
} from "@connecta/kit";
import {
  type CallContext,
  type Effect,
  lazy,
  type ResolvedRequest,
  type ResolvedWrite,
  readArguments,
  type Tool,
} from "@connecta/kit/host";
import { refuseMarkers, unreadableError } from "@connecta/kit/protocol";
import { enforceable } from "./catalog/enforceable.ts";
import type { Listed } from "./catalog/listing.ts";
import type { Server } from "./connector.ts";
import type { RpcError } from "./lines/line.ts";
import { headersFor } from "./lines/param-headers.ts";
import type { Answer, Peer, Question } from "./peer.ts";
import type { Withholder } from "./withholder.ts";

const MAX_ERROR_CHARS = 4000;
const MAX_ROUNDS = 5;
const INVALID_PARAMS = -32602;
/** Errors that a server gives before it runs anything: an unreadable request, method, header or revision. */
const NEVER_RAN = [-32700, -32600, -32601, -32020, -32022];

export interface ToolParts {
  server: Server;
  withholder: Withholder;
  peerFor(context: CallContext): Peer;
}

/** What a server answered, with secrets withheld. */
type Outcome = { result: JsonObject; error?: undefined } | { error: RpcError };

function outcomeOf(
  { server, withholder }: ToolParts,
  { result, error, scrub }: Answer,
  effect: Effect,
): Outcome {
  try {
    if (error === undefined) return { result: withholder.result(result, scrub) };
    return {
      error: { code: error.code, message: shorten(withholder.text(scrub)(error.message), MAX_ERROR_CHARS) },
    };
  } catch (thrown) {
    if (thrown instanceof RangeError)
      throw unreadableError(server.title, effect, "sent a reply nested too deeply to read");
    throw thrown;
  }
}

const wantsInput = ({ result }: Answer): boolean => result?.resultType === "input_required";

/** A tool's error in the server's words. They are not read for a cause. */
function wordsOf({ content, structuredContent }: JsonObject): string {
  const texts = (Array.isArray(content) ? content : []).flatMap((block) => textAt(block, "text") ?? []);
  const structured = structuredContent === undefined ? [] : [JSON.stringify(structuredContent)];
  return shorten([...new Set([...texts, ...structured])].join("\n"), MAX_ERROR_CHARS) || "it gave no reason";
}

function resultOf(address: string, outcome: Outcome): JsonObject {
  if (outcome.error !== undefined) {
    const { code, message } = outcome.error;
    throw new ConnectaError(
      code === INVALID_PARAMS ? "invalid_args" : "connector_call_failed",
      sentence(`${address} answered with MCP error ${code}: ${message}`),
      { toolError: true },
    );
  }
  if (outcome.result.isError !== true) return outcome.result;
  const message = sentence(`${address} reported an error: ${wordsOf(outcome.result)}`);
  throw new ConnectaError("connector_call_failed", message, { toolError: true });
}

/** A listed tool, on the gateway's road. Whose session it uses is decided by each call's context. */
export function toolOf(parts: ToolParts, listed: Listed, effect: Effect): Tool {
  const { server, withholder, peerFor } = parts;
  const { name, definition, paramHeaders } = listed;
  const address = `${server.id}.${name}`;
  const path = `/${name}`;
  const schema = lazy(() => enforceable(definition.inputSchema));
  const needsInput = "asked for input in the middle of the call, which Connecta cannot give";

  function prepare(given: unknown, as: Effect, context: CallContext): [Question, ResolvedRequest] {
    const args = readArguments(given, schema());
    const request = {
      tool: name,
      operation: { key: `CALL ${path}`, effect },
      method: "CALL",
      path,
      query: {},
      body: args,
    };
    if (!context.grants(request))
      throw new ConnectaError("unknown_address", `${address} is not available to you.`);
    const headers = paramHeaders.size === 0 ? undefined : headersFor(paramHeaders, args);
    const question = { method: "tools/call", params: { name, arguments: args }, paramHeaders: headers };
    return [
      question,
      as === effect ? request : { ...request, operation: { ...request.operation, effect: as } },
    ];
  }

  async function read(given: unknown, context: CallContext): Promise<unknown> {
    const [question] = prepare(given, "read", context);
    const peer = peerFor(context);
    let answer = await peer.read(question, context);
    for (let round = 1; wantsInput(answer); round++) {
      // A 2026 server may hand back its state alone, to be called again with it.
      const { requestState, inputRequests } = answer.result as JsonObject;
      const asks = isObject(inputRequests) && Object.keys(inputRequests).length > 0;
      if (asks || round === MAX_ROUNDS) throw unreadableError(address, "read", needsInput);
      answer = await peer.read({ ...question, params: { ...question.params, requestState } }, context);
    }
    return resultOf(address, outcomeOf(parts, answer, "read"));
  }

  async function write(given: unknown, context: CallContext): Promise<unknown> {
    const [question, request] = prepare(given, "write", context);
    refuseMarkers(request.body, "args", false);
    const { scrub, send } = await peerFor(context).prepareWrite(question, context);
    const resolved: ResolvedWrite = {
      ...request,
      origin: server.url === undefined ? "" : new URL(server.url).origin,
      canonical: canonicalJson([name, request.body]),
      setsState: false,
      display: () => ({ body: withholder.display(request.body, scrub) }),
      settlingRead: () => undefined,
    };
    const reply = await context.write(resolved, async (attempt) => {
      const answer = await send(attempt);
      if (wantsInput(answer)) throw unreadableError(address, "write", needsInput);
      const outcome = outcomeOf(parts, answer, "write");
      const { error } = outcome;
      if (error !== undefined && NEVER_RAN.includes(error.code)) resultOf(address, outcome);
      if (error !== undefined && error.code !== INVALID_PARAMS)
        throw unreadableError(address, "write", `failed with MCP error ${error.code}: ${error.message}`);
      // A tool's error is kept as its answer, since it does not show that nothing happened. Nor does "invalid
      // params", which SDKs also give for a result that fails its schema. So a retry is replayed, not sent.
      return { status: 200, data: outcome };
    });
    return resultOf(address, reply.data as Outcome);
  }

  return {
    name,
    description: textAt(definition, "description") ?? textAt(definition, "title") ?? "",
    effect,
    destructive: effect === "write",
    get inputSchema() {
      return schema();
    },
    outputSchema: { type: "object" },
    published: definition,
    call: effect === "read" ? read : write,
    callAsWrite: write,
  };
}

/** Stands in for a tool that waits for the operator. Nothing of its new definition shows. */
export function heldTool({ id }: Server, name: string, effect: Effect): Tool {
  const call = async (): Promise<never> => {
    throw new ConnectaError(
      "connector_call_failed",
      `${id}.${name} is held, because the server has added or changed it. Nothing was sent. Ask the operator to review it with "connecta tools review ${id}".`,
    );
  };
  const open = { type: "object" } as const;
  const description = "Held until the operator accepts its definition.";
  return {
    name,
    description,
    effect,
    destructive: effect === "write",
    inputSchema: open,
    outputSchema: open,
    call,
    callAsWrite: call,
  };
}
