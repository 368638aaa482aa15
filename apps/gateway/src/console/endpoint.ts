import type { Api, ToolReply } from "@connecta/console/api";
import { invalidArgs } from "@connecta/kit";
import { checkOptions } from "@connecta/kit/host";
import * as z from "zod";
import type { Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import type { Incoming } from "../http/exchange.ts";
import type { Desk } from "../operator/desk.ts";
import type { OperatorSession } from "../store/operator-store.ts";
import { toToolResult } from "../tools/content.ts";
import { runMetaTool } from "../tools/meta-tools.ts";

/** One request by an operator who is signed in. */
export interface Visit extends Desk {
  gateway: Gateway;
  session: OperatorSession;
  incoming: Incoming;
}

export interface Endpoint<Input, Output> {
  input: z.ZodType<Input>;
  run(visit: Visit, input: Input): Promise<Output extends undefined ? unknown : Output>;
}

/** The endpoints whose names start in one of these ways. The compiler holds them to what the page expects. */
export type Endpoints<Start extends string> = {
  [Name in keyof Api as Name extends `${Start}${string}` ? Name : never]: Endpoint<
    Api[Name]["input"],
    Api[Name]["output"]
  >;
};

export const NOTHING = z.strictObject({});
export const word = z.string().min(1).max(300);
export const BY_ID = z.strictObject({ id: word });

export function readInput<Input>(schema: z.ZodType<Input>, text: string): Input {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    throw invalidArgs("The request's body is not JSON.");
  }
  const { value, problems } = checkOptions(schema, given);
  if (value !== undefined) return value;
  throw invalidArgs(
    problems.map(({ path, message }) => `${path.join(".") || "The body"} ${message}.`).join(" "),
  );
}

/** The operator as a caller, with one pool's grants or with every connector. No token's name has a colon. */
export function callerOf({ gateway, operator }: Visit, pool?: string): Caller {
  const { pools } = gateway.settings;
  const known = pool === undefined || (pools === undefined ? pool === "*" : Object.hasOwn(pools, pool));
  if (!known) throw invalidArgs("There is no such pool. Load the page again.");
  return gateway.callers.local(`console:${operator}`, pool);
}

/** Takes the same road as an agent, by the tools that cannot write. */
export async function useTool(
  { gateway, incoming }: Visit,
  caller: Caller,
  name: "search_tools" | "call_tool",
  args: object,
): Promise<ToolReply> {
  const answer = await runMetaTool(gateway, caller, name, args, { signal: incoming.signal });
  const { content, isError = false } = await toToolResult(gateway, caller, name, answer);
  return { text: content[0].text, isError };
}
