import { inert } from "../inert.ts";
import type { KeptPlan, KeptRequest } from "./payloads.ts";

function requestLines(request: KeptRequest, indent?: number): string[] {
  const { target, origin, method, path } = request;
  const parts = (["query", "headers", "body"] as const).flatMap((part) =>
    request[part] === undefined ? [] : `${part}: ${inert(request[part], indent)}`,
  );
  return [`${method} ${path}`, `on ${target}${origin && ` at ${origin}`}`, ...parts];
}

function planLines({ steps }: KeptPlan): string[] {
  const lines = steps.map((step, position) => {
    const again =
      step.twinId === undefined ? "" : ` -- AGAIN: the same write was sent lately, as ${step.twinId}`;
    const unsettled =
      step.unsettledId === undefined
        ? ""
        : ` -- the same write may have happened, as ${step.unsettledId}; it is sent only if that failed`;
    return `${position + 1}. ${requestLines(step).join(" ")}${again}${unsettled}`;
  });
  return [`A plan of ${steps.length} writes, in this order:`, ...lines];
}

/** The real request, or each of a plan's, in lines for a person who must decide about it. */
export function describeRequest(kept: KeptRequest | KeptPlan): string[] {
  const words = kept.reason === undefined ? [] : [`The agent's own words, unverified: ${inert(kept.reason)}`];
  return [...("steps" in kept ? planLines(kept) : requestLines(kept, 2)), ...words];
}
