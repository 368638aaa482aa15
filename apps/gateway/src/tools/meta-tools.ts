import { ConnectaError, type JsonObject } from "@connecta/kit";
import { readArguments } from "@connecta/kit/host";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { type Answer, type Call, takeRoad } from "../road.ts";
import { authorizeConnector } from "./authorize.ts";
import { META_TOOLS, type MetaToolName } from "./definitions.ts";
import { type SearchArguments, searchTools } from "./search.ts";
import { skills } from "./skills.ts";

export type Circumstances = Pick<Call, "signal" | "canElicit">;

export interface ToolResult {
  content: [{ type: "text"; text: string }];
  isError?: true;
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  for (const key in value) if (isDeeperThan((value as JsonObject)[key], levels - 1)) return true;
  return false;
}

function argumentsOf(gateway: Gateway, name: MetaToolName, given: unknown): JsonObject {
  const args = readArguments(given, META_TOOLS[name].inputSchema);
  const { requestDepth } = gateway.settings.limits;
  if (isDeeperThan(args, requestDepth)) {
    throw new ConnectaError(
      "limit_exceeded",
      `The arguments are nested more than ${requestDepth} levels deep (limits.requestDepth).`,
    );
  }
  return args;
}

function runOffline(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  args: JsonObject,
): Promise<unknown> {
  if (name === "search_tools") return searchTools(gateway, caller, args as unknown as SearchArguments);
  if (name === "authorize_connector") return authorizeConnector(gateway, caller, args.connector as string);
  if (name === "skills") return skills(gateway, caller, args.name as string | undefined);
  return gateway.results.read(caller.name, args as { id: string });
}

/** Runs one of the gateway's own tools. It never rejects. */
export async function runMetaTool(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  given: unknown,
  circumstances: Circumstances = {},
): Promise<Answer> {
  const startedAt = Date.now();
  let answer: Answer;
  try {
    const args = argumentsOf(gateway, name, given);
    if (name === "call_tool" || name === "call_destructive_tool") {
      // Some hosts fill every optional string with "".
      const [reason, key, repeatOf] = [args.reason, args.key, args.repeatOf].map(
        (text) => (text as string | undefined) || undefined,
      );
      const mayWrite = name === "call_destructive_tool";
      return await takeRoad(gateway, caller, {
        address: args.address as string,
        args: args.args,
        reason,
        key,
        repeatOf,
        mayWrite,
        ...circumstances,
      });
    }
    answer = { data: await runOffline(gateway, caller, name, args) };
  } catch (error) {
    answer = { error: gateway.explain(error, name).toJSON() };
  }
  gateway.activity.record(caller.name, name, answer.error?.code ?? "ok", startedAt);
  return answer;
}

/** An answer as MCP content: compact JSON, once. A large one is set aside behind get_result. */
export async function toToolResult(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  answer: Answer,
): Promise<ToolResult> {
  if (answer.error !== undefined)
    return { content: [{ type: "text", text: JSON.stringify(answer) }], isError: true };
  // The data is printed once, whether it is returned or kept.
  const { data, ...rest } = answer;
  const json = JSON.stringify(data ?? null);
  const text = `{"data":${json}${JSON.stringify({ data: 0, ...rest }).slice('{"data":0'.length)}`;
  if (name === "get_result" || gateway.results.fits(text)) return { content: [{ type: "text", text }] };
  return {
    content: [
      { type: "text", text: JSON.stringify(await gateway.results.setAside(caller.name, answer, json)) },
    ],
  };
}
