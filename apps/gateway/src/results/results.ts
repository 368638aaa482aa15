import { ConnectaError, invalidArgs, isObject } from "@connecta/kit";
import { byteLength, offsetPages, parseFields, selectFields } from "@connecta/kit/host";
import { type Keys, newId } from "../keys.ts";
import type { Log } from "../log.ts";
import type { Success } from "../road.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { MINUTE_MS } from "../time.ts";
import { pageOf } from "./pieces.ts";
import { previewOf, shapeOf } from "./preview.ts";

/** Room for the envelope and the cursor around a page. */
const ENVELOPE_BYTES = 256;

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0 && value.every(isEmpty);
  return isObject(value) && Object.values(value).every(isEmpty);
}

/** Keeps what is too large to return at once, encrypted and for its caller alone. */
export class Results {
  readonly #store: Store;
  readonly #keys: Keys;
  readonly #limits: Settings["limits"];
  readonly #log: Log;

  constructor(store: Store, keys: Keys, limits: Settings["limits"], log: Log) {
    this.#store = store;
    this.#keys = keys;
    this.#limits = limits;
    this.#log = log;
  }

  fits(text: string): boolean {
    const { inlineBytes } = this.#limits;
    return text.length * 3 <= inlineBytes || (text.length <= inlineBytes && byteLength(text) <= inlineBytes);
  }

  /** The reply that stands in for a large answer, whose data is `text` in JSON. */
  async setAside(caller: string, answer: Success, text: string): Promise<Success> {
    const more = await this.keep(caller, answer.data, "data is only a preview.", text);
    return { ...answer, data: previewOf(answer.data), more };
  }

  /** Keeps a value for get_result, and says how to get it. It never fails: the answer may be a write's only receipt. */
  async keep(
    caller: string,
    value: unknown,
    opening: string,
    text: string = JSON.stringify(value),
  ): Promise<object> {
    const { resultMinutes, resultsTotalBytes } = this.#limits;
    const id = newId("r");
    const facts = { bytes: byteLength(text), shape: shapeOf(value) };
    try {
      const sealed = await this.#keys.seal(text, `result\n${caller}\n${id}`);
      if (sealed.length > resultsTotalBytes) throw new Error("it is larger than limits.resultsTotalBytes");
      await this.#store.keepResult(id, sealed, {
        ttlMs: Math.round(resultMinutes * MINUTE_MS),
        totalBytes: resultsTotalBytes,
      });
    } catch (error) {
      this.#log(`A large result could not be kept, because ${(error as Error).message}`);
      return {
        ...facts,
        next: `${opening} The rest could not be kept for get_result. Read again with fields or a smaller page.`,
      };
    }
    const next = `${opening} Within ${resultMinutes} minutes, call get_result with this id: with fields to narrow it, or without to page through it.`;
    return { id, ...facts, next };
  }

  /** The kept value, narrowed to `fields`: whole if it then fits, else a page of its pieces. */
  async read(
    caller: string,
    { id, fields, cursor }: { id: string; fields?: string[]; cursor?: string },
  ): Promise<unknown> {
    const selection = parseFields(fields);
    const sealed = await this.#store.getResult(id);
    // Another caller's result fails to decrypt, and is then as good as absent.
    const whole = await (sealed &&
      this.#keys.open(sealed, `result\n${caller}\n${id}`).catch(() => undefined));
    if (whole === undefined) {
      throw new ConnectaError(
        "not_found",
        `There is no such result; they are kept for ${this.#limits.resultMinutes} minutes. If it came from a read, make the read again.`,
      );
    }
    const value = selectFields(whole, selection);
    if (selection !== undefined && isEmpty(value))
      throw invalidArgs(`fields match nothing. Paths start at the top of this shape: ${shapeOf(whole)}`);
    if (!cursor && this.fits(JSON.stringify({ data: value }))) return value;

    const binding = ["result", caller, id, fields ?? []];
    const { start, pageTo } = offsetPages(cursor, binding, this.#keys.sign);
    const { items, next } = pageOf(value, start, this.#limits.inlineBytes - ENVELOPE_BYTES);
    return { items, page: pageTo(next) };
  }
}
