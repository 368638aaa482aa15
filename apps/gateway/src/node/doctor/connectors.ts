import type { Access, Caller } from "../../access/pool.ts";
import type { Gateway } from "../../gateway.ts";
import { testCredential } from "../../operator/test-credential.ts";
import { DEPLOYMENT, ownerOf } from "../../vault/account.ts";
import { about, type Finding } from "./finding.ts";

function fixFor(code: string, { connector: { id, oauth, withCredential } }: Access): string {
  if (code === "unavailable")
    return "Check that this machine reaches the vendor, and the proxy and baseUrl options.";
  if (code === "rate_limited") return "Wait, and run this again.";
  if (oauth) return `connecta credential connect ${id}`;
  return withCredential
    ? `connecta credential set ${id}`
    : `Check connectors.${id}.credential and its permissions.`;
}

async function checkCredential(gateway: Gateway, caller: Caller, access: Access): Promise<Finding> {
  const { connector } = access;
  const credential = about("credential", connector.id);
  const { result, detail } = await testCredential(gateway, caller, connector.id);
  if (result === "ok") return credential.ok(detail);
  if (result === "no test") return credential.skipped("This connector has no test.");
  if (result === "auth_required" && ownerOf(connector, caller.name) !== DEPLOYMENT)
    return credential.skipped("Each caller connects its own account. Name one with --caller.");
  return credential.failed(detail, fixFor(result, access));
}

async function checkDrift(gateway: Gateway, caller: Caller, access: Access): Promise<Finding[]> {
  const { connector, connection } = access;
  if (connection.drift === undefined) return [];
  const finding = about("drift", connector.id);
  try {
    const drift = await connection.drift(gateway.contextFor(caller, access, Date.now()));
    const told = Object.entries(drift)
      .filter(([, names]) => names.length > 0)
      .map(([kind, names]) => `${kind}: ${names.join(", ")}`)
      .join("; ");
    if (drift.held.length > 0)
      return [finding.failed(told, `Read and accept the held tools: connecta tools review ${connector.id}`)];
    if (told === "") return [finding.ok("Its tools are as reviewed.")];
    return [
      finding.warning(
        told,
        "Added tools count as writes. Review them, and update the package or classification.",
      ),
    ];
  } catch (error) {
    const { code, message } = gateway.explain(error, connector.id);
    return [finding.failed(message, fixFor(code, access))];
  }
}

/** Who each credential is, and how far each server's tools have moved. */
export async function checkConnectors(gateway: Gateway, caller: Caller): Promise<Finding[]> {
  const checks = caller.pool.connectors.map(async ({ id }): Promise<Finding[]> => {
    try {
      const access = (await caller.pool.access(id)) as Access;
      const credential = await checkCredential(gateway, caller, access);
      return [credential, ...(credential.status === "ok" ? await checkDrift(gateway, caller, access) : [])];
    } catch (error) {
      return [about("connector", id).failed(gateway.explain(error, id).message, `Check connectors.${id}.`)];
    }
  });
  return (await Promise.all(checks)).flat();
}
