import { type FailedReply, type Failure, textAt } from "@connecta/kit";

const BY_STATUS: Record<number, Failure> = {
  402: { advice: "The user or the tenant lacks a licence for this. An administrator can check." },
  403: {
    advice:
      "The app may lack this permission or an administrator's consent to it, or a policy may bar it. The operator can check.",
  },
  404: {
    advice:
      "This is ambiguous: the id may be wrong, the item deleted, or the user without a mailbox or OneDrive.",
  },
  409: { code: "conflict" },
  410: {
    code: "conflict",
    advice: "What was asked for is gone. If this was a later page, start again without a cursor.",
  },
  412: { code: "conflict", advice: "It has changed since that etag. Read it again, and use the new one." },
  423: { code: "conflict", advice: "Someone has it open or checked out. Try again when they are done." },
  507: { code: "connector_call_failed", advice: "The user's storage is full." },
  509: { code: "rate_limited" },
};

export function failure({ status, data }: FailedReply): Failure {
  const code = textAt(data, "error.code");
  const detail = [code, textAt(data, "error.message")].filter(Boolean).join(": ");
  if (code === "InefficientFilter")
    return { detail, advice: "Start $filter with the properties of $orderby, in the same order." };
  if (code === "activityLimitReached") return { detail, code: "rate_limited" };
  if (code === "quotaLimitReached") return { detail, ...BY_STATUS[507] };
  if (status >= 300 && status < 400)
    return { advice: "Only a file's content may be redirected, and only to Microsoft's download hosts." };
  return { detail, ...BY_STATUS[status] };
}
