import { type FailedReply, type Failure, sentence, textAt } from "@connecta/kit";

/** Most errors nest under `error`; the registrar's are flat. */
function detailOf(data: unknown): string | undefined {
  const [message, code] = ["message", "code"].map((key) => textAt(data, `error.${key}`) ?? textAt(data, key));
  return [message && sentence(message), code && `(code ${code})`].filter(Boolean).join(" ") || undefined;
}

/** X-RateLimit-Reset is in epoch seconds. */
function untilReset({ headers }: FailedReply): number | undefined {
  const wait = Number(headers["x-ratelimit-reset"]) * 1000 - Date.now();
  return wait > 0 ? Math.ceil(wait) : undefined;
}

export function failure(reply: FailedReply): Failure {
  const detail = detailOf(reply.data);
  switch (reply.status) {
    case 402:
      return { detail, advice: "The team's plan or billing does not allow this; its owner can check." };
    case 403:
      return {
        code: "auth_required",
        detail,
        advice:
          "Check teamId. If it is right, ask the operator whether the token is valid and covers that team.",
      };
    case 404:
      return {
        code: "not_found",
        detail,
        advice: "This is ambiguous: what belongs to another team looks missing too. Check the id and teamId.",
      };
    case 429:
      return { detail, retryAfterMs: untilReset(reply) };
    default:
      return { detail };
  }
}
