import {
  type FailedReply,
  type Failure,
  isObject,
  sentence,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";
import { GRAPHQL, STORED_CONTENT } from "./operations.ts";

/** How long Cloudflare blocks a credential that went over its limit. */
const BLOCK_MS = 300_000;
const MAX_ERRORS = 5;

/** `error_chain` holds the cause behind a general error such as "DNS Validation Error". */
function errorsIn(list: unknown): unknown[] {
  if (!Array.isArray(list)) return [];
  return list.slice(0, MAX_ERRORS).flatMap((error) => [error, ...errorsIn(valueAt(error, "error_chain"))]);
}

function describe(error: unknown): string {
  if (typeof error === "string") return sentence(error);
  const code = valueAt(error, "code");
  const pointer = textAt(error, "source.pointer");
  const facts = [typeof code === "number" && `code ${code}`, pointer && `at ${pointer}`].filter(Boolean);
  const message = textAt(error, "message")?.replace(/\.$/, "") ?? "";
  return sentence(facts.length > 0 ? `${message} (${facts.join(", ")})` : message);
}

function detailOf(data: unknown): string | undefined {
  const listed = errorsIn(valueAt(data, "errors")).map(describe).join(" ").trim();
  return listed || (textAt(data, "error.message") ?? textAt(data, "error") ?? textAt(data, "message"));
}

export function failure({ status, data }: FailedReply): Failure {
  const detail = detailOf(data);
  if (status === 429) return { detail, retryAfterMs: BLOCK_MS };
  if (status === 403) return { code: "auth_required", detail };
  if (status === 404)
    return {
      code: "not_found",
      detail,
      advice: "Check the id, and that it belongs to this account or zone.",
    };
  if (status === 304)
    return { detail: "it has not changed", advice: "Leave the condition out to read it anyway." };
  return { detail };
}

const isEmpty = (value: unknown): boolean =>
  value == null || (typeof value === "object" && Object.keys(value).length === 0);

export function failureInSuccess({ data }: FailedReply, { operation }: VendorRequest): Failure | undefined {
  if (!isObject(data)) return undefined;
  // GraphQL errors beside some data are a partial answer, which the caller gets whole.
  if (operation === GRAPHQL) return isEmpty(data.data) ? { detail: detailOf(data) ?? "no data" } : undefined;
  if (data.success !== false || STORED_CONTENT.has(operation)) return undefined;
  // A failure that comes with a result may have done part of its work.
  return { detail: detailOf(data), refused: isEmpty(data.result) };
}
