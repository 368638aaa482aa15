import { isObject, valueAt } from "@connecta/kit";
import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpHttpHandler,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Tool,
} from "@modelcontextprotocol/server";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import type { ApprovalRecord } from "../store/ledger-store.ts";
import { carrierOf } from "../telemetry/telemetry.ts";
import { toToolResult } from "../tools/content.ts";
import { instructionsFor, isMetaTool, metaToolsFor, SERVER_INFO } from "../tools/definitions.ts";
import { asMetaCall, directTools, inDirectTerms } from "../tools/direct.ts";
import { runMetaTool } from "../tools/meta-tools.ts";
import { describeRequest } from "../writes/describe.ts";

const QUESTION = "approval";
/** A dialog that must be scrolled for pages is no real check, so a larger request goes to an operator. */
const MAX_QUESTION_LENGTH = 16_000;

function canElicit(server: Server, context: ServerContext): boolean {
  // A 2026 client states its capabilities on each request; a 2025 one only on a connection that lasts, such as stdio.
  const envelope = context.mcpReq.envelope as Record<string, unknown> | undefined;
  const elicitation = valueAt(
    envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities(),
    "elicitation",
  );
  return isObject(elicitation) && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Only a caller's own `elicit` approval can be decided from its client. An operator's never can. */
async function elicitable(
  gateway: Gateway,
  caller: Caller,
  id: unknown,
): Promise<ApprovalRecord | undefined> {
  const approval = typeof id === "string" ? await gateway.store.getApproval(id) : undefined;
  return approval?.mode === "elicit" && approval.caller === caller.name && approval.state === "waiting"
    ? approval
    : undefined;
}

/** Records the person's answer, if this request brings one. Returns the approval that it was about. */
async function takeAnswer(
  gateway: Gateway,
  caller: Caller,
  context: ServerContext,
): Promise<string | undefined> {
  const answer = inputResponse(context.mcpReq.inputResponses, QUESTION);
  const approval =
    answer.kind === "elicit" ? await elicitable(gateway, caller, context.mcpReq.requestState()) : undefined;
  if (approval === undefined || answer.kind !== "elicit") return undefined;
  if (answer.action !== "cancel") {
    const approved = answer.action === "accept" && answer.content?.approve === true;
    await gateway.store.decideApproval(
      approval.id,
      approved ? "approved" : "denied",
      `the person at ${caller.name}'s client`,
    );
  }
  return approval.id;
}

async function question(
  gateway: Gateway,
  approval: ApprovalRecord,
): Promise<InputRequiredResult | undefined> {
  const request = await gateway.ledger.payloads.openRequest(approval);
  const opening =
    approval.twinId === undefined
      ? "An agent wants to send this:"
      : `An agent wants to send this write AGAIN (first sent as ${approval.twinId}):`;
  const message = [opening, ...(request ? describeRequest(request) : [])].join("\n");
  if (message.length > MAX_QUESTION_LENGTH) return undefined;
  const requestedSchema = {
    type: "object" as const,
    properties: { approve: { type: "boolean" as const, title: "Send it" } },
    required: ["approve"],
  };
  return inputRequired({
    requestState: approval.id,
    inputRequests: { [QUESTION]: inputRequired.elicit({ message, requestedSchema }) },
  });
}

/** The official SDK's server for one caller, for either protocol era and any transport. */
export function createServer(gateway: Gateway, caller: Caller): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {} },
    instructions: instructionsFor(caller.pool),
  });
  const { pool } = caller;
  const direct = pool.settings.surface === "direct";
  server.setRequestHandler("tools/list", async () => ({
    tools: [...(direct ? await directTools(gateway, caller) : []), ...metaToolsFor(pool)] as Tool[],
  }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const call = isMetaTool(params.name)
      ? { name: params.name, args: params.arguments }
      : direct && (await asMetaCall(gateway, caller, params.name, params.arguments));
    if (!call) {
      const hint = direct ? "List the tools again." : "An address goes in call_tool's arguments.";
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no such tool. ${hint}`);
    }
    const { name, args } = call;
    const eliciting = canElicit(server, context);
    const answered = eliciting ? await takeAnswer(gateway, caller, context) : undefined;
    const answer = await runMetaTool(gateway, caller, name, args, {
      signal: context.mcpReq.signal,
      canElicit: eliciting,
      traceCarrier: carrierOf(context.mcpReq._meta, (header) => context.http?.req?.headers.get(header)),
    });
    const waiting = eliciting ? await elicitable(gateway, caller, answer.error?.approval?.id) : undefined;
    const asking = waiting && waiting.id !== answered ? await question(gateway, waiting) : undefined;
    if (asking !== undefined) return asking;
    // The person dismissed the question, or could not be asked: it is now an operator's.
    if (waiting !== undefined) gateway.announce(waiting);
    if (direct && answer.error) answer.error.message = inDirectTerms(answer.error.message);
    return { ...(await toToolResult(gateway, caller, name, answer)) };
  });
  return server;
}

export interface SdkEndpoint extends Pick<McpHttpHandler, "close"> {
  serve(request: Request, caller: Caller, parsedBody: unknown): Promise<Response>;
}

/** Streamable HTTP with no session state. */
export function createEndpoint(gateway: Gateway): SdkEndpoint {
  const handler = createMcpHandler(({ authInfo }) =>
    createServer(gateway, authInfo?.extra?.caller as Caller),
  );
  return {
    serve: (request, caller, parsedBody) =>
      handler.fetch(request, {
        parsedBody,
        authInfo: { token: "", clientId: caller.name, scopes: [], extra: { caller } },
      }),
    close: handler.close,
  };
}
