import type { ApprovalMode } from "../settings.ts";
import type { KeptRequest } from "../writes/payloads.ts";

/** What staging learned of a call's first write, without sending it. */
export interface Rehearsal {
  fingerprint: string;
  setsState: boolean;
  /** Its twin that was sent lately, if there is one. */
  twinId?: string;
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
