import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { BodyBuffer } from "../http/body-buffer.ts";
import {
  type InboundResponse,
  type OutboundRequest,
  type ResponseHead,
  SendFailure,
  type SendFailureReason,
} from "../http/sender.ts";
import { FORBIDDEN } from "./address-guard.ts";
import type { ReplyPacer } from "./reply-pacer.ts";
import type { Arrival, ReplyRoom } from "./reply-room.ts";

/** How long a stream that has given its answer may take to end, which is what keeps its connection. */
const LINGER_MS = 500;

type RawHeaders = Record<string, string | string[] | undefined>;

const DECODERS: Record<string, (() => Transform) | undefined> = {
  gzip: createUnzip,
  "x-gzip": createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

function joinRepeated(headers: RawHeaders): ResponseHead["headers"] {
  for (const name in headers) {
    const value = headers[name];
    if (Array.isArray(value)) headers[name] = value.join(", ");
  }
  return headers as ResponseHead["headers"];
}

/** Follows one request through undici, and knows at every moment whether it may have left. */
export class ExchangeHandler implements Dispatcher.DispatchHandler, Arrival {
  readonly #request: OutboundRequest;
  readonly #resolve: (response: InboundResponse) => void;
  readonly #reject: (failure: SendFailure) => void;
  readonly #buffer: BodyBuffer;
  readonly #room: ReplyRoom;
  readonly #pacer: ReplyPacer;
  #received = 0;
  readonly #cancel = (): void => this.#fail("cancelled");
  #timer: NodeJS.Timeout;
  #collectTimer?: NodeJS.Timeout;
  #controller?: Dispatcher.DispatchController;
  #head?: ResponseHead;
  #decoder?: Transform;
  #settled = false;
  #ended = false;

  constructor(
    request: OutboundRequest,
    { room, pacer }: { room: ReplyRoom; pacer: ReplyPacer },
    resolve: (response: InboundResponse) => void,
    reject: (failure: SendFailure) => void,
  ) {
    this.#request = request;
    this.#room = room;
    this.#pacer = pacer;
    this.#resolve = resolve;
    this.#reject = reject;
    this.#buffer = new BodyBuffer(request);
    this.#timer = setTimeout(
      () => (this.#collectTimer ? this.#finish("time") : this.#fail("timeout")),
      request.timeoutMs,
    );
    request.signal?.addEventListener("abort", this.#cancel);
  }

  get origin(): string {
    return this.#request.origin;
  }

  resume(): void {
    (this.#decoder ?? this.#controller)?.resume();
  }

  /** undici calls this once connected, just before it writes the first byte. */
  onRequestStart(controller: Dispatcher.DispatchController): void {
    // undici queues a request again after some closed sockets; a write must not go out twice.
    if (this.#controller !== undefined && this.#request.once) this.#fail("broken");
    if (this.#settled) controller.abort(new Error("abandoned"));
    else this.#controller = controller;
  }

  onResponseStart(_controller: unknown, status: number, headers: RawHeaders): void {
    if (status < 200 || this.#settled) return;
    this.#head = { status, headers: joinRepeated(headers) };
    const { collect } = this.#request;
    if (collect && status < 300) this.#collectTimer = setTimeout(() => this.#finish("time"), collect.waitMs);
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    const encoding = this.#head?.headers["content-encoding"]?.toLowerCase() ?? "identity";
    if (encoding === "identity") {
      this.#take(chunk);
      return;
    }
    this.#decoder ??= DECODERS[encoding]?.()
      .on("data", (decoded: Buffer) => this.#take(decoded))
      .on("drain", () => controller.resume())
      .on("end", () => this.#finish())
      .on("error", () => this.#fail("broken"));
    if (this.#decoder === undefined) this.#fail("broken");
    else if (!this.#settled && !this.#decoder.write(chunk)) controller.pause();
  }

  onResponseEnd(): void {
    this.#ended = true;
    if (this.#settled) clearTimeout(this.#timer);
    else if (this.#decoder) this.#decoder.end();
    else this.#finish();
  }

  onResponseError(_controller: unknown, error: Error & { code?: unknown }): void {
    const code = typeof error.code === "string" ? error.code : "";
    if (code === FORBIDDEN) this.#fail("forbidden", code);
    else this.#fail(this.#controller === undefined ? "unreachable" : "broken", code);
  }

  #take(chunk: Buffer): void {
    if (this.#settled) return;
    const reached = this.#buffer.add(chunk);
    this.#received += chunk.length;
    if (reached !== undefined && this.#collectTimer) this.#finish(reached);
    else if (reached === "bytes") this.#fail("too_large");
    else if (this.#hasSeenEnough(chunk)) {
      this.#finish();
      if (!this.#ended) this.#timer = setTimeout(() => this.#abandon(), LINGER_MS).unref();
    } else if (!this.#room.fill(this, this.#received) && !this.#request.once) {
      // A write never waits: running out of time would make its outcome unknown.
      (this.#decoder ?? this.#controller)?.pause();
    }
  }

  #hasSeenEnough(chunk: Buffer): boolean {
    const head = this.#head as ResponseHead;
    return head.status < 300 && this.#request.until?.(chunk, head) === true;
  }

  #abandon(): void {
    this.#controller?.abort(new Error("abandoned"));
  }

  #finish(stopped?: InboundResponse["stopped"]): void {
    if (!this.#settle(stopped !== undefined)) return;
    const { status, headers } = this.#head as ResponseHead;
    this.#pacer.handOver(this.#received, () => {
      this.#room.leave(this);
      this.#resolve({ status, headers, body: this.#buffer.bytes(), stopped });
    });
  }

  #fail(reason: SendFailureReason, detail?: string): void {
    if (!this.#settle(true)) return;
    this.#room.leave(this);
    this.#reject(new SendFailure(reason, this.#controller !== undefined, this.#head, detail));
  }

  #settle(abort: boolean): boolean {
    if (this.#settled) return false;
    this.#settled = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#collectTimer);
    this.#request.signal?.removeEventListener("abort", this.#cancel);
    this.#decoder?.destroy();
    if (abort) this.#abandon();
    return true;
  }
}
