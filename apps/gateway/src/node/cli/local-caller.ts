import { createSender } from "@connecta/kit/node";
import { poolProblem } from "../../access/identities.ts";
import type { Caller } from "../../access/pool.ts";
import type { Gateway } from "../../gateway.ts";
import { ConfigFile } from "../config/config-file.ts";
import { openGateway } from "../config/load.ts";
import { takeCallbacksOnLoopback } from "../http/loopback-callbacks.ts";
import { DEFAULT_PORT } from "../listen.ts";
import { type Invocation, operatorName, UsageError } from "./command.ts";

type Work<T> = (gateway: Gateway, caller: Caller) => Promise<T>;

/** Runs a command as a caller on this machine. */
export async function asLocalCaller<T>(
  { flags }: Invocation,
  { name, needsPool }: { name: string; needsPool: boolean },
  work: Work<T>,
): Promise<T> {
  const { gateway, listen } = await openGateway(new ConfigFile(flags.config));
  const stopCallbacks = takeCallbacksOnLoopback(gateway, listen.port ?? DEFAULT_PORT);
  try {
    const problem =
      flags.pool === undefined && !needsPool ? undefined : poolProblem(flags.pool, gateway.settings.pools);
    if (problem !== undefined) throw new UsageError(`--pool ${problem}`);
    gateway.sender = createSender({ proxy: listen.proxy });
    // No token can have a name with a colon, so these never share a token's results.
    return await work(gateway, gateway.callers.local(`local:${name}`, flags.pool));
  } finally {
    await stopCallbacks();
    await gateway.close();
  }
}

/** Only the operator's own commands may go without a pool. */
export function asOperator<T>(invocation: Invocation, work: Work<T>): Promise<T> {
  return asLocalCaller(invocation, { name: operatorName(), needsPool: false }, work);
}
