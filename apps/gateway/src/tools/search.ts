import type { Connector } from "@connecta/kit";
import { openCursor, sealCursor, wordsOf } from "@connecta/kit/host";
import type { Access, Caller } from "../access/pool.ts";
import { unknownConnector } from "../access/unknown-address.ts";
import type { Gateway } from "../gateway.ts";

const DEFAULT_HITS = 5;
/** A hit this far below the best one is noise, and costs tokens. */
const WEAKEST_SHARE = 0.2;

export interface SearchArguments {
  query: string;
  connector?: string;
  limit?: number;
  cursor?: string;
}

/** Naming the vendor picks the connector. Its id and purpose are often everyday words, so they only lean. */
function leaning({ id, provider, purpose }: Connector, words: readonly string[]): number {
  const mentions = (text: string): boolean =>
    wordsOf(text).some((word) => word.length > 3 && words.includes(word));
  return (
    (mentions(provider) ? 2 : 1) * (words.includes(id.toLowerCase()) ? 1.3 : mentions(purpose) ? 1.1 : 1)
  );
}

export async function searchTools(
  gateway: Gateway,
  caller: Caller,
  { query, connector, limit = DEFAULT_HITS, cursor }: SearchArguments,
): Promise<unknown> {
  const { pool } = caller;
  const only = connector ? await pool.access(connector) : undefined;
  if (connector && only === undefined) throw unknownConnector(connector, pool);
  const binding = ["search", pool.name, query, connector ?? ""];
  const start = cursor ? Number(openCursor(cursor, binding, gateway.keys.sign)) : 0;
  const words = wordsOf(query);

  async function hitsOf(access: Access) {
    const factor = leaning(access.connector, words);
    const vendor = wordsOf(access.connector.provider);
    const rest = words.filter((word) => !vendor.includes(word));
    const hits = await access.connection.search(
      rest.length > 0 ? rest.join(" ") : query,
      gateway.contextFor(caller, access, Date.now()),
    );
    return hits.map((hit) => ({ access, hit, score: hit.score * factor }));
  }
  const all = (await Promise.all((only ? [only] : await pool.everyAccess()).map(hitsOf)))
    .flat()
    .sort((a, b) => b.score - a.score);
  const found = all.filter(({ score }) => score >= (all[0]?.score ?? 0) * WEAKEST_SHARE);

  const items = found.slice(start, start + limit).map(({ access, hit }) => {
    const { tool, args, summary, signature } = hit.describe();
    const write = access.grants.tools.get(tool)?.effect === "write" || undefined;
    return {
      address: `${access.connector.id}.${tool}`,
      args,
      write,
      summary,
      signature: signature || undefined,
    };
  });
  const hasMore = start + limit < found.length;
  const page = {
    hasMore,
    nextCursor: hasMore ? sealCursor(String(start + limit), binding, gateway.keys.sign) : undefined,
  };
  if (found.length > 0) return { items, page };
  return {
    items,
    page,
    note: "Nothing matched. Try other words for the thing itself.",
    connectors: pool.connectors.map(({ id, title, purpose }) => ({ id, title, purpose })),
  };
}
