import type { Gateway } from "../gateway.ts";
import type { Incoming, PlainResponse } from "../http/exchange.ts";
import { bearerOf } from "../http/exchange.ts";
import { hashToken } from "../keys.ts";
import { backlogOf } from "../operator/backlog.ts";
import type { Store } from "../store/store.ts";
import { exposition, type Family } from "./metrics.ts";

const gauge = (name: string, help: string, value: number): Family => ({
  name,
  type: "gauge",
  help,
  samples: [{ value }],
});

async function storeFamilies(store: Store): Promise<Family[]> {
  const up = (value: number): Family => gauge("connecta_store_up", "Whether the store answered.", value);
  try {
    const { waitingApprovals, unknownWrites, frozen } = await backlogOf(store);
    return [
      up(1),
      gauge("connecta_approvals_waiting", "Writes and plans that wait for a person.", waitingApprovals),
      gauge("connecta_writes_unknown", "Writes whose outcome nobody has settled.", unknownWrites),
      gauge("connecta_writes_frozen", "Whether all writes are frozen.", Number(frozen)),
    ];
  } catch {
    return [up(0)];
  }
}

function text(status: number, body: string, headers?: Record<string, string>): PlainResponse {
  const type = "text/plain; version=0.0.4; charset=utf-8";
  return { status, headers: { "content-type": type, "cache-control": "no-store", ...headers }, body };
}

export async function serveMetrics(gateway: Gateway, incoming: Incoming): Promise<PlainResponse> {
  const { telemetry, settings, store } = gateway;
  const { metricsToken } = settings.telemetry;
  if (metricsToken === undefined) return text(404, "Metrics are off. Set telemetry.metricsToken.\n");
  const given = bearerOf(incoming);
  // Digests, so that the time taken says nothing of the token.
  if (hashToken(given ?? "") !== hashToken(metricsToken))
    return text(401, 'Send "Authorization: Bearer <telemetry.metricsToken>".\n', {
      "www-authenticate": 'Bearer realm="connecta metrics"',
    });
  if (incoming.method !== "GET") return text(405, "Use GET.\n", { allow: "GET" });
  return text(200, exposition([...telemetry.families(), ...(await storeFamilies(store))]));
}
