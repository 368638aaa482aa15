import { ConnectaError, type Connector, canonicalJson } from "@connecta/kit";
import type { CallContext, Connection } from "@connecta/kit/host";
import { within } from "../../time.ts";

/** One connector that has a child process, for as long as its entry stays the same. */
class Shared {
  readonly entry: string;
  readonly #connector: Connector;
  /** The gateways that have it now: one, and more while a reload's calls end. */
  readonly #holders = new Set<object>();
  readonly #closed = Promise.withResolvers<void>();
  /** Resolves once all that had its id before it have been closed. */
  #turn?: Promise<unknown>;

  constructor(connector: Connector, entry: string, earlier: Shared | undefined) {
    this.#connector = connector;
    this.entry = entry;
    if (earlier === undefined) return;
    this.#turn = Promise.all([earlier.#turn, earlier.#closed.promise]).then(() => {
      this.#turn = undefined;
    });
  }

  get isHeld(): boolean {
    return this.#holders.size > 0;
  }

  /** One gateway's hold on the connector. The last to let go closes it. */
  hold(): Connector {
    const hold: Connector = {
      ...this.#connector,
      open: async () => {
        this.#holders.add(hold);
        const connection = await this.#connector.open();
        return this.#turn === undefined ? connection : this.#inTurn(connection);
      },
      close: async () => {
        this.#holders.delete(hold);
        if (this.isHeld) return;
        await Promise.resolve(this.#connector.close?.()).finally(this.#closed.resolve);
      },
    };
    this.#holders.add(hold);
    return hold;
  }

  /** The same connection, on which whatever would start the child waits for the earlier one's end. */
  #inTurn(connection: Connection): Connection {
    const later = <Rest extends unknown[], Result>(
      ask?: (context: CallContext, ...rest: Rest) => Promise<Result>,
    ): typeof ask =>
      ask &&
      (async (context, ...rest) => {
        if (this.#turn !== undefined) await within(this.#turn, context.deadline - Date.now());
        if (this.#turn === undefined) return ask.call(connection, context, ...rest);
        throw new ConnectaError(
          "unavailable",
          `${this.#connector.title} starts once the calls from before a reload have ended. Nothing was sent; try again shortly.`,
        );
      });
    return {
      tools: connection.tools,
      operations: connection.operations,
      search: (query, context) => connection.search(query, context),
      guide: (context) => connection.guide(context),
      catalog: later(connection.catalog),
      drift: later(connection.drift),
      unaccepted: later(connection.unaccepted),
      testCredential: later(connection.testCredential),
    };
  }
}

/**
 * One configuration's connectors. A second copy of a program has lost what the first had in memory, and the two may
 * fight over its files. So a reload keeps the child of an unchanged entry, and a changed one waits for it to end.
 */
export class KeptConnectors {
  readonly connectors: Connector[];
  /** The latest of each id, even if it has left the configuration: its child may still be running. */
  readonly #byId: Map<string, Shared>;

  /** `entries` are the options of `made`, by id. */
  constructor(made: readonly Connector[], entries: Record<string, unknown>, previous?: KeptConnectors) {
    this.#byId = new Map(previous === undefined ? [] : previous.#byId);
    this.connectors = made.map((connector) => {
      if (!connector.needs?.includes("child-processes")) return connector;
      const entry = canonicalJson(entries[connector.id]);
      const earlier = this.#byId.get(connector.id);
      const kept = earlier?.entry === entry && earlier.isHeld;
      const shared = kept ? earlier : new Shared(connector, entry, earlier);
      this.#byId.set(connector.id, shared);
      return shared.hold();
    });
  }
}
