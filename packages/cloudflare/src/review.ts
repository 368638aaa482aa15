import type { Review } from "@connecta/kit";
import { ACCOUNT, GRAPHQL, KV, KV_VALUE, R2_OBJECT, SCRIPT, ZONE } from "./operations.ts";

const BROWSER = `${ACCOUNT}/browser-rendering/devtools/browser`;
const WEBSOCKET = "It opens a WebSocket to a browser. The other browser-rendering operations work over HTTP.";
const UPLOAD_TOKEN =
  "It takes an upload token in place of the credential, and that token is withheld. Use Wrangler.";
const ROLL =
  "It ends the token's old value and the new one is withheld, so nobody would have it. Use the dashboard.";

export const review: Review = {
  rest: "by-method",
  // D1's query and raw run any SQL, and pulling from a queue leases its messages: those stay writes.
  reads: [
    GRAPHQL,
    `POST ${ACCOUNT}/ai-gateway/billing/topup/status`,
    `POST ${ACCOUNT}/ai-search/*/search`,
    `POST ${ACCOUNT}/analytics/query/*`,
    `POST ${ACCOUNT}/cloudforce-one/requests`,
    `POST ${ACCOUNT}/cloudforce-one/requests/{request_id}/message`,
    `POST ${ACCOUNT}/dlp/patterns/validate`,
    `POST ${ACCOUNT}/logs/explorer/query/sql`,
    `POST ${ACCOUNT}/pipelines/v1/validate_sql`,
    `POST ${ACCOUNT}/registrar*/domain-check`,
    `POST ${ACCOUNT}/vectorize/v2/indexes/{index_name}/get_by_ids`,
    `POST ${ACCOUNT}/vectorize/v2/indexes/{index_name}/query`,
    `POST ${ACCOUNT}/workers/observability/telemetry/keys`,
    `POST ${ACCOUNT}/workers/observability/telemetry/query`,
    `POST ${ACCOUNT}/workers/observability/telemetry/values`,
    `POST ${KV}/bulk/get`,
    `POST ${ZONE}/ai-audit/robots/bulk`,
    `POST ${ZONE}/logs/explorer/query/sql`,
    `POST ${ZONE}/ssl/analyze`,
  ],
  // GETs that act.
  writes: [
    `GET ${BROWSER}`,
    `GET ${BROWSER}/{session_id}/json/activate/{target_id}`,
    `GET ${BROWSER}/{session_id}/json/close/{target_id}`,
    `GET ${ACCOUNT}/alerting/v3/destinations/pagerduty/connect/{token_id}`,
  ],
  refused: {
    [`GET ${BROWSER}`]: WEBSOCKET,
    [`GET ${BROWSER}/{session_id}`]: WEBSOCKET,
    [`GET ${BROWSER}/{session_id}/page/{target_id}`]: WEBSOCKET,
    "POST /pages/assets/*": UPLOAD_TOKEN,
    [`POST ${ACCOUNT}/workers/assets/upload`]: UPLOAD_TOKEN,
    "PUT /user/tokens/{token_id}/value": ROLL,
    [`PUT ${ACCOUNT}/tokens/{token_id}/value`]: ROLL,
    [`POST ${ACCOUNT}/stream`]: `It starts a resumable upload at a URL that is withheld. Use POST ${ACCOUNT}/stream/copy.`,
    [`POST ${ACCOUNT}/brand-protection/logos`]:
      "It is described as taking a file in a URL-encoded form, which cannot carry one. Use the dashboard.",
  },
  namedOnly: { [GRAPHQL]: "graphql_query" },
  // Purging again after the next deploy, or putting a value back, is meant to be sent.
  setsState: [
    `PATCH ${ZONE}`,
    `PATCH ${ZONE}/dns_records/{dns_record_id}`,
    `PATCH ${ZONE}/dnssec`,
    `PATCH ${ZONE}/settings/*`,
    `POST ${SCRIPT}/subdomain`,
    `POST ${ZONE}/*/disable`,
    `POST ${ZONE}/*/enable`,
    `POST ${ZONE}/*invalidate_cache`,
    `POST ${ZONE}/*purge_cache`,
    `PUT ${ACCOUNT}/cfd_tunnel/{tunnel_id}/configurations`,
    `PUT ${KV}/bulk`,
    `PUT ${KV_VALUE}`,
    `PUT ${R2_OBJECT}`,
    `PUT ${SCRIPT}/schedules`,
    `PUT ${ZONE}/dns_records/{dns_record_id}`,
    `PUT ${ZONE}/workers/routes/{route_id}`,
  ],
};
