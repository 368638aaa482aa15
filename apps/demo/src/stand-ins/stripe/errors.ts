import type { Reply } from "../serve.ts";

type Details = { status?: number; type?: string; code?: string; param?: string | undefined };

/** A refusal, thrown from anywhere in a request and sent in Stripe's error shape. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(message: string, { status = 400, type = "invalid_request_error", code, param }: Details = {}) {
    super(message);
    const doc_url = code && `https://stripe.com/docs/error-codes/${code.replaceAll("_", "-")}`;
    this.reply = { status, json: { error: { code, doc_url, message, param, type } } };
  }
}

/** An id in the path that names nothing is a 404; one in a parameter is a 400. */
export function noSuch(kind: string, id: string, param?: string): Refusal {
  const details = { status: param ? 400 : 404, code: "resource_missing", param: param ?? "id" };
  return new Refusal(`No such ${kind}: '${id}'`, details);
}

export function replyOrRefusal(work: () => Reply): Reply {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}
