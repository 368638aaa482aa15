export interface OutboundRequest {
  origin: string;
  /** The encoded path, with its query. */
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  /** The request changes something, so it must reach the wire at most once. */
  once: boolean;
  timeoutMs: number;
  /** The ceiling on the reply's body, after decompression. */
  maxBytes: number;
  signal?: AbortSignal;
  /** For a reply that need not end: return what has arrived after `waitMs`, `maxLines` or `maxBytes`. */
  collect?: Collect;
}

export interface Collect {
  waitMs: number;
  maxLines?: number;
}

export interface ResponseHead {
  status: number;
  /** Names are lower case; repeated headers are joined with commas. */
  headers: Record<string, string | undefined>;
}

export interface InboundResponse extends ResponseHead {
  body: Uint8Array;
  /** Why collecting stopped before the reply's end. */
  stopped?: "time" | "lines" | "bytes";
}

/** Sends one HTTP request. It never retries and never follows a redirect. */
export interface Sender {
  /** Whether it can tell that a request did not leave. Only an owned sender is given anything but GET and HEAD. */
  readonly owned: boolean;
  send(request: OutboundRequest): Promise<InboundResponse>;
  close(): Promise<void>;
}

export type SendFailureReason = "unreachable" | "timeout" | "cancelled" | "broken" | "too_large";

const BRAND: unique symbol = Symbol.for("connecta.send-failure");

export class SendFailure extends Error {
  readonly [BRAND] = true;
  override readonly name = "SendFailure";
  readonly reason: SendFailureReason;
  /** False only when no byte of the request can have reached the vendor. */
  readonly mayHaveLeft: boolean;
  /** The status and headers, if they arrived before the failure. */
  readonly head?: ResponseHead;

  /** `detail` is a system error code such as ECONNREFUSED, never a message that could hold a URL. */
  constructor(reason: SendFailureReason, mayHaveLeft: boolean, head?: ResponseHead, detail = "") {
    super(detail);
    this.reason = reason;
    this.mayHaveLeft = mayHaveLeft;
    this.head = head;
  }

  static is(value: unknown): value is SendFailure {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
