import { isDeepStrictEqual } from "node:util";
import type { Reply } from "../reply.ts";
import { Refusal } from "./errors.ts";

const MAX_KEY_LENGTH = 255;
const MAX_KEYS = 10_000;

type Attempt = { key: string; requestId: string; path: string; input: unknown };

/** Remembers how the first request under each Idempotency-Key ended. */
export class IdempotencyKeys {
  readonly #first = new Map<string, Attempt & { reply: Reply }>();

  /** Replays the key's reply, or runs `work` and keeps what it returns. Nothing is kept if it throws. */
  once(attempt: Attempt, work: () => Reply): Reply {
    const { key } = attempt;
    if (key.length > MAX_KEY_LENGTH) {
      throw new Refusal(`An Idempotency-Key is at most ${MAX_KEY_LENGTH} characters long.`);
    }
    const first = this.#first.get(key);
    if (first) {
      if (first.path !== attempt.path || !isDeepStrictEqual(first.input, attempt.input)) {
        throw new Refusal(
          `The key '${key}' was first used with another endpoint or other parameters. Use a new key for a new request.`,
          { type: "idempotency_error" },
        );
      }
      return {
        ...first.reply,
        headers: { "idempotent-replayed": "true", "original-request": first.requestId },
      };
    }
    // A copy, since the objects in the reply go on changing.
    const reply = structuredClone(work());
    this.#first.set(key, { ...attempt, reply });
    if (this.#first.size > MAX_KEYS) this.#first.delete(this.#first.keys().next().value as string);
    return reply;
  }
}
