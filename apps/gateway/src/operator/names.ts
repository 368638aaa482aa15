import { invalidArgs } from "@connecta/kit";
import { poolProblem } from "../access/identities.ts";
import { callerName } from "../settings.ts";

export function checkName(name: string): void {
  const problem = callerName.safeParse(name).error?.issues[0]?.message;
  if (problem !== undefined) throw invalidArgs(`The name ${problem}.`);
}

export function checkPool(pool: string | undefined, pools: Record<string, unknown> | undefined): void {
  const problem = poolProblem(pool, pools);
  if (problem !== undefined) throw invalidArgs(`The pool ${problem}`);
}
