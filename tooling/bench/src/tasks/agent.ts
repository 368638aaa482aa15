import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

type Args = Record<string, unknown>;

/** Sends one tools/call and gives the text that a model would be shown. */
export type CallTool = (name: string, args: Args) => Promise<{ text: string; isError: boolean }>;

/** An address with the arguments that search filled in. */
export interface Hit {
  address: string;
  args: { method?: string; path?: string };
}

/** What a hatch returns: the vendor's reply is in `data`. */
export interface Hatch<Reply> {
  data: Reply;
}

interface SearchPage {
  items: Hit[];
  page: { nextCursor?: string };
}

/** An agent gives up on a query after this many pages of hits. */
const SEARCH_PAGES = 2;

/** Makes a task's calls, and counts what they would add to a model's context. */
export class Agent {
  calls = 0;
  tokens = 0;
  readonly #callTool: CallTool;

  constructor(callTool: CallTool) {
    this.#callTool = callTool;
  }

  /**
   * Searches, and takes the wanted hits wherever they rank; a second page is paid for like any call.
   * Each is wanted by its address, or by its method and path.
   */
  async find<const Wanted extends string[]>(
    search: { query: string; connector?: string },
    ...wanted: Wanted
  ): Promise<{ [Index in keyof Wanted]: Hit }> {
    const seen = new Map<string, Hit>();
    let cursor: string | undefined;
    for (let pages = 0; pages < SEARCH_PAGES; pages++) {
      const { items, page } = await this.#call<SearchPage>("search_tools", { ...search, cursor });
      for (const hit of items)
        seen.set(hit.args.path ? `${hit.args.method} ${hit.args.path}` : hit.address, hit);
      const hits = wanted.map((name) => seen.get(name));
      if (hits.every(Boolean)) return hits as { [Index in keyof Wanted]: Hit };
      cursor = page.nextCursor;
      if (!cursor) break;
    }
    throw new Error(
      `"${search.query}" should find ${wanted.join(" and ")}, but found ${[...seen.keys()].join(", ")}.`,
    );
  }

  async guide(name: string): Promise<string> {
    return (await this.#call<{ guide: string }>("skills", { name })).guide;
  }

  read<Data>(hit: Hit, args: Args = {}): Promise<Data> {
    return this.#call("call_tool", { address: hit.address, args: { ...hit.args, ...args } });
  }

  write<Data>(hit: Hit, args: Args, reason: string): Promise<Data> {
    return this.#call("call_destructive_tool", {
      address: hit.address,
      args: { ...hit.args, ...args },
      reason,
    });
  }

  /** The source's indentation is this repository's, so it is not counted as the model's. */
  execute<Result>(code: string): Promise<{ result: Result; plan?: { id: string } }> {
    return this.#call("execute_code", { code: code.trim().replaceAll(/\n +/g, "\n") });
  }

  runPlan(plan: string | undefined, reason: string): Promise<unknown> {
    return this.#call("call_destructive_tool", { plan, reason });
  }

  async #call<Data>(name: string, args: Args): Promise<Data> {
    const sent = JSON.stringify(args);
    const { text, isError } = await this.#callTool(name, args);
    if (isError) throw new Error(`${name} ${sent} failed: ${text}`);
    this.calls++;
    this.tokens += countTokens(sent) + countTokens(text);
    return JSON.parse(text).data;
  }
}

/** Replaces the {placeholders} of a hit's path, in order. */
export function at(hit: Hit, ...ids: (string | number)[]): Hit {
  const path = hit.args.path?.replaceAll(/\{\w+\}/g, (placeholder) => String(ids.shift() ?? placeholder));
  return { address: hit.address, args: { ...hit.args, path } };
}

/** A tool that a guide or another tool's summary named, so that it needs no search. */
export const named = (address: string): Hit => ({ address, args: {} });

/** A read whose path is known without a search. */
export const get = (address: string, path: string): Hit => ({ address, args: { method: "GET", path } });

export function first<Row>(rows: readonly Row[], matches: (row: Row) => boolean = () => true): Row {
  const row = rows.find(matches);
  if (row === undefined) throw new Error(`The wanted row is not among ${JSON.stringify(rows)}.`);
  return row;
}
