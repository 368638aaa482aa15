import type { Contract } from "@connecta/kit";

/** sendNotifications is the old spelling of sendUpdates, and the two could disagree. */
export function amend(contract: Contract): void {
  delete contract.query?.properties?.sendNotifications;
}
