import { ConnectaError, invalidArgs, shorten } from "@connecta/kit";
import type { UnacceptedTool } from "@connecta/kit/host";
import { accessTo } from "../access/access-to.ts";
import type { Access } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { record } from "./desk.ts";

/** Whose account a server is asked with matters where each caller has its own. */
export interface Asking {
  operator: string;
  connector: string;
  caller?: string;
}

async function ask(gateway: Gateway, asking: Asking): Promise<{ access: Access; tools: UnacceptedTool[] }> {
  const caller = gateway.callers.local(asking.caller ?? asking.operator);
  const access = await accessTo(gateway, caller, asking.connector);
  const tools = await access.connection.unaccepted?.(gateway.contextFor(caller, access, Date.now()));
  return { access, tools: tools ?? [] };
}

/** The tools that a server has added or changed since they were pinned, as it defines them now. */
export async function unacceptedTools(gateway: Gateway, asking: Asking): Promise<UnacceptedTool[]> {
  return (await ask(gateway, asking)).tools;
}

/** Accepts all of these or none. With a digest, only the very definition that the operator read is accepted. */
export async function acceptTools(
  gateway: Gateway,
  asking: Asking,
  chosen: readonly { tool: string; digest?: string }[],
): Promise<UnacceptedTool[]> {
  const { access, tools } = await ask(gateway, asking);
  const accepted = chosen.map(({ tool, digest }) => {
    const found = tools.find((one) => one.tool === tool);
    if (found === undefined)
      throw invalidArgs(
        `${asking.connector} has no tool ${JSON.stringify(shorten(tool, 130))} that waits to be accepted.`,
      );
    if (digest !== undefined && digest !== found.digest)
      throw new ConnectaError(
        "conflict",
        `${tool} has changed again since you read it. Nothing was accepted; review it again.`,
      );
    return found;
  });
  const { operator } = asking;
  await gateway.catalogs.accept(access.connector, accepted, operator);
  for (const { tool, digest } of accepted)
    await record(
      { operator, store: gateway.store, keys: gateway.keys },
      "accepted the tool",
      `${asking.connector}.${tool}@${digest}`,
    );
  return accepted;
}
