import { type FailedReply, type Failure, isObject, textAt, type VendorRequest, valueAt } from "@connecta/kit";
import { ALLOWLIST, MERGE, R } from "./allowlist.ts";

// GitHub's messages can repeat what was sent or name what is private, so every word here is ours.

const MINUTE_MS = 60_000;
const PROBLEMS = new Map([
  ["already_exists", "is already in use"],
  ["invalid", "is not valid"],
  ["missing", "names something that does not exist"],
  ["missing_field", "is required"],
]);
/** Common refusals that GitHub tells apart only by their wording. */
const KNOWN_CASES: [RegExp, string][] = [
  [/pull request already exists/i, "that branch has an open pull request already"],
  [/no commits between/i, "head has no commits that base lacks"],
  [/your own pull request/i, "the author of a pull request can only comment on it"],
  [/repository is empty/i, "the repository has no commits"],
];

function seconds(header: string | undefined): number | undefined {
  return /^\d{1,12}$/.test(header ?? "") ? Number(header) * 1000 : undefined;
}

/** How long to wait, if this reply is a rate limit. GitHub answers one with 403 or 429. */
export function rateLimitWait({ status, headers, data }: FailedReply): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const after = seconds(headers["retry-after"]);
  if (after !== undefined) return after;
  if (headers["x-ratelimit-remaining"] === "0") {
    const reset = seconds(headers["x-ratelimit-reset"]);
    return reset === undefined ? MINUTE_MS : Math.max(1000, reset - Date.now());
  }
  return status === 429 || /rate limit/i.test(textAt(data, "message") ?? "") ? MINUTE_MS : undefined;
}

/** What GitHub objected to, naming only fields that the caller sent. */
function problemsIn(data: unknown, { body, query }: VendorRequest): string | undefined {
  const errors = valueAt(data, "errors");
  const entries: unknown[] = [data, ...(Array.isArray(errors) ? errors.slice(0, 10) : [])];
  const problems = entries.flatMap((entry) => {
    const message = typeof entry === "string" ? entry : (textAt(entry, "message") ?? "");
    const known = KNOWN_CASES.find(([wording]) => wording.test(message))?.[1];
    const [field = "", code = ""] = [textAt(entry, "field"), textAt(entry, "code")];
    const where =
      isObject(body) && Object.hasOwn(body, field) ? "body" : Object.hasOwn(query, field) && "query";
    return known ?? (where ? `${where}.${field} ${PROBLEMS.get(code) ?? "was refused"}` : []);
  });
  return [...new Set(problems)].join("; ") || undefined;
}

function accessAdvice(status: number, { operation, effect, route }: VendorRequest): string {
  const permissions = ALLOWLIST.get(operation)?.permissions ?? [];
  const needs =
    permissions.length === 0 ? "" : ` It needs the permission ${permissions.join(" or ")} (${effect}).`;
  const release = effect === "write" && route.path.startsWith(`${R}/releases`);
  return [
    status === 404
      ? "This is ambiguous: the target may not exist, or this credential may not see it."
      : "The credential may not do this.",
    needs,
    release ? " A release of a commit that changes workflows needs the workflows permission too." : "",
  ].join("");
}

export function failure(reply: FailedReply, request: VendorRequest): Failure {
  const { status, data } = reply;
  const retryAfterMs = rateLimitWait(reply);
  if (retryAfterMs !== undefined)
    return { code: "rate_limited", detail: "a rate limit was reached", retryAfterMs };
  if (status === 403 || status === 404) return { advice: accessAdvice(status, request) };
  if (status === 301)
    return { advice: "It was renamed or moved, and redirects are never followed. Use its new name." };
  if (request.operation === MERGE && status === 405) {
    return {
      code: "conflict",
      detail: "the pull request cannot be merged",
      advice:
        "Check its state, conflicts, checks and reviews, and that the repository allows this merge_method.",
    };
  }
  if (request.operation === MERGE && status === 409)
    return { code: "conflict", detail: "the head is no longer that sha" };
  return { code: status === 409 ? "conflict" : undefined, detail: problemsIn(data, request) };
}

export function failureInSuccess({ data }: FailedReply, { operation }: VendorRequest): Failure | undefined {
  if (operation !== MERGE) return undefined;
  const merged = valueAt(data, "merged");
  if (merged === true) return undefined;
  return merged === false
    ? { code: "conflict", detail: "the pull request was not merged" }
    : { detail: "its reply does not say whether it merged", refused: false };
}
