import { ThrownReply } from "../reply.ts";

type Details = { status?: number; type?: string; code?: string; param?: string | undefined };

/** A refusal, thrown from anywhere in a request and sent in Stripe's error shape. */
export class Refusal extends ThrownReply {
  constructor(message: string, { status = 400, type = "invalid_request_error", code, param }: Details = {}) {
    const doc_url = code && `https://stripe.com/docs/error-codes/${code.replaceAll("_", "-")}`;
    super(status, { error: { code, doc_url, message, param, type } });
  }
}

/** An id in the path that names nothing is a 404; one in a parameter is a 400. */
export function noSuch(kind: string, id: string, param?: string): Refusal {
  const details = { status: param ? 400 : 404, code: "resource_missing", param: param ?? "id" };
  return new Refusal(`No such ${kind}: '${id}'`, details);
}
