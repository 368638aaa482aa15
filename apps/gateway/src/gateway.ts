import { ConnectaError, type Connector } from "@connecta/kit";
import {
  type CallContext,
  fetchSender,
  lazy,
  OptionsError,
  type Scrub,
  type Sender,
  scrubber,
} from "@connecta/kit/host";
import { Callers } from "./access/callers.ts";
import { Catalogs } from "./access/catalogs.ts";
import { secretsOf, storedIdentityProblems } from "./access/identities.ts";
import type { Access, Caller } from "./access/pool.ts";
import { Activity } from "./activity.ts";
import type { Keys } from "./keys.ts";
import { createLog, type Log } from "./log.ts";
import { consoleUrl } from "./operator/console-url.ts";
import type { Executor } from "./programs/executor.ts";
import { Results } from "./results/results.ts";
import type { Settings } from "./settings.ts";
import type { ApprovalRecord } from "./store/ledger-store.ts";
import { type Store, StoreError } from "./store/store.ts";
import { type CallEvent, Telemetry } from "./telemetry/telemetry.ts";
import { DAY_MS, every, MINUTE_MS } from "./time.ts";
import { DEPLOYMENT, ownerOf } from "./vault/account.ts";
import { Accounts } from "./vault/accounts.ts";
import { ChangingSecrets } from "./vault/changing-secrets.ts";
import { Credentials } from "./vault/credentials.ts";
import type { CallbackBase } from "./vault/links.ts";
import { Ledger } from "./writes/ledger.ts";
import { announce } from "./writes/webhook.ts";

const PRUNE_EVERY_MS = 10 * MINUTE_MS;

export interface Parts {
  settings: Settings;
  connectors: readonly Connector[];
  store: Store;
  keys: Keys;
  /** Secrets of the deployment's own, beyond those in the settings and connectors. */
  secrets: readonly string[];
  /** What its connectors have told the operator, for the log. */
  notices: readonly string[];
  log?: (line: string) => void;
  /** Whether a person reads the log as it is written. */
  terminal?: boolean;
  /** The gateway that this one replaces, whose secrets, counters and budgets carry on. */
  previous?: Gateway;
  /** Called when the first program is run. */
  loadExecutor(): Promise<Executor>;
}

async function refuseWrite(): Promise<never> {
  throw new ConnectaError("connector_call_failed", "A read tried to write. Nothing was sent.");
}

/** A running deployment: its parts, wired together. */
export class Gateway {
  readonly settings: Settings;
  readonly store: Store;
  readonly keys: Keys;
  readonly callers: Callers;
  readonly ledger: Ledger;
  readonly results: Results;
  readonly activity: Activity;
  readonly telemetry: Telemetry;
  readonly credentials: Credentials;
  readonly changingSecrets: ChangingSecrets;
  readonly accounts = new Accounts(this);
  readonly catalogs = new Catalogs(this);
  readonly log: Log;
  /** Reads only, until a host that owns its connections puts its own here. */
  sender: Sender = fetchSender;
  /** Where it is served, if a host that listens has said so. */
  origin?: string;
  /** The configured address, until a host that knows its own puts that here. */
  callbackBase: CallbackBase = async () => {
    if (this.settings.publicUrl !== undefined) return { url: this.settings.publicUrl };
    throw new ConnectaError(
      "connector_call_failed",
      "A link needs this gateway's address. The operator must set publicUrl.",
    );
  };
  #secrets: readonly string[] = [];
  #scrub: () => Scrub = () => scrubber([]);
  readonly #background = new Set<Promise<unknown>>();
  readonly #stopPruning: () => void;
  readonly #loadExecutor: Parts["loadExecutor"];
  #executor?: Promise<Executor>;
  #closed?: Promise<void>;

  /** The settings must have passed `checkAccess`. If it fails, the store and the connectors are closed. */
  static async open(parts: Parts): Promise<Gateway> {
    const { settings, connectors, store, secrets, previous } = parts;
    let gateway: Gateway | undefined;
    try {
      const problems = await storedIdentityProblems(settings, secrets, store);
      if (problems.length > 0) throw new OptionsError("Connecta", problems);
      gateway = new Gateway(parts, await Callers.open(settings, connectors, store, previous?.callers));
      await gateway.credentials.start();
      for (const notice of parts.notices) gateway.log(notice);
      return gateway;
    } catch (error) {
      await Promise.allSettled((gateway ? [gateway] : [...connectors, store]).map((part) => part.close?.()));
      throw error;
    }
  }

