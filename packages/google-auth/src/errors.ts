import {
  ConnectaError,
  type FailedReply,
  type Failure,
  sentence,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";

const NOT_VISIBLE =
  "This is ambiguous: it may not exist, or it may not be shared with this user. Check the id and the sharing.";

/** Whether an error is Google's 404. */
export const isNotVisible = (error: unknown): boolean =>
  ConnectaError.is(error) && error.message.includes(NOT_VISIBLE);

const THROTTLED = ["rateLimitExceeded", "userRateLimitExceeded", "RATE_LIMIT_EXCEEDED", "RESOURCE_EXHAUSTED"];
const SPENT = ["dailyLimitExceeded", "sharingRateLimitExceeded", "quotaExceeded"];
const LACKS_SCOPE = ["insufficientPermissions", "ACCESS_TOKEN_SCOPE_INSUFFICIENT"];

const API_OFF = "Ask the operator to enable this API in the credential's Google Cloud project.";
const FORBIDDEN: Record<string, string> = {
  accessNotConfigured: API_OFF,
  SERVICE_DISABLED: API_OFF,
  domainPolicy: "A Workspace admin's policy forbids this.",
  storageQuotaExceeded: "The owner's storage is full.",
  exportSizeLimitExceeded: "The file is too large for Google to export.",
};

/** Google's APIs give an error's reason in any of three places. */
function reasonsOf(data: unknown): string[] {
  const entries = [valueAt(data, "error.errors"), valueAt(data, "error.details")].flat();
  const reasons = [...entries.map((entry) => textAt(entry, "reason")), textAt(data, "error.status")];
  return [...new Set(reasons.filter((reason) => reason !== undefined))];
}

/** Reads a failure by its reasons first: one status, 403, covers quotas, scopes and sharing. */
export function googleFailure(
  { status, data }: FailedReply,
  request: VendorRequest,
  scopeAdvice?: string,
): Failure {
  const reasons = reasonsOf(data);
  const has = (wanted: string[]): boolean => reasons.some((reason) => wanted.includes(reason));
  const message = textAt(data, "error.message") ?? "";
  const detail = [message && sentence(message), reasons.length > 0 && `(${reasons.join(", ")})`]
    .filter(Boolean)
    .join(" ");
  if (status === 401 || status >= 500) return { detail };
  if (has(SPENT))
    return {
      code: "rate_limited",
      detail,
      retryable: false,
      advice: "A short wait does not clear this limit.",
    };
  if (status === 429 || has(THROTTLED)) return { code: "rate_limited", detail };
  if (has(LACKS_SCOPE)) return { code: "auth_required", detail, advice: scopeAdvice };

  // A stale revision is a plain 400, often told from other bad arguments by its message alone.
  const stale =
    status === 400 &&
    textAt(request.body, "writeControl.requiredRevisionId") !== undefined &&
    (has(["FAILED_PRECONDITION", "ABORTED"]) || /does not match the latest revision/i.test(message));
  if (stale)
    return {
      code: "conflict",
      detail,
      advice: "Nothing was applied. Read it again, and use its new revisionId.",
    };
  if (status === 409 || status === 412) return { code: "conflict", detail };
  // Google also says this when it made the grant and only the notification failed.
  if (has(["invalidSharingRequest"])) return { detail, refused: false };
  if (status === 404) return { detail, advice: NOT_VISIBLE };
  if (status === 410)
    return { detail, advice: "It was deleted, or the sync token has expired: read afresh, without one." };
  if (status !== 403) return { detail };
  const known = Object.entries(FORBIDDEN).find(([reason]) => reasons.includes(reason));
  return { detail, advice: known?.[1] ?? "This user lacks that access; the owner can grant it." };
}
