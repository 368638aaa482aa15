import { type Reply, ThrownReply } from "../reply.ts";
import type { ReceivedRequest } from "../serve.ts";

export type GoogleCall = ReceivedRequest & { params: Record<string, string> };

/** Keyed like `"GET /drive/v3/files/{fileId}"`. A ZodError from a route becomes a 400. */
export type Routes = Record<string, (call: GoogleCall) => Reply>;

/** An error in the shape that Google's APIs share. */
export class Refusal extends ThrownReply {
  constructor(code: number, reason: string, message: string) {
    super(code, { error: { code, message, errors: [{ domain: "global", reason }] } });
  }
}

/** One page of a list. The token is an offset. */
export function pageOf<Item>(
  all: readonly Item[],
  pageToken: unknown,
  size: unknown,
): { items: Item[]; nextPageToken?: string } {
  const start = Number(pageToken ?? 0);
  const end = start + Number(size ?? 100);
  return { items: all.slice(start, end), nextPageToken: end < all.length ? String(end) : undefined };
}