  private constructor(
    { settings, connectors, store, keys, secrets, log, terminal, previous, loadExecutor }: Parts,
    callers: Callers,
  ) {
    const { activity, telemetry, writes } = settings;
    this.settings = settings;
    this.store = store;
    this.keys = keys;
    this.callers = callers;
    this.#loadExecutor = loadExecutor;
    this.changingSecrets = previous?.changingSecrets ?? new ChangingSecrets();
    // One vendor's reply can hold another's credential: a Stripe key in a repository, say.
    const own = [...secrets, ...(previous ? previous.#secrets : []), ...secretsOf(settings)];
    this.#withhold([...own, ...connectors.flatMap((connector) => connector.secrets)]);
    this.log = createLog(() => this.#scrub(), {
      format: telemetry.logFormat ?? (terminal ? "text" : "json"),
      write: log,
    });
    this.telemetry = new Telemetry(telemetry, this.log, previous?.telemetry);
    this.credentials = new Credentials(connectors, store, keys, this.log, {
      withhold: (more) => this.#withhold(more),
      remade: (connector) => callers.remount(connector),
      changed: () => this.accounts.forget(),
    });
    this.ledger = new Ledger(store, keys, settings, this.log);
    this.results = new Results(store, keys, settings.limits, this.log);
    this.activity = new Activity(store, this.log);
    const ages = {
      activityMs: activity.keepDays * DAY_MS,
      payloadMs: Math.max(writes.keepResultsDays * DAY_MS, writes.replayMinutes * MINUTE_MS),
    };
    const prune = (): void =>
      void this.track(
        store
          .prune(ages)
          .catch((error) => this.log(`Old records could not be pruned, because ${error.message}`)),
      );
    // A stdio gateway may never live as long as the interval.
    prune();
    this.#stopPruning = every(PRUNE_EVERY_MS, prune);
  }

  /** Secrets are only ever added: a credential that was replaced may still be valid at its vendor. */
  #withhold(secrets: readonly string[]): void {
    this.#secrets = [...new Set([...this.#secrets, ...secrets])];
    this.#scrub = lazy(() => {
      const own = scrubber(this.#secrets);
      return (text) => this.changingSecrets.scrub(own(text));
    });
  }

  /** What a connector is lent for one call. It cannot write; the road adds that. */
  contextFor(caller: Caller, access: Access, startedAt: number, signal?: AbortSignal): CallContext {
    const { connector, connection, grants, admission } = access;
    const deadline = startedAt + this.settings.limits.answerMs;
    const owner = ownerOf(connector, caller.name);
    return {
      caller: caller.name,
      sender: this.sender,
      deadline,
      signal,
      sign: owner === DEPLOYMENT ? this.keys.sign : (text) => this.keys.sign(`owner\n${owner}\n${text}`),
      account: connector.oauth && this.accounts.lend(access, owner, deadline),
      secrets: this.#secrets,
      pin: connection.catalog && ((first) => this.catalogs.pin(connector, first)),
      log: this.log,
      sees: (tool, operation) => grants.sees(tool, operation),
      grants: (request) => grants.grants(request),
      admit: () => admission.admit(caller.name, deadline),
      write: refuseWrite,
    };
  }

  /** Notes a finished call in the activity list, and in whatever telemetry is on. */
  record(caller: Caller, event: CallEvent): void {
    this.activity.record(caller.name, event.address, event.outcome, event.startedAt);
    this.telemetry.record(caller, event);
  }

  executor(): Promise<Executor> {
    this.#executor ??= this.#loadExecutor();
    return this.#executor;
  }

  /** The error that a caller may see. Anything unexpected is logged, and its text stays here. */
  explain(error: unknown, address: string): ConnectaError {
    if (ConnectaError.is(error)) {
      const message = this.#scrub()(error.message);
      const approval = error.approval && { ...error.approval, url: this.#approvalUrl(error.approval.id) };
      if (message === error.message && approval === undefined) return error;
      return new ConnectaError(error.code, message, { ...error.toJSON(), approval });
    }
    if (error instanceof StoreError)
      return new ConnectaError(
        "unavailable",
        `The gateway's store failed, because ${error.message}. Try again later.`,
      );
    this.log(`${address} failed unexpectedly`, error);
    return new ConnectaError(
      "connector_call_failed",
      `${address} failed unexpectedly. The operator's log has the cause.`,
    );
  }

  /** Its page in the console. It lets no one in, so an agent may have it. */
  #approvalUrl(id: string): string | undefined {
    const base = this.settings.publicUrl ?? this.origin;
    return base && consoleUrl(base, "approvals", id);
  }

  announce(approval: ApprovalRecord): void {
    const { webhook } = this.settings.approvals;
    this.log.info(`Approval ${approval.id} is waiting`, {
      approvalId: approval.id,
      caller: approval.caller,
      operation: approval.operation,
    });
    if (webhook === undefined) return;
    void this.track(
      announce(approval, this.#approvalUrl(approval.id), webhook, this.sender).catch((error) =>
        this.log(`The approval webhook was not told of ${approval.id}: ${error.message}`),
      ),
    );
  }

  /** Work that closing waits for. It must not reject. */
  track<T>(work: Promise<T>): Promise<T> {
    this.#background.add(work);
    return work.finally(() => this.#background.delete(work));
  }

  /** Waits for the work under way, such as a plan that has outlasted its call, and cuts none of it short. */
  async finish(): Promise<void> {
    while (this.#background.size > 0) await Promise.all(this.#background);
  }

  /** Refuses new writes, and waits for those under way to be settled. */
  drain(): Promise<void> {
    return this.ledger.drain(Promise.all(this.#background));
  }

  close(): Promise<void> {
    this.#closed ??= (async () => {
      this.#stopPruning();
      this.credentials.stop();
      await this.drain();
      await this.catalogs.close();
      await this.accounts.close();
      await (await this.#executor?.catch(() => undefined))?.close();
      await this.sender.close();
      await this.activity.close();
      await this.store.close();
    })();
    return this.#closed;
  }
}
