import { type FailedReply, type Failure, sentence, textAt, type VendorRequest, valueAt } from "@connecta/kit";

function detailOf(data: unknown): string | undefined {
  const said = ["error", "error_description", "message", "errors", "messages"]
    .flatMap((key) => valueAt(data, key) ?? [])
    .flatMap((entry) => (typeof entry === "string" ? entry : textAt(entry, "message")) || []);
  return [...new Set(said)].map(sentence).join(" ") || undefined;
}

/** The body's wait is in seconds, and the reset in epoch seconds. */
function waitOf({ headers, data }: FailedReply): number | undefined {
  const waits = [
    Number(valueAt(data, "retry_after")) * 1000,
    Number(headers["x-ratelimit-reset"]) * 1000 - Date.now(),
  ];
  return waits.map(Math.ceil).find((ms) => ms > 0);
}

export function failure(reply: FailedReply): Failure {
  const detail = detailOf(reply.data);
  switch (reply.status) {
    case 401:
      return {
        detail,
        advice: "CCB also answers so when a scope is missing, which only the operator can add.",
      };
    case 404:
      return {
        code: "not_found",
        detail,
        advice: "Check the id. A record that this account may not see can look missing too.",
      };
    case 412:
      return { code: "invalid_args", detail };
    case 429:
      return { detail, retryAfterMs: waitOf(reply) };
    default:
      return { detail };
  }
}

/** A bulk removal answers 200 even if it removed nothing. One that partly worked is returned, row by row. */
export function failureInSuccess({ data }: FailedReply, { operation }: VendorRequest): Failure | undefined {
  if (operation !== "PUT /individuals/{id}/groups/bulk" || !Array.isArray(data) || data.length === 0)
    return undefined;
  if (!data.every((row) => valueAt(row, "result") === "ERROR")) return undefined;
  const reasons = data.map(
    (row) => `Group ${valueAt(row, "group_id")}: ${detailOf(row) ?? "no reason given."}`,
  );
  return { code: "invalid_args", detail: `No membership was removed. ${reasons.join(" ")}` };
}
