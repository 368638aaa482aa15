import type { ConnectaError, Connector } from "@connecta/kit";
import { offsetPages, type SearchHit, wordsOf } from "@connecta/kit/host";
import type { Access, Caller } from "../access/pool.ts";
import { unknownConnector } from "../access/unknown-address.ts";
import type { Gateway } from "../gateway.ts";

const DEFAULT_HITS = 5;
/** A hit this far below the best one is noise, and costs tokens. */
const WEAKEST_SHARE = 0.05;
/** Five hits and a cursor stay under 500 tokens. */
const TOKENS_PER_HIT = 80;
/** Runs of text that a tokenizer mostly takes as one token each. */
const PIECE = /[A-Z]?[a-z]{1,8}|[A-Z]{1,4}|\d{1,3}|[!-/:-@[-^`{-~]{1,3}|[^\s_]/g;

export interface SearchArguments {
  query: string;
  connector?: string;
  limit?: number;
  cursor?: string;
}

interface Found {
  access: Access;
  hit: SearchHit;
  score: number;
}

const singulars = (text: string): string[] =>
  wordsOf(text.toLowerCase()).map((word) => word.replace(/(?<=..)s$/, ""));

const labels = new WeakMap<Connector, Record<"provider" | "id" | "purpose", string[]>>();

/** Naming the provider picks the connector. Its id and purpose are often everyday words, so they only lean. */
function leaning(connector: Connector, words: ReadonlySet<string>): number {
  let own = labels.get(connector);
  if (own === undefined) {
    const purpose = singulars(connector.purpose).filter((word) => word.length > 3);
    own = { provider: singulars(connector.provider), id: singulars(connector.id), purpose };
    labels.set(connector, own);
  }
  const said = (word: string): boolean => words.has(word);
  const told = Math.min(2, own.purpose.filter(said).length);
  return (own.provider.every(said) ? 2 : 1) * (own.id.every(said) ? 1.2 : 1) * 1.1 ** told;
}

const tokensIn = (value: unknown): number => JSON.stringify(value).match(PIECE)?.length ?? 0;

async function itemOf({ access, hit }: Found, brief: boolean): Promise<object> {
  const { tool, args } = hit.describe();
  const { summary, signature } = await hit.explain(brief);
  const write = access.grants.tools.get(tool)?.effect === "write" || undefined;
  return {
    address: `${access.connector.id}.${tool}`,
    args,
    write,
    summary,
    signature: signature || undefined,
  };
}

/** Every hit has what its call requires. The best ones also get their optional arguments, while there is room. */
async function itemsOf(shown: Found[], room: number): Promise<object[]> {
  const items = await Promise.all(shown.map((found) => itemOf(found, true)));
  const sizes = items.map(tokensIn);
  let left = sizes.reduce((rest, size) => rest - size, room);
  for (const [place, found] of shown.entries()) {
    const full = await itemOf(found, false);
    const size = tokensIn(full);
    const more = size - (sizes[place] as number);
    // The first hit is most often the one that is called, so it may crowd out the last.
    if (more > left && (place > 0 || size > room / 2)) break;
    [items[place], sizes[place], left] = [full, size, left - more];
  }
  for (; left < 0 && items.length > 1; items.pop()) left += sizes.pop() as number;
  return items;
}

/** It rides on every search, so it is short. A search of that connector alone gives the whole reason. */
function briefly(missing: ReadonlyMap<string, ConnectaError>): Record<string, string> | undefined {
  return missing.size === 0
    ? undefined
    : Object.fromEntries([...missing].map(([id, { code }]) => [id, code]));
}

export async function searchTools(
  gateway: Gateway,
  caller: Caller,
  { query, connector, limit = DEFAULT_HITS, cursor }: SearchArguments,
): Promise<unknown> {
  const { pool } = caller;
  if (connector && !pool.connectors.some(({ id }) => id === connector))
    throw unknownConnector(connector, pool);
  const binding = ["search", pool.name, query, connector ?? ""];
  const { start, pageTo } = offsetPages(cursor, binding, gateway.keys.sign);
  const words = new Set(singulars(query));

  const { ready, degraded: missing } = await gateway.catalogs.survey(caller, connector || undefined);
  const byConnector = await Promise.all(
    ready.map(async (access) => ({
      access,
      factor: leaning(access.connector, words),
      hits: await access.connection
        .search(query, gateway.contextFor(caller, access, Date.now()))
        .catch((error) => {
          missing.set(access.connector.id, gateway.explain(error, access.connector.id));
          return [];
        }),
    })),
  );
  if (connector && missing.has(connector)) throw missing.get(connector);
  const degraded = briefly(missing);
  const weakest =
    WEAKEST_SHARE * Math.max(0, ...byConnector.map(({ hits, factor }) => (hits[0]?.score ?? 0) * factor));
  const found: Found[] = [];
  for (const { access, factor, hits } of byConnector) {
    // One more than is shown tells whether there is another page.
    for (const hit of hits.slice(0, start + limit + 1))
      if (hit.score * factor >= weakest) found.push({ access, hit, score: hit.score * factor });
  }
  found.sort((a, b) => b.score - a.score);

  const items = await itemsOf(
    found.slice(start, start + limit),
    Math.max(limit, DEFAULT_HITS) * TOKENS_PER_HIT,
  );
  const end = start + items.length;
  const page = pageTo(end < found.length ? end : undefined);
  if (found.length > 0) return { items, page, degraded };
  return {
    items,
    page,
    degraded,
    note: "Nothing matched. Try other words for the thing itself.",
    connectors: pool.connectors.map(({ id, title, purpose }) => ({ id, title, purpose })),
  };
}
