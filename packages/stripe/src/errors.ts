import { type FailedReply, type Failure, sentence, textAt } from "@connecta/kit";

function detailOf(data: unknown): string | undefined {
  const facts = ["code", "decline_code", "param"].flatMap((name) => {
    const value = textAt(data, `error.${name}`);
    return value === undefined ? [] : `${name} ${value}`;
  });
  const message = textAt(data, "error.message");
  const parts = [message && sentence(message), facts.length > 0 && `(${facts.join(", ")})`];
  return parts.filter(Boolean).join(" ") || undefined;
}

export function failure({ status, headers, data }: FailedReply): Failure {
  // Stripe's own words for a bad key quote the key's last characters.
  if (status === 401) return { detail: "the API key was not accepted" };
  const detail = detailOf(data);
  const hint = headers["stripe-should-retry"];
  const retryable = hint === undefined ? undefined : hint === "true";
  if (status === 429 || textAt(data, "error.code") === "rate_limit")
    return { code: "rate_limited", detail, retryable };
  if (status === 409 || textAt(data, "error.type") === "idempotency_error") {
    // The request that still holds the key is an earlier attempt at this same write, and may yet succeed.
    const refused = textAt(data, "error.code") === "idempotency_key_in_use" ? false : undefined;
    return { code: "conflict", detail, retryable, refused };
  }
  if (status === 402)
    return { detail, advice: "The request was valid, but the payment or action did not go through." };
  if (status === 403) return { code: "auth_required", detail };
  if (status === 404)
    return {
      code: "not_found",
      detail,
      advice: "Check the id, and that it belongs to this mode and account.",
    };
  if (status === 424) {
    return {
      code: "unavailable",
      detail: `a service that Stripe depends on failed. ${detail ?? ""}`,
      retryable,
    };
  }
  return { detail, retryable };
}
