import type { Connector } from "@connecta/kit";
import type { Settings } from "../settings.ts";
import { checkAccess } from "./check-access.ts";
import { type Verified, verifyConnectors } from "./verify-connectors.ts";

/** The checks that need no store. Grants are not held against a connector that cannot be used. */
export async function checkDeployment(
  settings: Settings,
  connectors: readonly Connector[],
): Promise<Verified> {
  const { problems, notices } = await verifyConnectors(connectors);
  return { problems: problems.length > 0 ? problems : await checkAccess(settings, connectors), notices };
}
