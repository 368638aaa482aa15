import type { Connector } from "@connecta/kit";
import { hashToken } from "../keys.ts";
import { EVERYTHING, type Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { Admission } from "./admission.ts";
import { coversAllTools } from "./check-access.ts";
import { type Caller, type Mounted, mayName, Pool } from "./pool.ts";

/** Not a name that a configured pool can have. */
const WHOLE_DEPLOYMENT = "*";

/** Who may call, and in which pool. */
export class Callers {
  readonly #store: Store;
  readonly #pools: Map<string, Pool>;
  readonly #mounted: Mounted[];
  readonly #hasPools: boolean;
  readonly #configured = new Map<string, Caller>();

  static async open(settings: Settings, connectors: readonly Connector[], store: Store): Promise<Callers> {
    const callers = new Callers(settings, connectors, store);
    for (const pool of callers.#pools.values()) {
      const selective = pool.settings.tools.some(
        (entry) => typeof entry !== "string" || !coversAllTools(entry),
      );
      const classified = (id: string): boolean =>
        Object.keys(settings.classification).some((address) => mayName(address, id));
      await pool.dropEmptyConnectors(
        pool.connectors.map(({ id }) => id).filter((id) => selective || classified(id)),
      );
    }
    return callers;
  }

  private constructor(
    { pools, classification, auth }: Settings,
    connectors: readonly Connector[],
    store: Store,
  ) {
    const mounted = connectors.map((connector) => ({
      connector,
      admission: new Admission(`Connector "${connector.id}"`, connector.callAdmission),
    }));
    const all = Object.entries({ ...pools, [WHOLE_DEPLOYMENT]: EVERYTHING });
    this.#store = store;
    this.#mounted = mounted;
    this.#hasPools = pools !== undefined;
    this.#pools = new Map(all.map(([name, pool]) => [name, new Pool(name, pool, mounted, classification)]));
    for (const { name, token, pool } of auth.tokens)
      this.#configured.set(hashToken(token), this.local(name, pool));
  }

  /** Puts a connector in the place of the one with its id, in every pool. Its budget carries on. */
  remount(connector: Connector): void {
    for (const mounted of this.#mounted)
      if (mounted.connector.id === connector.id) mounted.connector = connector;
    for (const pool of this.#pools.values()) pool.reopen(connector.id);
  }

  /** A caller on this machine, whom the operator started. With no pool it has every connector. */
  local(name: string, pool: string = WHOLE_DEPLOYMENT): Caller {
    return { name, pool: this.#pools.get(pool) as Pool };
  }

  /** A stored token is looked up on every request, which is what makes revoking it immediate. */
  async authenticate(token: string): Promise<Caller | undefined> {
    const hash = hashToken(token);
    const configured = this.#configured.get(hash);
    if (configured !== undefined) return configured;
    const stored = await this.#store.findToken(hash);
    // A token made before there were pools, or for one since removed, has nothing.
    if (stored === undefined || (stored.pool === undefined && this.#hasPools)) return undefined;
    const pool = this.#pools.get(stored.pool ?? WHOLE_DEPLOYMENT);
    return pool && { name: stored.name, pool };
  }
}
