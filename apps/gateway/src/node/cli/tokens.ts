import { isObject, valueAt } from "@connecta/kit";
import { poolProblem } from "../../access/check-access.ts";
import { hashToken, randomText } from "../../keys.ts";
import { callerName } from "../../settings.ts";
import { inert } from "../../writes/payloads.ts";
import type { ConfigFile } from "../config/config-file.ts";
import { type Command, JSON_FLAG, UsageError, withStore } from "./command.ts";
import { isoTime, print, printJson, printRows } from "./output.ts";

export function newToken(): string {
  return `cnx_${randomText(32)}`;
}

function configuredTokens(file: ConfigFile): { name: unknown; pool: unknown }[] {
  const tokens = valueAt(file.value, "auth.tokens");
  return Array.isArray(tokens)
    ? tokens.map((token) => ({ name: valueAt(token, "name"), pool: valueAt(token, "pool") }))
    : [];
}

export const tokenCommands: Record<string, Command> = {
  "token create": {
    arguments: "<name>",
    summary: "Make a token for a caller. It is shown once and stored hashed",
    flags: {
      pool: { value: "POOL", help: "The caller's pool; required once there are pools" },
      ...JSON_FLAG,
    },
    run: withStore(async ({ store }, { positionals: [name = ""], flags: { pool }, switches }, file) => {
      const pools = valueAt(file.value, "pools");
      const badName = callerName.safeParse(name).error?.issues[0]?.message;
      if (badName !== undefined) throw new UsageError(`The name ${badName}.`);
      const badPool = poolProblem(pool, isObject(pools) ? pools : undefined);
      if (badPool !== undefined) throw new UsageError(`--pool ${badPool}`);
      const token = newToken();
      const taken =
        configuredTokens(file).some((other) => other.name === name) ||
        !(await store.addToken(hashToken(token), { name, pool }));
      if (taken) throw new Error(`A token named ${name} exists. Revoke it first, or choose another name.`);
      if (switches.json) return printJson({ name, pool, token });
      console.error(`The token for ${name}. It cannot be shown again.`);
      print(token);
    }),
  },
  "token list": {
    summary: "List the callers' tokens, without their values",
    flags: JSON_FLAG,
    run: withStore(async ({ store }, { switches }, file) => {
      const stored = (await store.listTokens()).map(({ name, pool, createdAt, revokedAt }) => ({
        name,
        pool,
        source: "store",
        createdAt: isoTime(createdAt),
        revokedAt: isoTime(revokedAt),
      }));
      const rows: Record<string, unknown>[] = [
        ...configuredTokens(file).map((token) => ({ ...token, source: "configuration" })),
        ...stored,
      ];
      printRows(rows, ["name", "pool", "source", "createdAt", "revokedAt"], switches.json, "No tokens.");
    }),
  },
  "token revoke": {
    arguments: "<name>",
    summary: "Revoke a token, from its next request on",
    run: withStore(async ({ store }, { positionals: [name = ""] }, file) => {
      if (await store.revokeToken(name)) return print(`The token for ${name} is revoked.`);
      const configured = configuredTokens(file).some((token) => token.name === name);
      throw new Error(
        configured
          ? `${name}'s token is in the configuration. Remove it from auth.tokens and restart.`
          : `No token in use is named ${inert(name)}. "connecta token list" shows them.`,
      );
    }),
  },
};
