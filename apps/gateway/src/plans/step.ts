import type { ApprovalMode } from "../settings.ts";
import type { KeptRequest } from "../writes/payloads.ts";

/** What staging learned of a call's first write, without sending it. */
export interface Rehearsal {
  fingerprint: string;
  setsState: boolean;
  stagedAt: number;
  /** Its twin that succeeded lately, which the plan would send again. */
  twinId?: string;
  /** Its twin that is in flight or unknown. The plan sends the step only if that turns out to have failed. */
  unsettledId?: string;
  approval: ApprovalMode;
  request: KeptRequest;
}

export interface Step extends Rehearsal {
  address: string;
  args: unknown;
}

export function stepsLabel(caller: string, planId: string): string {
  return `plan\n${caller}\n${planId}`;
}
