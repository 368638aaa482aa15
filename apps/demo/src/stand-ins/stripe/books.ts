import { isDeepStrictEqual } from "node:util";
import type { Random } from "../random.ts";
import { noSuch } from "./errors.ts";
import { API_VERSION, DAY, type Kind, type Objects, type StripeObject } from "./objects.ts";

const EVENT_RETENTION = 30 * DAY;

export type Cause = { id: string | null; idempotency_key: string | null };

/** Everything that the account holds, and the moment and request that a change is booked under. */
export class Books {
  /** Seconds since the epoch. The business's history is written by moving this through the past. */
  now: number;
  random: Random;
  cause: Cause = { id: null, idempotency_key: null };
  readonly accountId: string;
  /** Which payout carried each balance transaction to the bank. */
  readonly payoutOf = new Map<string, string>();
  readonly #eventsSince: number;
  readonly #byId = new Map<string, StripeObject>();
  readonly #byKind = new Map<Kind, StripeObject[]>();

  constructor(random: Random, now: number) {
    this.random = random;
    this.now = now;
    this.#eventsSince = now - EVENT_RETENTION;
    this.accountId = this.newId("acct", 16);
  }

  newId(prefix: string, length = 24): string {
    return `${prefix}_${this.random.text(length)}`;
  }

  add<K extends Kind, Fields extends object>(kind: K, id: string, fields: Fields): StripeObject & Fields {
    const object = { id, object: kind, created: this.now, ...fields };
    this.#byId.set(id, object);
    const siblings = this.#byKind.get(kind) ?? [];
    this.#byKind.set(kind, siblings);
    siblings.push(object);
    return object;
  }

  /** Newest first. Deleted objects keep their place, so that one can still serve as a cursor. */
  withDeleted<K extends Kind>(kind: K): Objects[K][] {
    return (this.#byKind.get(kind) ?? []).toReversed() as Objects[K][];
  }

  all<K extends Kind>(kind: K): Objects[K][] {
    return this.withDeleted(kind).filter((object) => !object.deleted);
  }

  /** `param` names the parameter that held the id, unless that was the path. */
  get<K extends Kind>(kind: K, id: string, param?: string): Objects[K] {
    const object = this.#byId.get(id);
    if (object?.object !== kind || object.deleted) throw noSuch(kind, id, param);
    return object as Objects[K];
  }

  /** What an id shows as: the object, or all that is left of a deleted one. */
  show(id: string): Record<string, unknown> | undefined {
    const object = this.#byId.get(id);
    return object?.deleted ? { id, object: object.object, deleted: true } : object;
  }

  emit(type: string, object: StripeObject, previous?: Record<string, unknown>): void {
    const id = this.newId("evt");
    if (this.now < this.#eventsSince) return;
    this.add("event", id, {
      api_version: API_VERSION,
      data: structuredClone({ object, previous_attributes: previous }),
      livemode: false,
      pending_webhooks: 0,
      request: this.cause,
      type,
    });
  }

  /** Applies the changes and, if any of them is one, emits an event that holds the old values. */
  update(object: StripeObject, changes: Record<string, unknown>, eventType: string): void {
    const changed = Object.entries(changes).filter(
      ([field, value]) => value !== undefined && !isDeepStrictEqual(object[field], value),
    );
    if (changed.length === 0) return;
    const previous = Object.fromEntries(changed.map(([field]) => [field, object[field]]));
    Object.assign(object, Object.fromEntries(changed));
    this.emit(eventType, object, previous);
  }
}
