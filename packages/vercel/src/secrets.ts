import type { SecretRules } from "@connecta/kit";

/** A path at the top of a value, and inside whatever one or two keys wrap it in. */
const nested = (...paths: string[]): string[] => paths.flatMap((path) => [path, `*.${path}`, `*.*.${path}`]);

const VALUES = nested("value");
const FAILURES = ["failed.error.message"];
// A destination's address is often its credential too: a token in the query, or a chat hook's path.
const DESTINATIONS = nested("url", "endpoint", "headers");

export const secrets: SecretRules = {
  anywhere: [
    /(?:[a-z](?:Token|Secret|Password)|(?:^|_)(?:secret|password)|_token)$/,
    /(?:^d|D)rainUrl$/,
    /(?:^w|W)ebhookUrl$/,
    // Undeclared inside, so it may hold a hash. Null still says that there is no password.
    /(?:^p|P)asswordProtection$/,
    "apiKeyString",
    "authCode",
    "encryptedValue",
    "inviteCode",
    "keyValue",
    "legacyValue",
    "mfaConfiguration",
    // Its keys are the secrets.
    "protectionBypass",
    "tokenValue",
    "transferRequestCode",
    "vsmValue",
  ],
  operations: {
    // Projects, with their variables and deploy hooks, are embedded in many replies.
    "* /*": [
      ...nested("env.value", "envs.value", "link.deployHooks.url", "secrets.value"),
      "*.token",
      "*.*.token",
    ],
    "* */env": VALUES,
    "* */env/*": VALUES,
    "POST /v10/projects/{idOrName}/env": FAILURES,
    "* /v1/env": FAILURES,
    // A deployment lists its variables by name. Should it map them to values, those are withheld.
    "* /v1*/deployments": ["token", ...nested("env.*")],
    "* /v1*/deployments/{id*": ["token", ...nested("env.*")],
    "GET /v7/deployments": nested("env.*"),
    "* /v1/drains*": DESTINATIONS,
    "* */log-drains*": DESTINATIONS,
    "* /v1/webhooks*": nested("url"),
    "* /v1/global-config/{edgeConfigId}/token*": ["token"],
    "POST /v1/projects/traces/session": ["token"],
    "POST /v1/projects/{idOrName}/token": ["token"],
    "PATCH /v3/domains/{domain}": ["token"],
    "POST /projects/{idOrName}/transfer-request": ["code"],
    // Undeclared, and it holds the shareable link's secret.
    "PATCH /aliases/{id}/protection-bypass": [""],
    // An image's build steps spell out its ENV and ARG values.
    "GET /v1/vcr/repository/{idOrName}/images/{imageIdOrDigest}": nested(
      "layers.command",
      "layers.createdBy",
      "layers.env",
      "layers.value",
    ),
    "GET /v3/events": ["events.payload.newEnvVar.value", "events.payload.oldEnvVar.value"],
  },
  // Personal, integration, app, refresh and API-key tokens, and a Blob store's.
  patterns: [/\bvc[piark]_[A-Za-z0-9]{20,}/, /\bvercel_blob_rw_\w{16,}/],
};

export const privateInputs: SecretRules = {
  anywhere: [
    /(?:[a-z](?:Token|Secret|Password)|(?:^|_)(?:secret|password|token))$/,
    "apiSecretKey",
    "authCode",
    "importKey",
    "inviteCode",
    "privateKeyPem",
  ],
  operations: {
    "* /*": nested("secrets.value", "secrets.environmentOverrides", "secrets.secrets.value"),
    "* */env": VALUES,
    "* */env/*": VALUES,
    "POST /v11/projects": ["environmentVariables.value"],
    "POST /v1/sandboxes/{sandboxId}/cmd": ["env"],
    "POST /v2/sandboxes/sessions/{sessionId}/network-policy": [
      "injectionRules.headers",
      ...nested("*.transform.headers"),
    ],
    // An approver must see where data will go, so a destination's address is not private.
    "* /v1/drains*": ["delivery.headers"],
    "POST */log-drains": ["headers"],
    "* */connect/connectors*": nested("values.value", "toAdd.value", "toUpdate.value"),
    "DELETE /v1/global-config/{edgeConfigId}/tokens": ["tokens"],
    "POST /v1/integrations/sso/token": ["code"],
    "PUT /v8/certs": ["key"],
  },
};
