/** Each code is the caller's next move. */
export type ErrorCode =
  | "invalid_args"
  | "auth_required"
  | "not_found"
  | "conflict"
  | "rate_limited"
  | "unavailable"
  | "connector_call_failed"
  | "write_outcome_unknown"
  | "unknown_address"
  | "write_route_required"
  | "approval_required"
  | "approval_denied"
  | "in_progress"
  | "limit_exceeded"
  | "program_failed";

export interface ErrorDetails {
  /** Whether the same call may succeed later. By default the code decides. */
  retryable?: boolean;
  retryAfterMs?: number;
  uncertainCall?: { id: string };
  approval?: { id: string; url?: string };
  /** The call got through, and another server's tool answered it with an error of its own. */
  toolError?: true;
}

export interface ErrorBody extends ErrorDetails {
  code: ErrorCode;
  message: string;
  retryable: boolean;
}

const RETRYABLE: readonly ErrorCode[] = ["rate_limited", "unavailable", "in_progress", "approval_required"];

// A registered symbol, so that two installed copies of kit recognise each other's errors.
const BRAND: unique symbol = Symbol.for("connecta.error");

/** The one error that reaches a caller. It holds no request, reply or cause: those can carry secrets. */
export class ConnectaError extends Error {
  readonly [BRAND] = true;
  override readonly name = "ConnectaError";
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly retryAfterMs?: number;
  readonly uncertainCall?: { id: string };
  readonly approval?: { id: string; url?: string };
  readonly toolError?: true;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.retryable = code !== "write_outcome_unknown" && (details.retryable ?? RETRYABLE.includes(code));
    this.retryAfterMs = details.retryAfterMs;
    this.uncertainCall = details.uncertainCall;
    this.approval = details.approval;
    this.toolError = details.toolError;
  }

  static is(value: unknown): value is ConnectaError {
    return typeof value === "object" && value !== null && BRAND in value;
  }

  toJSON(): ErrorBody {
    const { code, message, retryable, retryAfterMs, uncertainCall, approval, toolError } = this;
    return { code, message, retryable, retryAfterMs, uncertainCall, approval, toolError };
  }
}

export function invalidArgs(message: string): ConnectaError {
  return new ConnectaError("invalid_args", message);
}

/** For a choice of arguments that `required` cannot state, and that a union would hide from a tool's signature. */
export function requireOne(choices: Record<string, unknown>): void {
  const names = Object.keys(choices);
  if (names.filter((name) => choices[name] !== undefined).length !== 1)
    throw invalidArgs(`Give exactly one of ${names.slice(0, -1).join(", ")} and ${names.at(-1)}.`);
}
