import { ConnectaError } from "@connecta/kit";
import type { CallContext, Connection, Drift, OAuthDiscovery, UnacceptedTool } from "@connecta/kit/host";
import { searchTools } from "@connecta/kit/protocol";
import { Catalog } from "./catalog/catalog.ts";
import type { Listed } from "./catalog/listing.ts";
import { Review } from "./catalog/review.ts";
import type { Server } from "./connector.ts";
import { type Destination, Egress } from "./egress.ts";
import { guideOf } from "./guide.ts";
import { Challenges } from "./oauth/challenge.ts";
import { oauthDiscovery } from "./oauth/discovery.ts";
import { Peer } from "./peer.ts";
import { heldTool, type ToolParts, toolOf } from "./tool.ts";
import { Withholder } from "./withholder.ts";

/** Past this many, the owner who called longest ago loses its session and catalog, and gets them again when it calls. */
const MAX_OWNERS = 200;

interface Owned {
  peer: Peer;
  catalog: Catalog;
}

/** One configured server. It has no tools itself: `catalog` gives those of each owner. */
export class RemoteConnection implements Connection {
  readonly tools = [];
  readonly operations = [];
  readonly oauthDiscovery?: OAuthDiscovery;
  readonly #server: Server;
  readonly #review: Review;
  readonly #toolParts: ToolParts;
  readonly #destination?: Destination;
  readonly #challenges = new Challenges();
  readonly #owners = new Map<string, Owned>();
  #closed = false;

  constructor(server: Server) {
    const { url, oauth, hosted, preset, settings } = server;
    this.#server = server;
    this.#review = new Review(server);
    this.#toolParts = {
      server,
      withholder: new Withholder(preset?.secrets, settings.withhold),
      peerFor: (context) => this.#owned(context).peer,
    };
    if (url === undefined) return;
    // Whatever stands in for a preset's server has none of the vendor's origins.
    const vendors = settings.baseUrl === undefined ? (hosted?.origins ?? []) : [];
    const egress = new Egress(
      [url, ...vendors, ...(settings.allowedOrigins ?? [])],
      settings.allowPrivateAddresses === true,
    );
    this.#destination = egress.to(url);
    this.oauthDiscovery = oauth && oauthDiscovery({ ...server, url, oauth }, egress, this.#challenges);
  }

  async search(): Promise<never[]> {
    return [];
  }

  guide(context: CallContext): string {
    return guideOf(this.#server, [], undefined, context);
  }

  catalog(context: CallContext, wanted?: string): Promise<Connection> {
    return this.#owned(context).catalog.current(context, wanted);
  }

  async drift(context: CallContext): Promise<Drift> {
    return (await this.#owned(context).catalog.refresh(context)).drift;
  }

  async unaccepted(context: CallContext): Promise<UnacceptedTool[]> {
    const { unaccepted, drift } = await this.#owned(context).catalog.refresh(context);
    return unaccepted.map(({ name, digest, definition }) => ({
      tool: name,
      digest,
      definition,
      held: drift.held.includes(name),
    }));
  }

  async testCredential(context: CallContext): Promise<string> {
    const { tools } = (await this.#owned(context).catalog.refresh(context)).connection;
    const reads = tools.filter(({ effect }) => effect === "read").length;
    return `an MCP server; reads: ${reads}, writes: ${tools.length - reads}`;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#owners.values()].map(({ peer }) => peer.close()));
  }

  #owned({ caller }: CallContext): Owned {
    if (this.#closed)
      throw new ConnectaError(
        "unavailable",
        `${this.#server.title} was closed. Nothing was sent; call again.`,
      );
    const own = this.#server.oauth?.owner === "caller";
    const owner = own ? caller : "";
    let owned = this.#owners.get(owner);
    if (owned !== undefined && !own) return owned;
    owned ??= this.#admit();
    this.#owners.delete(owner);
    this.#owners.set(owner, owned);
    return owned;
  }

  #admit(): Owned {
    const [oldest] = this.#owners;
    if (oldest !== undefined && this.#owners.size >= MAX_OWNERS) {
      this.#owners.delete(oldest[0]);
      void oldest[1].peer.close();
    }
    const peer = new Peer(this.#server, this.#destination, this.#challenges, () => catalog.markChanged());
    const catalog: Catalog = new Catalog({
      server: this.#server,
      review: this.#review,
      peer,
      publish: (listed, drift) => this.#publish(listed, drift),
    });
    return { peer, catalog };
  }

  #publish(listed: readonly Listed[], drift: Drift): Connection {
    const held = new Set(drift.held);
    const tools = listed.map((one) => {
      const effect = this.#review.effectOf(one.name);
      return held.has(one.name)
        ? heldTool(this.#server, one.name, effect)
        : toolOf(this.#toolParts, one, effect);
    });
    const usable = tools.filter(({ name }) => !held.has(name));
    return {
      tools,
      operations: [],
      oauthDiscovery: this.oauthDiscovery,
      search: searchTools(usable),
      guide: (context) => guideOf(this.#server, usable, drift, context),
    };
  }
}
