import { providerSuite } from "@connecta/testkit";
import { connect } from "./connect.ts";

const variable = { id: "env_1", key: "API_URL", type: "encrypted", target: ["production"] };

providerSuite("Vercel", {
  connect,
  // A sample reply is an empty object, which acknowledges no write to a variable.
  setUp: (vendor) =>
    vendor.handle(({ method, path }) =>
      method !== "GET" && /\/env(?:\/[^/]+)?$/.test(path)
        ? { json: { ...variable, created: [variable], failed: [] } }
        : undefined,
    ),
  argumentsFor(_operation, generated) {
    const { contactInformation } = (generated.body ?? {}) as { contactInformation?: object };
    if (contactInformation) Object.assign(contactInformation, { phone: "+1.5035550100" });
    return generated;
  },
  examples: {
    list_teams: { args: {}, replies: [{ json: { teams: [{ id: "team_1" }], pagination: { next: 5 } } }] },
    list_project_env_vars: { args: { projectId: "shop" }, replies: [{ json: { envs: [variable] } }] },
    upsert_project_env_var: {
      args: { projectId: "shop", key: "API_URL", value: "https://a.example", targets: ["production"] },
    },
    update_project_env_var: {
      args: { projectId: "shop", envVarId: "env_1", comment: "The API" },
      replies: [{ json: variable }],
    },
    get_build_logs: { args: { deploymentId: "dpl_1" } },
    get_runtime_logs: { args: { projectId: "prj_1", deploymentId: "dpl_1" } },
  },
  probes: {
    read: { method: "GET", path: "/v9/projects/shop" },
    write: { method: "POST", path: "/v11/projects", body: { name: "shop" } },
  },
  statuses: {
    400: ["invalid_args", false],
    401: ["auth_required", false],
    402: ["connector_call_failed", false],
    403: ["auth_required", false],
    404: ["not_found", false],
    409: ["connector_call_failed", false],
    429: ["rate_limited", true],
    500: ["unavailable", true],
  },
  identity: { replies: [{ json: { user: { username: "ada" } } }], says: "ada (default team team_home)" },
  // A project's variables come whole: Vercel offers no paging for them.
  exceptions: ["H10 list_project_env_vars"],
  harmless: [
    // The public halves of signing keys.
    "certificatePem",
    "publicKeyPem",
    // Settings: what a token must claim or may ask for.
    "supportedAuthorizationDetails",
    "tokenClaims",
    "tokenTypes",
    // The currency of a model's token prices.
    "*InputTokensCurrency",
    // Who asked for a rotation and why, and the four characters by which the dashboard names a secret.
    "secretRotationRequestedBy",
    "secretRotationRequestedReason",
    "secretLastFourChars",
  ],
});
