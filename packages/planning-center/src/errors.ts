import { type FailedReply, type Failure, sentence, textAt, type VendorRequest, valueAt } from "@connecta/kit";
import { productOf } from "./products.ts";

function describe(error: unknown): string[] {
  const said = textAt(error, "detail") ?? textAt(error, "title");
  // A validation error's detail can be a fragment such as "can't be blank", which needs its subject.
  const subject = textAt(error, "source.parameter");
  return said === undefined ? [] : [sentence(subject === undefined ? said : `${subject}: ${said}`)];
}

function rateLimited({ headers }: FailedReply, said: string | undefined): Failure {
  const [limit, period] = ["limit", "period"].map((name) =>
    Number.parseInt(headers[`x-pco-api-request-rate-${name}`] ?? "", 10),
  ) as [number, number];
  return {
    detail:
      said ?? (limit > 0 && period > 0 ? `The limit is ${limit} requests in ${period} seconds.` : undefined),
    // Without a Retry-After, one whole period is sure to be enough.
    retryAfterMs: period > 0 ? period * 1000 : undefined,
  };
}

export function failure(reply: FailedReply, { route }: VendorRequest): Failure {
  const errors = valueAt(reply.data, "errors");
  const detail = (Array.isArray(errors) ? errors : []).flatMap(describe).join(" ") || undefined;
  const product = productOf(route.path);
  switch (reply.status) {
    case 403:
      return {
        detail,
        advice: `The token has its owner's permissions. An administrator can check that person's access to ${product}.`,
      };
    case 404:
      return {
        code: "not_found",
        detail,
        advice: "This is ambiguous: what the token's owner may not see looks missing too. Check the id.",
      };
    case 409:
      return product === "people"
        ? { code: "conflict", detail, advice: "Such a record already exists. Find it, and change that one." }
        : { detail };
    case 429:
      return rateLimited(reply, detail);
    default:
      return { detail };
  }
}
