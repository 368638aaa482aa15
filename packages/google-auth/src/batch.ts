import {
  type Call,
  invalidArgs,
  isObject,
  type JsonObject,
  listAt,
  type ToolContext,
  textAt,
  type VendorRequest,
  valueAt,
} from "@connecta/kit";
import * as z from "zod";

const MAX_REQUESTS = 100;
/** Marks a named tool's batch. It is compared by identity, so no argument can pass for it. */
const NAMED = {};

interface BatchRules {
  /** The reviewed kinds. One that a recompile adds is refused until it is listed. */
  kinds: readonly string[];
  /** Why the others are refused, as a sentence for the agent. */
  otherwise?: string;
  /** A hatch's batch must carry `writeControl.requiredRevisionId`. A named tool's schema decides for itself. */
  needsRevision?: boolean;
}

/** A named tool's `requests` argument. The index checks what is inside each. */
export const batchRequests = z
  .array(z.record(z.string(), z.unknown()))
  .min(1)
  .max(MAX_REQUESTS)
  .describe("Google's own requests, each an object with exactly one kind. The bound is ours.");

/** A named tool's `requiredRevisionId` argument. */
export const revisionId = z
  .string()
  .regex(/\S/, "must be the revisionId from a read")
  .describe("The revisionId from a read. If there has been a change since, nothing is applied.");

/** Sends a named tool's batch. The edits are then made, so an odd reply is no failure. */
export async function sendBatch(
  context: ToolContext,
  { operation, params }: Pick<Call, "operation" | "params">,
  requests: readonly JsonObject[],
  requiredRevisionId?: string,
): Promise<{ data: unknown; replies: unknown[]; revisionId?: string }> {
  const control = requiredRevisionId === undefined ? undefined : { writeControl: { requiredRevisionId } };
  const { data } = await context.request({
    operation,
    params,
    body: { requests, ...control },
    extras: { batch: NAMED },
  });
  return {
    data,
    replies: listAt(data, "replies"),
    revisionId: textAt(data, "writeControl.requiredRevisionId"),
  };
}

/** For a provider's `check`: refuses a batch unless it has 1 to 100 requests of one reviewed kind each. Returns their kinds. */
export function guardBatch({ body, extras }: VendorRequest, rules: BatchRules): string[] {
  const requests = valueAt(body, "requests");
  if (!Array.isArray(requests) || requests.length === 0 || requests.length > MAX_REQUESTS)
    throw invalidArgs(`requests must hold 1 to ${MAX_REQUESTS} requests. Split a longer batch.`);
  const kinds = requests.map((request: unknown, index) => {
    const [kind, ...more] = isObject(request) ? Object.keys(request) : [];
    if (kind === undefined || more.length > 0)
      throw invalidArgs(
        `requests[${index}] must have exactly one kind. Give each change a request of its own.`,
      );
    if (rules.kinds.includes(kind)) return kind;
    throw invalidArgs(
      `requests[${index}].${kind} is refused. ${rules.otherwise ?? "It has not been reviewed."}`,
    );
  });
  if (valueAt(body, "writeControl.targetRevisionId") !== undefined)
    throw invalidArgs(
      "writeControl.targetRevisionId merges into changes that you have not read. Use requiredRevisionId.",
    );
  if (
    rules.needsRevision &&
    extras.batch !== NAMED &&
    !textAt(body, "writeControl.requiredRevisionId")?.trim()
  )
    throw invalidArgs(
      "body.writeControl.requiredRevisionId is required. Pass the revisionId from a fresh read.",
    );
  return kinds;
}
