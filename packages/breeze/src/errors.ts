import {
  type FailedReply,
  type Failure,
  isObject,
  sentence,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";
import { CREATES } from "./review.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value.trim() === "" ? [] : [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function reasonOf(data: unknown): string {
  const said = textsIn(["errors", "error", "errorMessage", "message"].map((key) => valueAt(data, key)));
  const code = valueAt(data, "errorCode");
  const codes = code && typeof code !== "object" ? [`(code ${code})`] : [];
  return [...said.map((text) => sentence(text)), ...codes].join(" ");
}

export function failure({ status, data }: FailedReply): Failure {
  const detail = reasonOf(data);
  if (status === 401 || status === 403) {
    const advice = "Ask the operator to check the API key and the subdomain. A key has no scopes to widen.";
    return { code: "auth_required", detail, advice };
  }
  if (status === 429) return { detail, advice: "Breeze blocks a key that goes too fast. Wait a minute." };
  return { code: status === 404 ? "not_found" : undefined, detail };
}

/** A successful giving reply has `errors: null`, so the key alone means nothing. */
function statesFailure(data: unknown): boolean {
  if (!isObject(data)) return data === false;
  return data.success === false || Boolean(data.errorCode) || textsIn(data.errors).length > 0;
}

/** A failure is a refusal unless the reply hints at work done, or cannot rule out a record that a repeat would double. */
function surelyRefused(data: unknown, { operation, query }: VendorRequest): boolean {
  const made = [valueAt(data, "id"), valueAt(data, "payment_id")].some(
    (id) => id && String(id) !== query.payment_id,
  );
  if (made || valueAt(data, "success") === true || Number(valueAt(data, "errorCode")) >= 500) return false;
  return reasonOf(data) !== "" || !CREATES.includes(operation);
}

export function failureInSuccess({ status, data }: FailedReply, request: VendorRequest): Failure | undefined {
  const blank = !data || (typeof data === "object" && Object.keys(data).length === 0);
  if (request.operation === "GET /people/{person_id}" && blank)
    return { code: "not_found", detail: "It has no person with that id." };
  if (request.effect === "write" && data === null && status !== 204)
    return { detail: "Its reply acknowledges nothing.", refused: false };
  if (!statesFailure(data)) return undefined;
  return {
    detail: reasonOf(data) || "It gave no reason.",
    advice:
      request.operation === "GET /people/update"
        ? "Read the person to see whether any value was saved, then correct the rest."
        : "Check the ids and values.",
    refused: surelyRefused(data, request),
  };
}
