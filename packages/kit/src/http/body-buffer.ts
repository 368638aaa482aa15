import { concatBytes } from "../values/bytes.ts";
import type { OutboundRequest } from "./sender.ts";

const NEWLINE = 10;

/** Gathers a reply's decoded bytes up to the request's ceilings. */
export class BodyBuffer {
  readonly #chunks: Uint8Array[] = [];
  #bytesLeft: number;
  #linesLeft: number;

  constructor({ maxBytes, collect }: OutboundRequest) {
    this.#bytesLeft = maxBytes;
    this.#linesLeft = collect?.maxLines ?? Number.POSITIVE_INFINITY;
  }

  /** Returns the ceiling that this chunk reached, if any. */
  add(chunk: Uint8Array): "bytes" | "lines" | undefined {
    const over = chunk.length > this.#bytesLeft;
    const kept = over ? chunk.subarray(0, this.#bytesLeft) : chunk;
    this.#chunks.push(kept);
    this.#bytesLeft -= kept.length;
    if (this.#linesLeft !== Number.POSITIVE_INFINITY) {
      for (const byte of kept) if (byte === NEWLINE) this.#linesLeft--;
    }
    if (this.#linesLeft <= 0) return "lines";
    return over ? "bytes" : undefined;
  }

  bytes(): Uint8Array {
    return this.#chunks.length === 1 ? (this.#chunks[0] as Uint8Array) : concatBytes(this.#chunks);
  }
}
