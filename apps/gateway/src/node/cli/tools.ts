import type { UnacceptedTool } from "@connecta/kit/host";
import type { Gateway } from "../../gateway.ts";
import { inert } from "../../inert.ts";
import { type Asking, acceptTools, unacceptedTools } from "../../operator/server-tools.ts";
import { type Command, type Invocation, JSON_FLAG, operatorName } from "./command.ts";
import { asOperator } from "./local-caller.ts";
import { print, printJson } from "./output.ts";

const flags = {
  caller: { value: "NAME", help: "Ask as this caller, where each has its own account" },
  ...JSON_FLAG,
};

/** A definition is the server's own text, so nothing in it may act on the terminal or hide from the reader. */
const linesOf = (
  { tool, held, definition }: UnacceptedTool,
  state = held ? "held" : "changed, and in use",
): string[] => [`${tool} (${state})`, inert(definition, 2), ""];

function asking(
  work: (gateway: Gateway, asking: Asking, invocation: Invocation) => Promise<void>,
): Command["run"] {
  return (invocation) =>
    asOperator(invocation, async (gateway, { name }) => {
      const connector = invocation.positionals[0] as string;
      await work(
        gateway,
        { operator: operatorName(), connector, caller: invocation.flags.caller ?? name },
        invocation,
      );
      return undefined;
    });
}

export const toolCommands: Record<string, Command> = {
  "tools review": {
    arguments: "<connector>",
    summary: "Show the tools that an MCP server has added or changed",
    flags,
    run: asking(async (gateway, who, { switches, flags: { caller } }) => {
      const tools = await unacceptedTools(gateway, who);
      if (switches.json) return printJson(tools);
      if (tools.length === 0) return print(`No tool of ${who.connector} waits to be accepted.`);
      const words = [who.connector, ...(caller ? ["--caller", caller] : []), "--"];
      const chosen = tools.map(({ tool, digest }) => `${tool}@${digest}`);
      print(...tools.flatMap((tool) => linesOf(tool)), "To accept exactly these:");
      print(`  connecta tools accept ${[...words, ...chosen].join(" ")}`);
    }),
  },
  "tools accept": {
    arguments: "<connector> <tool[@digest]...>",
    summary: "Accept the present definitions of an MCP server's tools",
    flags,
    run: asking(async (gateway, who, { positionals, switches }) => {
      const chosen = positionals.slice(1).map((word) => {
        const [tool = "", digest] = word.split("@");
        return { tool, digest };
      });
      const accepted = await acceptTools(gateway, who, chosen);
      if (switches.json) return printJson(accepted);
      print(...accepted.flatMap((tool) => linesOf(tool, "accepted")), "Running gateways follow at once.");
    }),
  },
};
