import { buffer } from "node:stream/consumers";
import { textAt } from "@connecta/kit";
import type { Answer } from "../../road.ts";
import { runMetaTool } from "../../tools/meta-tools.ts";
import { decodeText } from "../text-file.ts";
import { type Command, type Flag, JSON_FLAG, UsageError, wholeNumber } from "./command.ts";
import { waitForLink } from "./credentials.ts";
import { asOperator } from "./local-caller.ts";
import { plainLine, print, printJson } from "./output.ts";

const POOL_FLAG: Record<string, Flag> = {
  pool: { value: "POOL", help: "Act with this pool's grants (default: every connector)" },
};

interface Found {
  items: { address: string; args: object; write?: true; summary: string; signature?: string }[];
  connectors?: { id: string }[];
}

function report(
  answer: Answer,
  json: boolean | undefined,
  show: (data: unknown) => void,
): number | undefined {
  if (json) printJson(answer);
  else if (answer.error) console.error(`${answer.error.code}: ${plainLine(answer.error.message)}`);
  else show(answer.data);
  return answer.error ? 1 : undefined;
}

function showHits({ items, connectors }: Found): void {
  if (items.length === 0)
    print(`Nothing matched. Connectors: ${connectors?.map(({ id }) => id).join(", ") || "none"}.`);
  for (const { address, args, write, summary, signature } of items) {
    print(
      `${address} '${JSON.stringify(args)}'`,
      `  ${write ? "Write. " : ""}${summary}`,
      ...(signature ? [`  ${signature}`] : []),
    );
  }
}

export const search: Command = {
  arguments: "<words...>",
  summary: "Find the call for a task, as an agent would",
  flags: {
    connector: { value: "ID", help: "Only this connector" },
    limit: { value: "N", help: "Default 5" },
    ...POOL_FLAG,
    ...JSON_FLAG,
  },
  run(invocation) {
    const args = {
      query: invocation.positionals.join(" "),
      connector: invocation.flags.connector,
      limit: wholeNumber(invocation, "limit", 1, 20),
    };
    return asOperator(invocation, async (gateway, caller) =>
      report(await runMetaTool(gateway, caller, "search_tools", args), invocation.switches.json, (data) =>
        showHits(data as Found),
      ),
    );
  },
};

export const call: Command = {
  arguments: "<address> [args]",
  summary: "Make a read or a write, with args as JSON (- reads them from standard input)",
  flags: {
    key: { value: "KEY", help: "Your id for this write; a new key sends again" },
    "repeat-of": { value: "ID", help: "Send that write again on purpose" },
    reason: { value: "TEXT", help: "Why, for an approver" },
    ...POOL_FLAG,
    ...JSON_FLAG,
  },
  async run(invocation) {
    const {
      positionals: [address, given = "{}"],
      flags,
      switches,
    } = invocation;
    let args: unknown;
    try {
      args = JSON.parse(given === "-" ? decodeText(await buffer(process.stdin)) : given);
    } catch {
      throw new UsageError(`args must be JSON in one quoted word, such as '{"path":"/v1/customers"}'.`);
    }
    const request = { address, args, key: flags.key, repeatOf: flags["repeat-of"], reason: flags.reason };
    return asOperator(invocation, async (gateway, caller) => {
      if (address === "authorize_connector") {
        const link = await runMetaTool(gateway, caller, address, args);
        const url = link.error ? undefined : textAt(link.data, "url");
        return (
          report(link, switches.json, printJson) ??
          (url === undefined ? undefined : waitForLink(gateway, url))
        );
      }
      const answer = await runMetaTool(gateway, caller, "call_destructive_tool", request);
      return report(answer, switches.json, (data) => {
        printJson(data);
        const { write } = answer as Extract<Answer, { data: unknown }>;
        if (write)
          console.error(
            write.replayed
              ? `Replayed ${write.id}: nothing new was sent. --repeat-of ${write.id} sends it again.`
              : `Sent as ${write.id}.`,
          );
      });
    });
  },
};
