import { type FailedReply, type Failure, sentence, type VendorRequest, valueAt } from "@connecta/kit";
import { REFUND } from "./operations.ts";

/** The shape is undocumented. This is NestJS's, whose `message` is a list when validation fails. */
function detailOf(data: unknown): string {
  const said = valueAt(data, "message") ?? valueAt(data, "error.message") ?? valueAt(data, "error");
  return [said]
    .flat()
    .flatMap((text) => (typeof text === "string" && text !== "" ? sentence(text) : []))
    .join(" ");
}

/** X-RateLimit-Reset is the seconds left, not a time.  */
function untilReset({ headers }: FailedReply): number | undefined {
  const wait = Number(headers["x-ratelimit-reset"]) * 1000;
  return wait > 0 ? Math.ceil(wait) : undefined;
}

const NOT_REFUNDED: Record<number, Failure> = {
  400: {
    advice: "Only a cash gift of up to $1,000 can be refunded here; for others, contact Overflow's support.",
  },
  401: {
    code: "connector_call_failed",
    advice: "The key pair may be valid and lack the right to refund this gift. Ask the operator.",
  },
  409: { advice: "This gift's payment gateway cannot refund here; contact Overflow's support." },
  422: { advice: "Read the gift's status and its refunds before trying again." },
};

export function failure(reply: FailedReply, { operation }: VendorRequest): Failure {
  const { status } = reply;
  const detail = detailOf(reply.data);
  if (operation === REFUND && status in NOT_REFUNDED) return { detail, ...NOT_REFUNDED[status] };
  if (status === 401)
    return { detail, advice: "Ask the operator to check the key pair, and that it belongs to this mode." };
  if (status === 403 && operation === "PATCH /donors/{donorId}")
    return { detail, advice: "This profile is linked to a donor's own account, and cannot be edited here." };
  if (status === 403)
    return {
      detail,
      advice: "The key pair or Overflow's bot protection may be the cause. Tell the operator if it lasts.",
    };
  if (status === 429) return { detail, retryAfterMs: untilReset(reply) };
  return { code: status === 404 ? "not_found" : undefined, detail };
}

/** A refund is acknowledged by a JSON string, plain text or nothing. Any other reply may be someone else's. */
export function failureInSuccess(
  { headers, data, empty }: FailedReply,
  { operation }: VendorRequest,
): Failure | undefined {
  if (operation !== REFUND || empty) return undefined;
  const media = headers["content-type"]?.split(";")[0]?.trim().toLowerCase();
  const text = media === "text/plain" ? valueAt(data, "text") : media === "application/json" && data;
  return typeof text === "string"
    ? undefined
    : { detail: "Its reply is no acknowledgement of a refund.", refused: false };
}
