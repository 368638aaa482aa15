import type { Review } from "@connecta/kit";

const OLD_CHECKS =
  "Vercel has deprecated it. Use /v2/projects/{projectIdOrName}/checks and /v2/deployments/{deploymentId}/check-runs.";
const REGISTRY = "It belongs to the protocol that a Docker client speaks. Use /v1/vcr/repository.";

export const review: Review = {
  rest: "by-method",
  reads: [
    "POST /v1/registrar/domains/availability",
    "POST /v1/registrar/domains/price",
    "POST /v1/registrar/domains/search",
    "POST /v2/observability/query",
    "POST /v2/sandboxes/sessions/{sessionId}/fs/read",
    "POST /v8/artifacts",
  ],
  refused: {
    "* /v1/deployments/{deploymentId}/checks*": OLD_CHECKS,
    "PUT /v1/installations/{integrationConfigurationId}/products/{integrationProductIdOrSlug}/resources/{resourceId}/secrets":
      "Vercel has deprecated it. Use PUT /v1/installations/{integrationConfigurationId}/resources/{resourceId}/secrets.",
    "GET /v8/artifacts/{hash}":
      "It serves binary bytes, although it is described as JSON. POST /v8/artifacts says what is cached.",
    "GET /v1/global-config/{edgeConfigId}/token/{token}":
      "It puts a secret token in the path. Use GET /v1/global-config/{edgeConfigId}/tokens.",
    "POST /v1/kms/issuers/{issuerId}/sign/*":
      "It takes a deployment's OIDC token in place of the access token.",
    "GET /v2/": REGISTRY,
    "* /v2/{teamSlug}/*": REGISTRY,
  },
  // Promotions, rollbacks and upserts are left out: each can start work or undo someone's later change.
  setsState: [
    "PATCH /v1/registrar/domains/{domain}/auto-renew",
    "PATCH /v9/projects/{idOrName}",
    "PATCH /v9/projects/{idOrName}/env/{id}",
    "POST /speed-insights/toggle",
    "POST /v1/projects/{projectId}/pause",
    "POST /v1/projects/{projectId}/unpause",
    "POST /v1/security/attack-mode",
    "POST /web/insights/toggle",
  ],
};
