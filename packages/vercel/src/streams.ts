import type { Call, VendorRequest } from "@connecta/kit";

export const BUILD_EVENTS = "GET /v3/deployments/{idOrUrl}/events";
export const RUNTIME_LOGS = "GET /v1/projects/{projectId}/deployments/{deploymentId}/runtime-logs";
const COMMAND_LOGS = "GET /v1/sandboxes/{sandboxId}/cmd/{cmdId}/logs";

export const DEFAULT_WAIT_MS = 5000;

/** Live logs stay open, so a hatch listens for a while. Billing streams end, and are read whole. */
export function collect({ operation, query }: VendorRequest): Call["collect"] {
  const live =
    operation === RUNTIME_LOGS ||
    operation === COMMAND_LOGS ||
    (operation === BUILD_EVENTS && query.follow === 1);
  return live ? { waitMs: DEFAULT_WAIT_MS, maxLines: 10_000 } : undefined;
}
