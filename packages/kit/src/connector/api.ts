import * as z from "zod";
import { ConnectaError } from "../errors.ts";
import type { Contract, Method } from "../operations/format.ts";
import type { Operation } from "../operations/operation-index.ts";
import { type Effect, effectOf } from "../operations/review.ts";
import { leavesOf } from "../safety/private-inputs.ts";
import { chainScrubs, type Scrub, scrubber } from "../safety/scrub.ts";
import { SecretMap } from "../safety/secret-map.ts";
import { withhold } from "../safety/withhold.ts";
import { searchTools } from "../search/tool-search.ts";
import { type JsonObject, parseJson, stringifyJson } from "../values/json.ts";
import { sentence, shorten } from "../values/text.ts";
import { type Auth, bearerAuth, headerAuth } from "../vendor/auth.ts";
import { Client } from "../vendor/client.ts";
import { unreadableError } from "../vendor/failure.ts";
import { Origins } from "../vendor/origins.ts";
import { type Reply, toRequest } from "../vendor/request.ts";
import { Wire } from "../vendor/wire.ts";
import { bindTool, type ToolCall } from "./bind-tool.ts";
import type { Connection, Connector, Tool } from "./connector.ts";
import { writeGuide } from "./guide.ts";
import { makeConnector } from "./make-connector.ts";
import type { NamedTool, ToolHelpers } from "./named-tool.ts";
import { commonOptions, parseOptions, secretText } from "./options.ts";
import { wholeCall } from "./whole-call.ts";

export interface ApiRequest {
  method: Method;
  /** Under `baseUrl`. Write values as `{placeholders}` and pass them in `params`, which encodes them. */
  path: string;
  params?: Record<string, string | number>;
  query?: JsonObject;
  /** Sent as JSON. */
  body?: unknown;
  /** For a POST that only reads, or a GET that writes. */
  effect?: Effect;
}

export interface ApiContext extends ToolHelpers {
  request(request: ApiRequest): Promise<Reply>;
}

const apiOptions = z.strictObject({
  ...commonOptions,
  credential: secretText.optional(),
  /** The header that carries the credential. Default: Authorization, as a bearer token. */
  credentialHeader: z
    .string()
    .regex(/^[\w-]+$/)
    .optional(),
  /** Keys whose values are withheld wherever they occur. */
  withhold: z.array(z.string()).optional(),
  tools: z
    .array(z.custom<NamedTool<ApiContext>>((tool) => typeof (tool as NamedTool)?.run === "function"))
    .min(1),
});

export type ApiOptions = z.input<typeof apiOptions>;
type Settings = z.output<typeof apiOptions>;

const OPEN: Contract = {
  query: { type: "object" },
  body: { "application/json": {} },
  reply: { "application/json": {}, "text/plain": {}, "text/csv": {} },
  emptyReply: true,
};

function authOf({ credential, credentialHeader }: Settings): Auth | undefined {
  if (credential === undefined) return credentialHeader === undefined ? headerAuth({}, []) : undefined;
  if (credentialHeader === undefined) return bearerAuth(credential);
  return headerAuth({ [credentialHeader.toLowerCase()]: credential }, [credential]);
}

function clientOf(id: string, options: Settings, baseUrl: string): Client {
  const vendor = {
    name: options.title ?? id,
    baseUrl,
    auth: authOf(options),
    secrets: { anywhere: options.withhold },
  };
  const origins = new Origins(baseUrl, [], undefined);
  const source = { schemas: {}, slashParams: {}, contractOf: () => OPEN };
  return new Client(vendor, source, origins, new Wire(id, vendor, origins, options.timeoutMs));
}

function requester(
  client: Client | undefined,
  tool: NamedTool<ApiContext>,
  call: ToolCall,
): ApiContext["request"] {
  const refuse = (reason: string): ConnectaError =>
    new ConnectaError("connector_call_failed", `${tool.name} ${reason}. Nothing was sent.`);
  return async ({ method, path, effect = effectOf(method), ...parts }) => {
    if (client === undefined) throw refuse("made a request, but its connector has no baseUrl");
    if (effect === "write" && tool.effect === "read") throw refuse("is a read, and tried to write");
    if (!/^\/(?!\/)[\w\-./{}:@~,=+]*$/.test(path) || /\/\.\.?(?:\/|$)/.test(path)) {
      throw refuse("used a path that is not plain; values belong in params and query");
    }
    const operation: Operation = {
      key: `${method} ${path}`,
      route: { method, path, id: tool.name },
      effect,
      setsState: false,
    };
    const lookup = (): never => {
      throw refuse("has no operations to look up");
    };
    const { context, privateValues } = call;
    const errand = {
      operation,
      request: toRequest(operation, parts),
      context,
      by: { tool: tool.name, lookup },
      privateValues,
    };
    client.validate(errand);
    return client.perform(errand);
  };
}

