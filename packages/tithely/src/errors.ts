import { type FailedReply, type Failure, textAt, type VendorRequest } from "@connecta/kit";

const RECORD_IDS = ["charge_id", "recurring_id", "pm_id", "account_id"];

/** Words of a fault behind Tithe.ly, such as at its card processor. They only ever make an outcome less certain. */
const INTERRUPTED = /time[d ]*out|connect|network|internal|unexpected|unknown error|exception|try again/i;

export function failure({ status, data }: FailedReply): Failure {
  const detail = textAt(data, "reason") ?? textAt(data, "message");
  if (status !== 401 && status !== 403) return { detail };
  const advice = "Ask the operator to check both keys, and that they belong to this mode.";
  return { code: "auth_required", detail, advice };
}

/** A record that the request did not name may have been made by it. */
function namesNewRecord(data: unknown, { params, query, body }: VendorRequest): boolean {
  return RECORD_IDS.some((key) => {
    const id = textAt(data, key) ?? textAt(data, `object.${key}`);
    return id !== undefined && ![params, query, body].some((given) => textAt(given, key) === id);
  });
}

export function failureInSuccess({ data }: FailedReply, request: VendorRequest): Failure | undefined {
  const status = textAt(data, "status");
  const reason = textAt(data, "reason");
  if (status === "fail" || (status !== "success" && reason !== undefined)) {
    return {
      detail: reason ?? "It gave no reason.",
      advice: "Tithe.ly gives no code: a decline, an unknown id and a bad argument look alike.",
      refused: reason !== undefined && !INTERRUPTED.test(reason) && !namesNewRecord(data, request),
    };
  }
  // A charge or a recurring gift may come bare, without the envelope's status.
  const bare = textAt(data, "charge_id") ?? textAt(data, "recurring_id");
  if (request.effect === "read" || status === "success" || bare !== undefined) return undefined;
  return { detail: "Its reply acknowledges nothing.", refused: false };
}
