import { isObject, textAt, valueAt } from "@connecta/kit";
import { poolProblem } from "../../access/identities.ts";
import { type Configured, createToken, listTokens, revokeToken } from "../../operator/tokens.ts";
import type { ConfigFile } from "../config/config-file.ts";
import { type Command, JSON_FLAG, UsageError, withStore } from "./command.ts";
import { isoTime, print, printJson, printRows } from "./output.ts";

/** Read from the file as it is, so that a fault elsewhere in it does not keep a token from being revoked. */
function configuredIn(file: ConfigFile): Configured {
  const [pools, given] = [valueAt(file.value, "pools"), valueAt(file.value, "auth.tokens")];
  const tokens = (Array.isArray(given) ? given : []).map((token) => ({
    name: textAt(token, "name") ?? "",
    pool: textAt(token, "pool"),
  }));
  return { pools: isObject(pools) ? pools : undefined, auth: { tokens } };
}

export const tokenCommands: Record<string, Command> = {
  "token create": {
    arguments: "<name>",
    summary: "Make a token for a caller. It is shown once and stored hashed",
    flags: {
      pool: { value: "POOL", help: "The caller's pool; required once there are pools" },
      ...JSON_FLAG,
    },
    run: withStore(async (desk, { positionals: [name = ""], flags: { pool }, switches }, file) => {
      const configured = configuredIn(file);
      const badPool = poolProblem(pool, configured.pools);
      if (badPool !== undefined) throw new UsageError(`--pool ${badPool}`);
      const token = await createToken(desk, configured, { name, pool });
      if (switches.json) return printJson({ name, pool, token });
      console.error(`The token for ${name}. It cannot be shown again.`);
      print(token);
    }),
  },
  "token list": {
    summary: "List the callers' tokens, without their values",
    flags: JSON_FLAG,
    run: withStore(async (desk, { switches }, file) => {
      const rows = (await listTokens(desk, configuredIn(file))).map((token) => ({
        ...token,
        createdAt: isoTime(token.createdAt),
        revokedAt: isoTime(token.revokedAt),
      }));
      printRows(rows, ["name", "pool", "source", "createdAt", "revokedAt"], switches.json, "No tokens.");
    }),
  },
  "token revoke": {
    arguments: "<name>",
    summary: "Revoke a token, from its next request on",
    run: withStore(async (desk, { positionals: [name = ""] }, file) => {
      await revokeToken(desk, configuredIn(file), name);
      print(`The token for ${name} is revoked.`);
    }),
  },
};
