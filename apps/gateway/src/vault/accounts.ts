import { type Authorization, ConnectaError, type Connector } from "@connecta/kit";
import type { ConnectedAccount } from "@connecta/kit/host";
import type { Gateway } from "../gateway.ts";
import type { RefreshOutcome } from "../store/vault-store.ts";
import { MINUTE_MS, sleep, within } from "../time.ts";
import { type Account, accountOf, nameOf, type Opened } from "./account.ts";
import type { TokenReply, Tokens } from "./oauth-messages.ts";

/** A 401 can also mean a missing scope, which no refresh mends. */
const FORCED_REFRESH_EVERY_MS = MINUTE_MS;
const STORE_ATTEMPTS = 5;

/** What this process knows of one account. */
interface Slot {
  held?: { tokens: Tokens; authorization: Authorization; rejected?: true };
  finding?: Promise<Authorization>;
  forcedAt?: number;
}

const isStale = ({ staleAt }: Tokens): boolean => staleAt !== undefined && staleAt <= Date.now();

function linkNeeded({ key }: Account, why: string): ConnectaError {
  return new ConnectaError(
    "auth_required",
    `${why} Call authorize_connector for "${key.connector}", and have a person open the link.`,
  );
}

function refreshError(
  account: Account,
  { problem, unspent }: Extract<TokenReply, { problem: string }>,
): ConnectaError {
  if (unspent === undefined) return linkNeeded(account, `${problem} The account must be connected again.`);
  if (unspent === "invalid_client")
    return new ConnectaError(
      "auth_required",
      `${problem} Ask the operator to check this connector's credential.`,
    );
  return new ConnectaError(
    unspent === "rate_limited" ? unspent : "unavailable",
    `${problem} The access token could not be renewed, so the call was not sent. Try again shortly.`,
  );
}

/** Hands out access tokens: from memory while they last, then from the store, with one refresh among all processes. */
export class Accounts {
  readonly #gateway: Gateway;
  /** By connector and then owner. One that is made again with another credential starts empty. */
  readonly #slots = new Map<Connector, Map<string, Slot>>();
  readonly #underWay = new Set<Promise<unknown>>();
  #closing = false;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** What a call is lent. It reaches this owner's tokens and no others. */
  lend(opened: Opened, owner: string, deadline: number): ConnectedAccount {
    return {
      authorize: async () => {
        const slot = this.#slotOf(opened.connector, owner);
        const { held } = slot;
        if (held !== undefined && !held.rejected && !isStale(held.tokens)) return held.authorization;
        slot.finding ??= this.seeThrough(() => this.#find(opened, owner, slot)).finally(() => {
          slot.finding = undefined;
        });
        const found = await within(slot.finding, deadline - Date.now());
        if (found !== undefined) return found;
        throw new ConnectaError("unavailable", "The access token is still being renewed. Try again shortly.");
      },
      rejected: (authorization) => {
        const { held } = this.#slotOf(opened.connector, owner);
        if (held?.authorization === authorization) held.rejected = true;
      },
    };
  }

  /** Drops every token from memory, so that the next calls read the store. */
  forget(): void {
    this.#slots.clear();
  }

  /** Runs work that may be issued tokens. Neither a caller's leaving nor closing cuts it short, or they would be lost. */
  async seeThrough<T>(work: () => Promise<T>): Promise<T> {
    if (this.#closing)
      throw new ConnectaError("unavailable", "The gateway is shutting down. Try again shortly.");
    const running = work();
    this.#underWay.add(running);
    return running.finally(() => this.#underWay.delete(running));
  }

  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#underWay);
  }

  #slotOf(connector: Connector, owner: string): Slot {
    const slots = this.#slots.get(connector) ?? new Map<string, Slot>();
    const slot = slots.get(owner) ?? {};
    this.#slots.set(connector, slots.set(owner, slot));
    return slot;
  }

  async #find(opened: Opened, owner: string, slot: Slot): Promise<Authorization> {
    const { store, keys } = this.#gateway;
    const account = await accountOf(this.#gateway, opened, owner);
    for (let pause = 5; ; pause = Math.min(pause * 2, 200)) {
      const record = await store.getAccount(account.key);
      if (record?.binding !== account.binding)
        throw linkNeeded(account, `No ${account.name} account is connected.`);
      if (record.state === "lapsed")
        throw linkNeeded(account, `The ${account.name} account must be connected again.`);
      if (record.state === "refreshing") {
        await sleep(pause);
        continue;
      }
      const stored = await keys.open<Tokens>(record.sealed, account.label);
      const { held, forcedAt = 0 } = slot;
      const same = held?.tokens.access === stored.access ? held : undefined;
      const forced = same?.rejected && Date.now() - forcedAt >= FORCED_REFRESH_EVERY_MS;
      const tokens = forced || isStale(stored) ? await this.#refresh(account, record.fence, stored) : stored;
      if (tokens === undefined) continue;
      if (forced) slot.forcedAt = Date.now();
      const authorization = (tokens === stored && same?.authorization) || {
        headers: { authorization: `Bearer ${tokens.access}` },
        secrets: [
          tokens.access,
          tokens.refresh,
          stored.access,
          stored.refresh,
          stored.client?.clientSecret,
        ].filter((token) => token !== undefined),
      };
      // A server's own log can hold its token, and another connector can read that log.
      if (authorization !== held?.authorization)
        this.#gateway.changingSecrets.hold(account.label, authorization.secrets);
      slot.held = { tokens, authorization };
      return authorization;
    }
  }

  /** Undefined when another process came first, or the account was replaced: the store then has the answer. */
  async #refresh(
    account: Account,
    readAt: number,
    { refresh, client: kept }: Tokens,
  ): Promise<Tokens | undefined> {
    const { store, keys, sender, log } = this.#gateway;
    const { key, label } = account;
    const client = account.resume(kept);
    const { refreshTokens } = await import("./oauth-messages.ts");
    const fence = await store.beginRefresh(key, readAt, Math.ceil(client.timeoutMs * 1.5));
    if (fence === undefined) return undefined;
    const reply: TokenReply =
      refresh === undefined
        ? { problem: `The access token has ended, and ${client.name} gave no way to renew it.` }
        : await refreshTokens(client, sender, refresh);
    if (reply.tokens !== undefined) {
      // A server that does not rotate its refresh token leaves it out.
      const tokens = { ...reply.tokens, refresh: reply.tokens.refresh ?? refresh, client: kept };
      return (await this.#end(account, fence, await keys.seal(JSON.stringify(tokens), label)))
        ? tokens
        : undefined;
    }
    if (!(await this.#end(account, fence, reply.unspent ? "unspent" : "lapsed"))) return undefined;
    if (!reply.unspent)
      log(`The account of ${nameOf(key)} must be connected again. ${JSON.stringify(reply.problem)}`);
    throw refreshError(account, reply);
  }

  /** The outcome exists nowhere else, so a busy store is asked again. */
  async #end({ key }: Account, fence: number, outcome: RefreshOutcome): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#gateway.store.endRefresh(key, fence, outcome);
      } catch (error) {
        if (attempt === STORE_ATTEMPTS) throw error;
        await sleep(20 * attempt);
      }
    }
  }
}
