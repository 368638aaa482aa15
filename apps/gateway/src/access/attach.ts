import type { Connector } from "@connecta/kit";
import type { AttachedTool, Attachment, ConnectorHost } from "@connecta/kit/host";
import type { Gateway } from "../gateway.ts";
import { runMetaTool } from "../tools/meta-tools.ts";
import { Admission } from "./admission.ts";
import type { GrantedTool } from "./grants.ts";
import { poolProblem } from "./identities.ts";
import type { Caller } from "./pool.ts";

function attachedTool(
  gateway: Gateway,
  caller: Caller,
  id: string,
  { tool, effect }: GrantedTool,
): AttachedTool {
  const address = `${id}.${tool.name}`;
  return {
    address,
    description: tool.description,
    effect,
    inputSchema: structuredClone((tool.published ?? tool).inputSchema),
    call: (args, { signal, reason, key, repeatOf } = {}) =>
      effect === "read"
        ? runMetaTool(gateway, caller, "call_tool", { address, args }, { signal })
        : runMetaTool(
            gateway,
            caller,
            "call_destructive_tool",
            { address, args, reason, key, repeatOf },
            { signal },
          ),
  };
}

/** Gives one of the host's users a connector, in a pool that has nothing else and that no one else is in. */
export function attach(
  gateway: Gateway,
  connector: Connector,
  { caller: name, pool: poolName, tools }: Parameters<ConnectorHost["attach"]>[1],
): Attachment {
  const { id } = connector;
  const { callers, catalogs, changingSecrets, settings } = gateway;
  const problem = poolProblem(poolName, settings.pools);
  if (problem !== undefined) throw new Error(`pool ${problem}`);
  // An approver must be able to tell from an address where a write goes.
  if (callers.local(name).pool.connectors.some((known) => known.id === id))
    throw new Error(`"${id}" is the id of a configured connector. Choose another.`);
  if (connector.oauth !== undefined)
    throw new Error(`"${id}" uses OAuth, which only a configured connector can.`);

  const admission = new Admission(`Connector "${id}"`, connector.callAdmission);
  const pool = callers.local(name, poolName).pool.beside({ connector, admission }, tools);
  // No token can have a name with a colon, so a user never shares a token's writes or approvals.
  const caller = { name: `host:${name}`, pool, attached: true };
  const release = catalogs.keep(connector);
  changingSecrets.hold(connector, connector.secrets);
  let tokens: string[] = [];
  return {
    holdToken(token) {
      if (token === tokens[0] || pool.connectors.length === 0) return;
      tokens = [token, ...tokens.slice(0, 1)];
      changingSecrets.hold(connector, [...connector.secrets, ...tokens]);
    },
    async tools() {
      const access = await pool.access(id);
      const granted = access === undefined ? [] : (await catalogs.of(caller, access)).grants.tools.values();
      return [...granted].map((one) => attachedTool(gateway, caller, id, one));
    },
    async refresh() {
      const access = await pool.access(id);
      await access?.connection.drift?.(gateway.contextFor(caller, access, Date.now()));
    },
    async detach() {
      pool.drop(id);
      await release();
      changingSecrets.release(connector);
    },
  };
}
