import { ConnectaError, nearest, shorten, suggest } from "@connecta/kit";
import type { Gateway } from "../gateway.ts";
import type { Caller, Pool } from "./pool.ts";

export function unknownConnector(id: string, pool: Pool): ConnectaError {
  const ids = pool.connectors.map((connector) => connector.id);
  return new ConnectaError(
    "unknown_address",
    `There is no connector "${shorten(id, 60)}". ${ids.length === 0 ? "None is set up." : suggest(id, ids)}`,
  );
}

/** The same answer whether a tool does not exist or the pool lacks it. Suggestions come from the pool alone. */
export async function unknownAddress(
  gateway: Gateway,
  caller: Caller,
  address: string,
): Promise<ConnectaError> {
  const { pool } = caller;
  const tools = (await gateway.catalogs.survey(caller)).ready.flatMap(({ connector, grants }) =>
    [...grants.tools.keys()].map((name) => ({ name, address: `${connector.id}.${name}` })),
  );
  const typedName = address.slice(address.indexOf(".") + 1);
  const closest =
    tools.find(({ name }) => name === typedName)?.address ??
    nearest(
      address,
      tools.map((tool) => tool.address),
    );
  const hint = closest === undefined ? "" : ` The nearest is ${closest}.`;
  return new ConnectaError(
    "unknown_address",
    `There is no tool "${shorten(address, 100)}".${hint}${pool.settings.surface === "direct" ? "" : " search_tools gives addresses."}`,
  );
}
