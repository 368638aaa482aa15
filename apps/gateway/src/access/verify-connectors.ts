import type { Connector } from "@connecta/kit";
import type { OptionProblem } from "@connecta/kit/host";
import { SERVER_INFO } from "../tools/definitions.ts";

// Not taken from kit, which can be updated under an older gateway.
const KNOWN_NEEDS: Record<NonNullable<Connector["needs"]>[number], true> = {
  "child-processes": true,
  "dns-pinning": true,
  files: true,
  "get-writes": true,
};

export function needsNewerGateway(need: string): string {
  return `needs a newer gateway: @connecta/gateway ${SERVER_INFO.version} has no "${need}". Run: npm install @connecta/gateway@latest`;
}

export interface Verified {
  problems: OptionProblem[];
  /** What the operator should know, though it stops nothing. */
  notices: string[];
}

/** Has each connector check what its options refer to. */
export async function verifyConnectors(connectors: readonly Connector[]): Promise<Verified> {
  const problems: OptionProblem[] = [];
  const notices: string[] = [];
  // One at a time, since each may compile a large description.
  for (const connector of connectors) {
    const unknown = connector.needs?.find((need) => !Object.hasOwn(KNOWN_NEEDS, need));
    if (unknown !== undefined) {
      problems.push({ path: ["connectors", connector.id], message: needsNewerGateway(unknown) });
      continue;
    }
    const found = await connector.verify?.();
    for (const { path, message } of found?.problems ?? [])
      problems.push({ path: ["connectors", connector.id, ...path], message });
    for (const notice of found?.notices ?? []) notices.push(`${connector.id}: ${notice}`);
  }
  return { problems, notices };
}
