import { ConnectaError, invalidArgs, isObject, type JsonObject, shorten } from "@connecta/kit";
import type { ErrorBody } from "@connecta/kit/host";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { Draft } from "../plans/draft.ts";
import type { Answer } from "../road.ts";
import type { MetaToolName } from "../tools/definitions.ts";
import { type Limit, MAX_MESSAGE_LENGTH, type ProgramLimits, type ProgramOutcome } from "./executor.ts";

type RunTool = (name: MetaToolName, args: unknown, signal: AbortSignal) => Promise<Answer>;

function limitMessage(limit: Limit, { cpuMs, memoryBytes, calls }: ProgramLimits): string {
  return {
    cpu: `The program used up its ${cpuMs} ms of CPU (limits.programCpuMs). Look for a loop that does not end.`,
    memory: `The program ran out of its ${memoryBytes} bytes of memory (limits.programBytes). Use fields, and keep less of each page.`,
    calls: `The program passed its ${calls} calls (limits.programCalls). Use filters and larger pages, or split the job.`,
    logs: "The program printed far more logs than can be returned. Return the values that you need instead.",
    size: `The program sent or returned more than ${MAX_MESSAGE_LENGTH} characters at once. Return a summary.`,
  }[limit];
}

function adviceFor(message: string): string {
  if (
    /'(?:fetch|require|process|setTimeout|URL|Intl|Buffer|TextEncoder)' is not defined|\bimport\b|load module|expecting '\('/.test(
      message,
    )
  ) {
    return " A program has only plain JavaScript, console.log and connecta: no imports, network, files or timers.";
  }
  return /of undefined|of null|not iterable|not a function/.test(message)
    ? " A call resolves to { data: reply }, and pages yields each reply. With a path, a reply is { status, data, page }, and its data is the vendor's whole body. console.log shows a value."
    : "";
}

function errorOf(
  outcome: Exclude<ProgramOutcome, { kind: "returned" }>,
  failures: Map<number, ErrorBody>,
  limits: ProgramLimits,
): ConnectaError {
  if (outcome.kind === "limit")
    return new ConnectaError("limit_exceeded", limitMessage(outcome.limit, limits));
  if (outcome.kind === "stalled")
    return new ConnectaError(
      "program_failed",
      "The program awaits a promise that nothing can settle. There are no timers; await only connecta's calls.",
    );
  if (outcome.kind === "aborted")
    return new ConnectaError(
      "limit_exceeded",
      "The program did not finish in time (limits.answerMs). Make calls together with Promise.all, or split the job.",
    );
  const where = outcome.line === undefined ? "" : `Line ${outcome.line}: `;
  // Only a failure that the gateway itself gave the program keeps its code.
  const failure = outcome.request === undefined ? undefined : failures.get(outcome.request);
  if (failure !== undefined) return new ConnectaError(failure.code, where + failure.message, failure);
  return new ConnectaError(
    "program_failed",
    `${where}${shorten(outcome.message, 1000).replace(/\.?$/, ".")}${adviceFor(outcome.message)}`,
  );
}

/** A search hit, or an address with a hatch's method and path, is described by its connector's details tool. */
function describing(target: unknown, given: unknown): [MetaToolName, JsonObject] {
  const [address, args] = isObject(target) ? [target.address, target.args] : [target, given];
  const details =
    typeof address === "string" ? address.replace(/_api_(?:read|write|upload)$/, "_api_details") : address;
  if (!isObject(args) || args.path === undefined || details === address) return ["skills", { name: address }];
  return [
    "call_tool",
    {
      address: details,
      args: { method: args.method, path: args.path, parameter: args.parameter, cursor: args.cursor },
    },
  ];
}

/** Runs a program with the caller's grants. Its reads take the road like any others, and its writes are only staged. */
export async function executeCode(
  gateway: Gateway,
  caller: Caller,
  code: string,
  runTool: RunTool,
  callerLeft?: AbortSignal,
): Promise<Answer> {
  const { programBytes, programCpuMs, programCalls, answerMs, requestBytes } = gateway.settings.limits;
  const limits = { memoryBytes: programBytes, cpuMs: programCpuMs, calls: programCalls };
  caller.pool.countCall();
  const executor = await gateway.executor();
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const draft = new Draft(gateway, caller);
  const failures = new Map<number, ErrorBody>();
  let requests = 0;
  let heldLength = 0;
  const run = (name: MetaToolName, args: unknown): Promise<Answer> => runTool(name, args, ending.signal);

  async function serve({ kind, target, args, problem }: JsonObject): Promise<Answer> {
    if (typeof problem === "string") throw invalidArgs(`${shorten(problem, 300)}.`);
    if (kind === "search")
      return run(
        "search_tools",
        isObject(target) ? target : { ...(isObject(args) ? args : {}), query: target },
      );
    if (kind === "describe") return run(...describing(target, args));
    if (typeof target !== "string")
      throw invalidArgs(`connecta.${kind} takes an address and its args, as search gives them.`);
    if (kind === "stage") return { data: await draft.stage(target, args) };
    const answer = await run("call_tool", { address: target, args });
    if (answer.error?.code !== "write_route_required") return answer;
    throw new ConnectaError(
      "write_route_required",
      "A program cannot write. Use connecta.stage with the write tool's address, then run the plan with call_destructive_tool.",
    );
  }

  /** The sandbox's memory limit does not cover what the host holds for it. */
  async function admit(request: JsonObject): Promise<Answer> {
    if (heldLength <= requestBytes) return serve(request);
    throw new ConnectaError(
      "limit_exceeded",
      `The arguments of a program's calls under way may take ${requestBytes} bytes in all (limits.requestBytes). Await some first.`,
    );
  }

  async function answer(json: string): Promise<string> {
    const position = requests++;
    heldLength += json.length;
    let request: JsonObject | undefined;
    let reply: Answer;
    try {
      request = JSON.parse(json) as JsonObject;
      reply = await admit(request);
    } catch (error) {
      if (request?.kind === "stage") draft.noteFailure(error);
      reply = { error: gateway.explain(error, "execute_code").toJSON() };
    }
    heldLength -= json.length;
    if (reply.error !== undefined) failures.set(position, reply.error);
    return JSON.stringify(reply);
  }

  const timer = setTimeout(end, answerMs);
  callerLeft?.addEventListener("abort", end);
  try {
    const outcome = await executor.run(code, limits, { caller: caller.name, answer, signal: ending.signal });
    const logs = outcome.logs.length > 0 ? outcome.logs : undefined;
    if (outcome.kind !== "returned")
      return { error: errorOf(outcome, failures, limits).toJSON(), data: logs && { logs } };
    const plan = await draft.keep();
    return { data: { result: outcome.json === undefined ? null : JSON.parse(outcome.json), logs, plan } };
  } finally {
    clearTimeout(timer);
    callerLeft?.removeEventListener("abort", end);
    end();
  }
}
