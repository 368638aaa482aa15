import type { Reach } from "@connecta/console/api";
import * as z from "zod";
import { accessTo } from "../../access/access-to.ts";
import type { Access } from "../../access/pool.ts";
import { callerOf, type Endpoints, NOTHING, useTool, word } from "../endpoint.ts";
import { grantsInWords, rulesInWords } from "./pool-words.ts";

/** Asked of the same grants that judge a call, so that the page cannot say otherwise than the gateway does. */
function reachOf({ grants, connection }: Access): Reach {
  const operations = new Map<string, boolean>();
  for (const [name, { tool }] of grants.tools) {
    const isHatch = tool.hatch === "read" || tool.hatch === "write";
    const reached =
      tool.operations ?? connection.operations.filter(({ effect }) => isHatch && effect === tool.effect);
    for (const operation of reached)
      if (grants.sees(name, operation)) operations.set(operation.key, operation.effect === "write");
  }
  return {
    tools: [...grants.tools].map(([name, { tool, effect }]) => ({
      name,
      write: effect === "write",
      description: tool.description,
    })),
    // A tool that is not made of HTTP requests is its own one operation.
    operations: [...operations].flatMap(([key, write]) => (key.startsWith("CALL ") ? [] : { key, write })),
  };
}

export const poolEndpoints: Endpoints<"pools" | "playground"> = {
  pools: {
    input: NOTHING,
    run: async (visit) =>
      Object.keys(visit.gateway.settings.pools ?? { "*": true }).map((name) => {
        const { settings, connectors } = callerOf(visit, name).pool;
        return {
          name,
          readOnly: settings.readOnly,
          connectors: connectors.map(({ id, title }) => ({ id, title })),
          grants: grantsInWords(settings),
          rules: rulesInWords(settings),
        };
      }),
  },
  "pools/reach": {
    input: z.strictObject({ pool: word, connector: word }),
    async run(visit, { pool, connector }) {
      const caller = callerOf(visit, pool);
      const access = await accessTo(visit.gateway, caller, connector);
      return reachOf(await visit.gateway.catalogs.of(caller, access));
    },
  },
  "playground/search": {
    input: z.strictObject({ pool: word, query: z.string() }),
    run: (visit, { pool, query }) => useTool(visit, callerOf(visit, pool), "search_tools", { query }),
  },
  "playground/read": {
    // The arguments stay text, which the road reads as it does an agent's, and with every digit.
    input: z.strictObject({ pool: word, address: z.string(), args: z.string() }),
    run: (visit, { pool, address, args }) =>
      useTool(visit, callerOf(visit, pool), "call_tool", { address, args: args.trim() || {} }),
  },
};
