import { isObject, type JsonObject, type Schema } from "@connecta/kit";
import type { GrantedTool } from "../access/grants.ts";
import type { Access, Caller } from "../access/pool.ts";
import type { Gateway } from "../gateway.ts";
import { hashToken } from "../keys.ts";
import type { MetaTool, MetaToolName } from "./definitions.ts";
import { plainSchema } from "./plain-schema.ts";

// A pool with `surface: "direct"` lists its granted tools as ordinary MCP tools.

const MAX_NAME_LENGTH = 64;
const REPEAT_OF: Schema = { type: "string", description: "A write's id, to send it again on purpose." };

export function directName(address: string): string {
  const name = address.replace(".", "__");
  // A server's own names can hold characters that hosts refuse.
  const plain = name.replace(/[^\w-]/g, "_");
  return name.length <= MAX_NAME_LENGTH && plain === name
    ? name
    : `${plain.slice(0, MAX_NAME_LENGTH - 7)}_${hashToken(address).slice(0, 6)}`;
}

function grantedIn(accesses: Access[]): (GrantedTool & { address: string; title: string })[] {
  return accesses.flatMap(({ connector, grants }) =>
    [...grants.tools.values()].map((granted) => ({
      ...granted,
      address: `${connector.id}.${granted.tool.name}`,
      title: connector.title,
    })),
  );
}

export async function directTools(gateway: Gateway, caller: Caller): Promise<MetaTool[]> {
  return grantedIn((await gateway.catalogs.survey(caller)).ready).map(({ address, title, tool, effect }) => {
    const schema = plainSchema(tool.inputSchema);
    const writes = effect === "write";
    return {
      name: directName(address),
      description: `${title}: ${tool.description}`,
      inputSchema: writes
        ? {
            ...schema,
            properties: { ...schema.properties, repeatOf: schema.properties?.repeatOf ?? REPEAT_OF },
          }
        : schema,
      annotations: writes
        ? { readOnlyHint: false, destructiveHint: tool.destructive || tool.effect === "read" }
        : { readOnlyHint: true },
    };
  });
}

/** Only the connector that the name starts with is waited for. */
async function findDirect(
  gateway: Gateway,
  caller: Caller,
  name: string,
): Promise<(Pick<GrantedTool, "effect"> & { address: string; tool?: GrantedTool["tool"] }) | undefined> {
  for (const { id } of caller.pool.connectors) {
    if (!name.startsWith(`${id}__`)) continue;
    try {
      const access = await gateway.catalogs.of(caller, (await caller.pool.access(id)) as Access);
      const found = grantedIn([access]).find(({ address }) => directName(address) === name);
      if (found !== undefined) return found;
    } catch {
      // The road meets the same trouble, and tells the caller of it.
      return { address: `${id}.${name.slice(id.length + 2)}`, effect: "read" };
    }
  }
  return undefined;
}

/** The address behind a listed name. */
export async function addressOfDirect(
  gateway: Gateway,
  caller: Caller,
  name: string,
): Promise<string | undefined> {
  return (await findDirect(gateway, caller, name))?.address;
}

/** The meta-tool call that a direct tool's call amounts to. */
export async function asMetaCall(
  gateway: Gateway,
  caller: Caller,
  name: string,
  given: unknown,
): Promise<{ name: MetaToolName; args: JsonObject } | undefined> {
  const granted = await findDirect(gateway, caller, name);
  if (granted === undefined) return undefined;
  const { address, effect, tool } = granted;
  if (effect === "read") return { name: "call_tool", args: { address, args: given } };
  const { repeatOf, ...args } = isObject(given) ? given : ({} as JsonObject);
  // A server's tool can have an argument of that name. Then only the id of a write is taken as ours.
  const isTheirs =
    repeatOf !== undefined &&
    tool?.inputSchema.properties?.repeatOf !== undefined &&
    (typeof repeatOf !== "string" || (await gateway.store.getWrite(repeatOf)) === undefined);
  return {
    name: "call_destructive_tool",
    args: isTheirs ? { address, args: given } : { address, args, repeatOf },
  };
}

/** Messages are written for the meta-tools, which this pool does not list. */
export function inDirectTerms(message: string): string {
  return message
    .replace(/call_tool ([\w-]+\.\w+)/g, (_whole, address: string) => directName(address))
    .replace(" with call_destructive_tool", "");
}