function toolOf(
  id: string,
  options: Settings,
  client: Client | undefined,
  tool: NamedTool<ApiContext>,
): Tool {
  const place = new SecretMap({ anywhere: options.withhold }, {}).placeOf([]);
  let held: { secrets: readonly string[]; scrub: Scrub } | undefined;

  async function run(call: ToolCall): Promise<unknown> {
    const { args, context, helpers, privateValues } = call;
    if (held?.secrets !== context.secrets)
      held = {
        secrets: context.secrets,
        scrub: scrubber([...context.secrets, ...leavesOf(options.credential)]),
      };
    const scrub =
      privateValues.length === 0 ? held.scrub : chainScrubs(held.scrub, scrubber(leavesOf(privateValues)));
    const perform = async (): Promise<unknown> => {
      try {
        const result = await tool.run(args as never, { ...helpers, request: requester(client, tool, call) });
        // The handler's own objects are not ours to change, so withholding works on a copy.
        return withhold(parseJson(stringifyJson(result ?? {})), place, scrub);
      } catch (error) {
        if (ConnectaError.is(error)) throw new ConnectaError(error.code, scrub(error.message), error);
        // Only the scrubbed message goes on: a library's error can carry the whole request.
        const cause = sentence(shorten(scrub(error instanceof Error ? error.message : String(error)), 700));
        throw tool.effect === "read"
          ? new ConnectaError("connector_call_failed", `${tool.name} failed: ${cause}`)
          : unreadableError(tool.name, "write", `failed: ${cause.replace(/\.$/, "")}`);
      }
    };
    if (tool.effect === "read" || client !== undefined) return perform();

    // With no requests to tell apart, the whole handler is the write.
    const write = wholeCall(tool.name, args, { privateValues, secrets: context.secrets, place });
    if (!context.grants(write))
      throw new ConnectaError("unknown_address", `${id}.${tool.name} is not available to you.`);
    return (await context.write(write, async () => ({ status: 200, data: await perform() }))).data;
  }

  return bindTool(tool, { scope: id, run });
}

/**
 * A hand-written connector. With a `baseUrl`, each write that a tool requests is sent once. Without one,
 * a write tool's whole handler runs once, and any error but a ConnectaError leaves its outcome unknown.
 */
export function api(id: string, given: ApiOptions): Connector {
  const options = parseOptions(id, apiOptions, given);
  const client = options.baseUrl === undefined ? undefined : clientOf(id, options, options.baseUrl);
  const offered = options.tools.filter(({ effect }) => effect === "read" || !options.readOnly);
  const tools = offered.map((tool) => toolOf(id, options, client, tool));
  for (const [position, tool] of tools.entries()) {
    if (!/^[a-z][a-z0-9_]{0,63}$/.test(tool.name))
      throw new Error(`Connector "${id}": "${tool.name}" is not a snake_case name of at most 64 characters.`);
    if (tools.findIndex(({ name }) => name === tool.name) !== position)
      throw new Error(`Connector "${id}" has two tools named ${tool.name}.`);
    try {
      void [tool.inputSchema, tool.outputSchema];
    } catch (error) {
      throw new Error(
        `Connector "${id}": a schema of ${tool.name} cannot be enforced on JSON: ${(error as Error).message}`,
      );
    }
  }
  const title = options.title ?? id;
  const connection: Connection = {
    tools,
    operations: [],
    search: searchTools(tools),
    guide: (context) => writeGuide({ title, options, notes: [], tools, operations: [] }, context),
  };
  const identity = {
    provider: "api",
    title,
    summary: shorten(options.purpose, 120),
    secrets: leavesOf(options.credential),
  };
  return makeConnector(id, options, identity, async () => connection);
}
