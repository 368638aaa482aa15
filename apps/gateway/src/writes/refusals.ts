import { ConnectaError } from "@connecta/kit";
import type { Access } from "../access/pool.ts";
import type { ClaimOutcome, WriteRecord } from "../store/ledger-store.ts";
import type { StoreError } from "../store/store.ts";
import type { KeptRequest } from "./payloads.ts";

// What an agent is told when its write is not sent, or not known to have happened.

const MAX_READS_NAMED = 8;

const howToRepeat = (id: string): string => `repeatOf: "${id}"`;

/** Where no read is known to settle a write, the caller is told which it has to choose from. */
function howToCheck({ connector, connection, grants }: Access, check: KeptRequest["check"]): string {
  if (check !== undefined)
    return `Check with call_tool ${check.address} ${JSON.stringify({ path: check.path })}`;
  const reads = [...grants.tools].filter(([, { effect }]) => effect === "read").map(([name]) => name);
  if (reads.length === 0) return "You have no read of this connector, so ask a person to check at the vendor";
  return reads.length > MAX_READS_NAMED || connection.operations.length > 0
    ? `Check with a read: search_tools with connector "${connector.id}" finds one`
    : `Check with a read of this connector (${reads.join(", ")})`;
}

export function unknownOutcome(
  cause: string,
  id: string,
  access: Access,
  check: KeptRequest["check"],
  latest: string = id,
): ConnectaError {
  const message = `${cause} ${howToCheck(access, check)}. The same call will not be sent again; only if it did not happen, repeat it with ${howToRepeat(latest)}.`;
  return new ConnectaError("write_outcome_unknown", message, { uncertainCall: { id } });
}

export function replayNote(id: string): string {
  return `Nothing new happened: this is the result of the same write, sent earlier. To send another on purpose, add ${howToRepeat(id)}.`;
}

export function anotherCallers({ id, state }: WriteRecord): ConnectaError {
  const when = state === "pending" ? "is sending" : "has just sent";
  return new ConnectaError(
    "conflict",
    `Another caller ${when} this same write (${id}), so nothing was sent. To send another on purpose, add ${howToRepeat(id)}.`,
  );
}

export function resultGone({ id, resolvedBy }: WriteRecord, unfinished: boolean): ConnectaError {
  const rest = unfinished
    ? " This tool cannot go on without that result: read the present state, and do what is left with other calls."
    : "";
  const why = resolvedBy === undefined ? "its result is no longer kept" : "an operator has confirmed it";
  return new ConnectaError(
    "conflict",
    `This write has already happened (${id}), and ${why}. Nothing was sent.${rest} To send another on purpose, add ${howToRepeat(id)}.`,
  );
}

export function stillRunning(): ConnectaError {
  return new ConnectaError(
    "in_progress",
    "The write is still under way. Make the same call again to get its result; it will not be sent twice.",
    { retryAfterMs: 1000 },
  );
}

export function notRecorded(error: StoreError): ConnectaError {
  return new ConnectaError(
    "unavailable",
    `The gateway cannot record the write, because ${error.message}. Nothing was sent. Try again later, and tell the operator if it lasts.`,
  );
}

type Refused = Exclude<ClaimOutcome, { kind: "claimed" | "twin" | "behind" | "unknown" }>;

export function refusal(outcome: Refused): ConnectaError {
  switch (outcome.kind) {
    case "key_reused":
      return new ConnectaError(
        "conflict",
        `This key was used for another request (${outcome.write.id}), whose result stands. Nothing was sent. Use a new key for a new request.`,
      );
    case "bad_repeat":
      return new ConnectaError(
        "invalid_args",
        "repeatOf must be the id of an earlier write with exactly this request. Nothing was sent. For a different request, leave it out.",
      );
    case "frozen":
      return new ConnectaError(
        "unavailable",
        "The operator has frozen all writes. Nothing was sent, and reads still work. Ask the operator before trying again.",
        { retryable: false },
      );
    case "too_many_approvals":
      return new ConnectaError(
        "limit_exceeded",
        "You have too many writes waiting for approval. Nothing was sent. Ask the operator to decide those first.",
      );
    case "over_budget": {
      const { spending, spent, resetsAt } = outcome;
      if (spending.amount > spending.max) {
        return new ConnectaError(
          "limit_exceeded",
          `This write alone is more than your pool's budget (${spending.budget}: ${spending.max}). Nothing was sent, and waiting will not help; only the operator can raise it.`,
        );
      }
      const message = `This write would pass your pool's budget (${spending.budget}: ${spent} of ${spending.max} used). Nothing was sent. It resets at midnight UTC; only the operator can raise it.`;
      return new ConnectaError("limit_exceeded", message, {
        retryAfterMs: Math.max(0, resetsAt - Date.now()),
      });
    }
    case "needs_approval": {
      const { id, state } = outcome.approval;
      return state === "denied"
        ? new ConnectaError(
            "approval_denied",
            `This write was denied (${id}). Nothing was sent. Tell the user; do not look for another way to do it.`,
            { approval: { id } },
          )
        : new ConnectaError(
            "approval_required",
            `This write waits for approval. Nothing was sent. Tell the user that an operator must approve it, in the console or with "connecta approvals approve ${id}", then make the same call again.`,
            { approval: { id } },
          );
    }
  }
}

/** A failure after a call's first write must not read as if nothing had happened. */
export function withWhatWasDone(
  error: ConnectaError,
  done: readonly { id: string; request: string }[],
): ConnectaError {
  const last = done.at(-1);
  if (last === undefined) return error;
  if (error.toolError) {
    const note = `It was sent as ${last.id} and may have done part of its work, so the same call gets this same answer. To send it again, add repeatOf: "${last.id}".`;
    return new ConnectaError(error.code, `${error.message} ${note}`, error);
  }
  const list = done.map(({ id, request }) => `${request} (${id})`).join(", ");
  const uncertainCall =
    error.uncertainCall ?? (error.code === "write_outcome_unknown" ? { id: last.id } : undefined);
  return new ConnectaError(
    error.code,
    `${error.message} Already done by this call, and not undone: ${list}.`,
    { ...error.toJSON(), uncertainCall },
  );
}
