import { ZodError } from "zod";

/** With `text`, that is sent in place of `json`. */
export type Reply = { status: number; headers?: Record<string, string>; json: unknown; text?: string };

export const ok = (json: unknown, status = 200): Reply => ({ status, json });

/** Thrown from anywhere in a request, to answer it. Each vendor's `Refusal` gives it that vendor's shape. */
export class ThrownReply extends Error {
  readonly reply: Reply;

  constructor(status: number, json: unknown) {
    super(`HTTP ${status}`);
    this.reply = { status, json };
  }
}

/** `unfit` is the refusal for input that a route's schema does not take. */
export function replyOrRefusal(work: () => Reply, unfit?: (error: ZodError) => ThrownReply): Reply {
  try {
    return work();
  } catch (error) {
    if (error instanceof ThrownReply) return error.reply;
    if (error instanceof ZodError && unfit) return unfit(error).reply;
    throw error;
  }
}
