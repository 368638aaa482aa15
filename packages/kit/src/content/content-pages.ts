import type { ToolContext } from "../connector/named-tool.ts";
import { ConnectaError } from "../errors.ts";
import type { Page } from "../paging/pager.ts";
import { jsonBytes, toBase64Url } from "../values/bytes.ts";
import { canonicalJson } from "../values/json.ts";
import { digestOf } from "./digest.ts";

const SNAPSHOT_MS = 120_000;
const MAX_SNAPSHOTS = 8;

interface Source<Content> {
  /** Reads it all. Without a revision, the content's digest stands in, so leave out what differs on each read. */
  read(): Promise<{ content: Content; revision?: string }>;
  /** A cheap read of the revision alone. With it, a change is reported even while a snapshot is held. */
  revision?(): Promise<string | undefined>;
}

export interface OpenContent<Content, Position> {
  content: Content;
  /** Where the previous page ended. Undefined on a first page. */
  position: Position | undefined;
  /** The result's `page`. No `next` means that this page is the last. */
  page(next: Position | undefined, total?: number): Promise<Page>;
}

type Read<Content> = Awaited<ReturnType<Source<Content>["read"]>>;
type Snapshot<Content> = Read<Content> & { expiresAt: number };

const versionOf = ({ content, revision }: Read<unknown>): Promise<string> =>
  digestOf(revision ?? canonicalJson(content));

function changed(): ConnectaError {
  return new ConnectaError(
    "conflict",
    "The content has changed since the previous page. Start again without a cursor.",
  );
}

/**
 * Pages content that a vendor returns whole, so that all pages show one version of it. Later pages come from a
 * short-lived snapshot, which only the signed cursor names; without it, the content is read again and compared.
 */
export class ContentPages<Content> {
  readonly #snapshots = new Map<string, Snapshot<Content>>();

  async open<Position>(
    context: Pick<ToolContext, "resume" | "page">,
    source: Source<Content>,
  ): Promise<OpenContent<Content, Position>> {
    for (const [id, { expiresAt }] of this.#snapshots)
      if (expiresAt <= Date.now()) this.#snapshots.delete(id);
    const [position, version, id = toBase64Url(crypto.getRandomValues(new Uint8Array(9)))] =
      context.resume<[Position, string, string]>() ?? [];
    const held = this.#snapshots.get(id);
    if (held?.revision !== undefined && source.revision) {
      if ((await source.revision()) !== held.revision) throw changed();
      // It is as good as a fresh read, so a slow reader of long content does not download it again.
      held.expiresAt = Date.now() + SNAPSHOT_MS;
    }
    const snapshot = held ?? { ...(await source.read()), expiresAt: Date.now() + SNAPSHOT_MS };
    if (held === undefined && version !== undefined && (await versionOf(snapshot)) !== version)
      throw changed();
    return {
      content: snapshot.content,
      position,
      page: async (next, total) => {
        this.#snapshots.delete(id);
        if (next === undefined) return context.page(undefined, total);
        this.#snapshots.set(id, snapshot);
        // A map keeps its order of insertion, so the first is the one that was used longest ago.
        if (this.#snapshots.size > MAX_SNAPSHOTS)
          this.#snapshots.delete(this.#snapshots.keys().next().value as string);
        return context.page([next, version ?? (await versionOf(snapshot)), id], total);
      },
    };
  }
}

/** The items from `start` that fit both budgets, as JSON. The first always fits, so that paging advances. */
export function takeWithin<Item>(
  all: readonly Item[],
  start: number,
  { limit = all.length, maxBytes }: { limit?: number; maxBytes: number },
): { items: Item[]; next: number | undefined } {
  let end = start;
  for (let bytes = 1; end < all.length && end - start < limit; end++) {
    bytes += jsonBytes(all[end]) + 1;
    if (bytes > maxBytes && end > start) break;
  }
  return { items: all.slice(start, end), next: end < all.length ? end : undefined };
}
