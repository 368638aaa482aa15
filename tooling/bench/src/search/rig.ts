import { join } from "node:path";
import { createConnecta } from "@connecta/gateway";
import { scratchDirectory, TOKEN } from "../deployment.ts";
import { toolCall } from "../mcp-call.ts";
import { type Call, callsOf } from "./calls.ts";
import { everyConnector } from "./connectors.ts";
import type { Request } from "./requests.ts";

interface Item {
  address: string;
  args: { method?: string; path?: string };
}

export interface SearchRig extends AsyncDisposable {
  calls: Call[];
  /** The text that an agent gets from a default `search_tools`. */
  reply(query: string): Promise<string>;
  labelsIn(reply: string): string[];
  /** Where the first right call stands among `found`, from 1. Infinity if there is none. */
  placeOf(request: Request, found: readonly string[]): number;
}

/** A gateway in this process with every maintained provider on, asked through its MCP endpoint. */
export async function searchRig(): Promise<SearchRig> {
  const directory = scratchDirectory();
  const connectors = await everyConnector();
  const connecta = createConnecta({
    connectors,
    auth: { tokens: [{ name: "bench", token: TOKEN }] },
    store: join(directory.path, "connecta.db"),
  });
  const calls = (await Promise.all(connectors.map(callsOf))).flat();
  const providers = new Map(connectors.map(({ id, provider }) => [id, provider]));
  const sameAs = new Map(calls.map((call) => [call.label, call.sameAs]));
  return {
    calls,
    async reply(query) {
      const { path, ...call } = toolCall("search_tools", { query });
      const response = await connecta.fetch(new globalThis.Request(`http://localhost${path}`, call));
      return ((await response.json()) as { result: { content: [{ text: string }] } }).result.content[0].text;
    },
    labelsIn: (reply) =>
      JSON.parse(reply).data.items.map(({ address, args }: Item) => {
        const [id = "", tool] = address.split(".");
        return `${providers.get(id)} ${args.path === undefined ? tool : `${args.method} ${args.path}`}`;
      }),
    placeOf({ labels }, found) {
      const right = new Set(labels.flatMap((label) => [label, sameAs.get(label) ?? label]));
      return found.findIndex((label) => right.has(label)) + 1 || Number.POSITIVE_INFINITY;
    },
    async [Symbol.asyncDispose]() {
      await connecta.close();
      directory[Symbol.dispose]();
    },
  };
}

export const shareWithin = (places: readonly number[], top: number): number =>
  places.filter((place) => place <= top).length / places.length;
