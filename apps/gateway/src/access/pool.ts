import { ConnectaError, type Connector } from "@connecta/kit";
import { type Connection, wildcard } from "@connecta/kit/host";
import type { ApprovalMode, PoolSettings, Settings } from "../settings.ts";
import type { CallTrace } from "../telemetry/telemetry.ts";
import { MINUTE_MS } from "../time.ts";
import type { Admission } from "./admission.ts";
import { Grants } from "./grants.ts";
import { RateWindow } from "./rate-window.ts";
import { WriteRules } from "./write-rules.ts";

/** A connector with the budget that all pools share. */
export interface Mounted {
  connector: Connector;
  admission: Admission;
}

/** One connector as one pool has it. */
export interface Access extends Mounted {
  connection: Connection;
  grants: Grants;
  rules: WriteRules;
}

export interface Caller {
  name: string;
  pool: Pool;
  /** Whether its connector is one that a host attached at run time. */
  attached?: boolean;
  /** Set while its call is being traced. */
  trace?: CallTrace;
}

/** Whether an address pattern could name a tool of this connector, without loading its tools. */
export function mayName(pattern: string, id: string): boolean {
  return wildcard(pattern.split(".")[0] as string)(id) || (pattern.startsWith("*") && !pattern.includes("."));
}

export class Pool {
  readonly name: string;
  readonly settings: PoolSettings;
  readonly #mounted: Map<string, Mounted>;
  readonly #classification: Settings["classification"];
  readonly #access = new Map<string, Promise<Access>>();
  readonly #listed = new WeakMap<Connection, Access>();
  #calls?: RateWindow;

  constructor(
    name: string,
    settings: PoolSettings,
    all: readonly Mounted[],
    classification: Settings["classification"],
  ) {
    const patterns = settings.tools.map((entry) => (typeof entry === "string" ? entry : entry.address));
    const own = all.filter(({ connector }) => patterns.some((pattern) => mayName(pattern, connector.id)));
    const { callsPerMinute } = settings.budgets;
    this.name = name;
    this.settings = settings;
    this.#mounted = new Map(own.map((mounted) => [mounted.connector.id, mounted]));
    this.#classification = classification;
    this.#calls = callsPerMinute === undefined ? undefined : new RateWindow(callsPerMinute, MINUTE_MS);
  }

  get connectors(): Connector[] {
    return [...this.#mounted.values()].map(({ connector }) => connector);
  }

  /** Whether any write of this pool could be put to the person at the client. */
  get mayElicit(): boolean {
    return this.#approvalModes.includes("elicit");
  }

  /** Whether any write of this pool could wait for a person. */
  get mayAsk(): boolean {
    return this.#approvalModes.some((mode) => mode !== "host");
  }

  get #approvalModes(): ApprovalMode[] {
    const { approval, repeatApproval, approvalRules } = this.settings;
    return [approval, repeatApproval, ...approvalRules.map((rule) => rule.approval)];
  }

  /**
   * Opens a connector on first use. Undefined when the pool has no such connector. Where a server lists the tools,
   * this has none: `Catalogs.of` adds them.
   */
  access(id: string): Promise<Access> | undefined {
    const known = this.#access.get(id);
    const mounted = this.#mounted.get(id);
    if (known !== undefined || mounted === undefined) return known;
    const { connector, admission } = mounted;
    const access = connector
      .open()
      .then((connection) => this.#accessTo({ connector, admission }, connection));
    this.#access.set(id, access);
    access.catch(() => {
      if (this.#access.get(id) === access) this.#access.delete(id);
    });
    return access;
  }

  /** The pool's grants and rules, held against the tools that a server has listed. */
  withTools(mounted: Mounted, connection: Connection): Access {
    const access = this.#listed.get(connection) ?? this.#accessTo(mounted, connection);
    this.#listed.set(connection, access);
    return access;
  }

  #accessTo({ connector, admission }: Mounted, connection: Connection): Access {
    return {
      connector,
      admission,
      connection,
      grants: new Grants(connector.id, connection, this.settings, this.#classification),
      rules: new WriteRules(this.name, this.settings, connector.id, connection),
    };
  }

  /** A pool of one other connector, with this one's rules and budgets. */
  beside(mounted: Mounted, tools: readonly string[]): Pool {
    const pool = new Pool(
      this.name,
      { ...this.settings, tools: [...tools] },
      [mounted],
      this.#classification,
    );
    pool.#calls = this.#calls;
    return pool;
  }

  /** Calls made under the configuration that this one replaces still count. */
  carryOn(previous: Pool): void {
    if (previous.settings.budgets.callsPerMinute === this.settings.budgets.callsPerMinute)
      this.#calls = previous.#calls;
  }

  /** The next use of this connector opens it afresh. */
  reopen(id: string): void {
    this.#access.delete(id);
  }

  drop(id: string): void {
    this.#mounted.delete(id);
    this.#access.delete(id);
  }

  /** Forgets connectors of which a pattern such as `*.get_*` turned out to grant nothing. No server is asked. */
  async dropEmptyConnectors(ids: Iterable<string>): Promise<void> {
    for (const id of ids) {
      const access = await this.access(id);
      if (access?.grants.tools.size === 0 && access.connection.catalog === undefined) this.drop(id);
    }
  }

  countCall(): void {
    if (this.#calls === undefined) return;
    const now = Date.now();
    const retryAfterMs = this.#calls.waitMs(now);
    if (retryAfterMs > 0) {
      const limit = this.settings.budgets.callsPerMinute;
      throw new ConnectaError(
        "rate_limited",
        `Your pool's budget of ${limit} calls a minute is used up. Wait and call again.`,
        { retryAfterMs },
      );
    }
    this.#calls.record(now);
  }
}
