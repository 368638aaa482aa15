import { textAt, valueAt } from "@connecta/kit";
import { endSessions, SIGN_IN_MINUTES, signInLink } from "../../operator/sessions.ts";
import type { ConfigFile } from "../config/config-file.ts";
import { reachableHost } from "../http/reachable-host.ts";
import { DEFAULT_PORT } from "../listen.ts";
import { type Command, JSON_FLAG, LIMIT_FLAG, limitOf, UsageError, withStore } from "./command.ts";
import { isoTime, print, printJson, printRows } from "./output.ts";

function baseOf(file: ConfigFile, given: string | undefined): string {
  if (given !== undefined) {
    const url = URL.parse(given);
    if (url === null || !/^https?:$/.test(url.protocol))
      throw new UsageError("--url must be the gateway's address, such as https://connecta.example.org.");
    return url.origin + url.pathname.replace(/\/(?:mcp|console)?\/?$/, "");
  }
  const unset = file.problems.filter(({ path }) => path[0] === "publicUrl" || path[0] === "listen");
  if (unset.length > 0) throw file.error(unset);
  const host = reachableHost(textAt(file.value, "listen.host") ?? "127.0.0.1");
  return (
    textAt(file.value, "publicUrl") ?? `http://${host}:${valueAt(file.value, "listen.port") ?? DEFAULT_PORT}`
  );
}

export const consoleCommands: Record<string, Command> = {
  console: {
    summary: "Print a link that signs one browser in to the console, once",
    flags: {
      name: { value: "NAME", help: "The operator's name in records (default: your user name)" },
      url: { value: "URL", help: "The gateway's address (default: publicUrl, or where it listens)" },
      ...JSON_FLAG,
    },
    run: withStore(async (desk, { flags, switches }, file) => {
      const operator = flags.name ?? desk.operator.replace(/[^\w@.+-]/g, "_");
      const url = await signInLink(desk, baseOf(file, flags.url), operator);
      if (switches.json) return printJson({ operator, url });
      console.error(
        `Open this within ${SIGN_IN_MINUTES} minutes, while "connecta serve" runs. Whoever does is the operator ${operator}: keep it from agents.`,
      );
      print(url);
    }),
  },
  "console sessions": {
    summary: "List who is signed in to the console",
    flags: JSON_FLAG,
    run: withStore(async ({ store }, { switches }) => {
      const rows = (await store.listOperatorSessions()).map((session) => ({
        ...session,
        createdAt: isoTime(session.createdAt),
        expiresAt: isoTime(session.expiresAt),
      }));
      printRows(rows, ["id", "operator", "createdAt", "expiresAt"], switches.json, "No one is signed in.");
    }),
  },
  "console revoke": {
    arguments: "<operator|session>",
    summary: "End one session, or all of an operator's sessions and unused links",
    run: withStore(async (desk, { positionals: [target = ""] }) => {
      await endSessions(desk, target);
      print(`${target} is signed out.`);
    }),
  },
  "console log": {
    summary: "List what operators have decided and changed, there or here",
    flags: { ...LIMIT_FLAG, ...JSON_FLAG },
    run: withStore(async ({ store }, invocation) => {
      const actions = await store.listOperatorActions(limitOf(invocation));
      const rows = actions.map((action) => ({ ...action, at: isoTime(action.at) }));
      printRows(rows, ["at", "operator", "action", "subject"], invocation.switches.json, "Nothing yet.");
    }),
  },
};
