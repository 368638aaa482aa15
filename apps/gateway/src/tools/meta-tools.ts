import { ConnectaError, invalidArgs, type JsonObject } from "@connecta/kit";
import { readArguments } from "@connecta/kit/host";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { type Answer, type Call, takeRoad } from "../road.ts";
import { isTracing, type TraceCarrier, traced } from "../telemetry/telemetry.ts";
import { authorizeConnector } from "./authorize.ts";
import { META_TOOLS, type MetaToolName } from "./definitions.ts";
import { type SearchArguments, searchTools } from "./search.ts";
import { skills } from "./skills.ts";

export interface Circumstances extends Pick<Call, "signal" | "canElicit"> {
  traceCarrier?: TraceCarrier;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  for (const key in value) if (isDeeperThan((value as JsonObject)[key], levels - 1)) return true;
  return false;
}

function argumentsOf(gateway: Gateway, name: MetaToolName, given: unknown): JsonObject {
  const { requestDepth } = gateway.settings.limits;
  try {
    const args = readArguments(given, META_TOOLS[name].inputSchema);
    if (!isDeeperThan(args, requestDepth)) return args;
  } catch (error) {
    // Depth can hide in JSON text, where it shows only as the stack running out.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ConnectaError(
    "limit_exceeded",
    `The arguments are nested more than ${requestDepth} levels deep (limits.requestDepth).`,
  );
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

/** Some hosts fill every optional string with "". */
const stated = (text: unknown): string | undefined => (text as string | undefined) || undefined;

async function runWrite(
  gateway: Gateway,
  caller: Caller,
  args: JsonObject,
  { signal, canElicit }: Circumstances,
): Promise<Answer> {
  const [address, plan, key] = [stated(args.address), stated(args.plan), stated(args.key)];
  const options = { reason: stated(args.reason), repeatOf: stated(args.repeatOf), signal, canElicit };
  if (address !== undefined && plan === undefined) {
    return takeRoad(gateway, caller, { address, args: args.args, key, mayWrite: true, ...options });
  }
  if (plan === undefined || (address ?? key) !== undefined || Object.keys(args.args ?? {}).length > 0) {
    throw invalidArgs("Give either an address with its args, or a plan's id with no address, args or key.");
  }
  return (await import("../plans/run-plan.ts")).runPlan(gateway, caller, { plan, ...options });
}

async function runProgram(
  gateway: Gateway,
  caller: Caller,
  code: string,
  signal?: AbortSignal,
): Promise<Answer> {
  const { executeCode } = await import("../programs/execute-code.ts");
  return executeCode(
    gateway,
    caller,
    code,
    (name, args, own) => runMetaTool(gateway, caller, name, args, { signal: own }),
    signal,
  );
}

/** Runs one of the gateway's own tools. It never rejects. */
export function runMetaTool(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  given: unknown,
  circumstances: Circumstances = {},
): Promise<Answer> {
  return isTracing()
    ? traced(caller, name, circumstances.traceCarrier, (within) =>
        run(gateway, within, name, given, circumstances),
      )
    : run(gateway, caller, name, given, circumstances);
}

async function run(
  gateway: Gateway,
  caller: Caller,
  name: MetaToolName,
  given: unknown,
  circumstances: Circumstances,
): Promise<Answer> {
  const startedAt = Date.now();
  let answer: Answer;
  try {
    const args = argumentsOf(gateway, name, given);
    // The road records its own calls.
    if (name === "call_destructive_tool") return await runWrite(gateway, caller, args, circumstances);
    if (name === "call_tool") {
      return await takeRoad(gateway, caller, {
        address: args.address as string,
        args: args.args,
        mayWrite: false,
        signal: circumstances.signal,
      });
    }
    answer =
      name === "execute_code"
        ? await runProgram(gateway, caller, args.code as string, circumstances.signal)
        : { data: await runOffline(gateway, caller, name, args) };
  } catch (error) {
    answer = { error: gateway.explain(error, name).toJSON() };
  }
  gateway.record(caller, { address: name, outcome: answer.error?.code ?? "ok", startedAt });
  return answer;
}
