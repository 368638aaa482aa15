import type { SecretRules } from "@connecta/kit";
import { ACCOUNT, ZONE } from "./operations.ts";

/** Names that mean a credential, in a request or a reply. */
const CREDENTIALS = [
  "access_client_secret",
  "access_key",
  "accountKey",
  "auth_code",
  "auth_credentials",
  "cf_api_key",
  "client_key",
  "client_secret",
  "key_base64",
  "key_jwk",
  "md5_key",
  "ownership_challenge",
  "pairing_key",
  "passphrase",
  "password",
  "private_key",
  "privateKey",
  "psk",
  "r2_secret",
  "sasToken",
  "secret",
  "secret_access_key",
  "secretAccessKey",
  "signing_secret",
  "streamKey",
  "token",
  "tunnel_secret",
  // A Logpush destination carries its bucket's or service's key in its query.
  "destination_conf",
  // A recording's RTMP destination ends in its stream key.
  "rtmp_url",
  // Headers, wherever they are configured or captured.
  /^(?:(?:proxy-)?authorization|(?:set-)?cookie|x-api-key|x-auth-key|cf-access-client-secret)$/i,
];

const always = (): boolean => true;

export const secrets: SecretRules = {
  anywhere: [
    ...CREDENTIALS,
    "addin_identifier_token",
    "credentials_file",
    "debugKey",
    "jwk",
    "jwt",
    "kek",
    "license_key",
    "pem",
    "privkey",
    "secret_preview",
    "sessionToken",
    "stream_key",
    // Whoever holds one of these links is let in.
    "authorization_link",
    "devtoolsFrontendUrl",
    "hosted_invoice_url",
    "invoice_pdf",
    "webSocketDebuggerUrl",
    "wsUrl",
    /(?:download|upload|signed)_?url$/i,
  ],
  // Bindings and variables say by their type whether they are secret.
  typeField: "type",
  sometimes: {
    secret_text: { when: always, paths: ["text", "value"] },
    secret: { when: always, paths: ["value"] },
  },
  // Secrets under bland names.
  operations: {
    "* /user/tokens*": ["result.value"],
    [`* ${ACCOUNT}/tokens*`]: ["result.value"],
    "* */tokens/{token_id}/value": ["result"],
    [`GET ${ACCOUNT}/cfd_tunnel/{tunnel_id}/token`]: ["result"],
    [`POST ${ACCOUNT}/cfd_tunnel/{tunnel_id}/management`]: ["result"],
    [`GET ${ACCOUNT}/warp_connector/{tunnel_id}/token`]: ["result"],
    [`POST ${ACCOUNT}/mnm/vpc-flows/token`]: ["result"],
    [`POST ${ACCOUNT}/alerting/v3/destinations/pagerduty/connect`]: ["result.id"],
    [`* ${ACCOUNT}/alerting/v3/destinations/webhooks*`]: ["result.url"],
    [`* ${ACCOUNT}/ai-gateway/custom-providers*`]: ["result.headers"],
    [`* ${ACCOUNT}/ai-gateway/gateways*`]: ["result.otel.headers"],
    [`* ${ACCOUNT}/calls/turn_keys*`]: ["result.key"],
    [`* ${ACCOUNT}/data-security/posture/webhooks*`]: ["result.destination_url", "result.headers.value"],
    [`GET ${ACCOUNT}/devices/*/override_codes`]: ["result.disable_for_time"],
    [`* ${ACCOUNT}/images/v1/keys*`]: ["result.keys.value"],
    [`* ${ACCOUNT}/load_balancers/monitors*`]: ["result.header.*"],
    [`* ${ACCOUNT}/managed-defense/vulnerability-discovery*`]: ["result.upload"],
    [`* ${ACCOUNT}/moq/relays*`]: ["result.config.upstreams.upstreams.url"],
    [`* ${ACCOUNT}/secrets_store/*`]: ["result.value"],
    [`* ${ACCOUNT}/stream/live_inputs*`]: ["result.webRTC.url"],
    [`* ${ACCOUNT}/vuln_scanner/credential_sets*`]: ["result.value"],
    [`* ${ACCOUNT}/workers/*/secrets*`]: ["result.text"],
    [`* ${ACCOUNT}/workers/observability/destinations*`]: ["result.configuration.headers"],
    "* */tails": ["result.url"],
    "POST /radar/datasets/download": ["result.dataset.url"],
    [`* ${ZONE}/custom_hostnames*`]: ["result.ssl.custom_key"],
    [`* ${ZONE}/healthchecks*`]: ["result.http_config.header.*"],
  },
  patterns: [
    // API tokens and keys in their prefixed forms, a tunnel's token, and a private key.
    /\bcf(?:ut|at|k)_[A-Za-z0-9]{40,}/,
    /\beyJhIjoi[\w+/-]{60,}={0,2}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\s\\]{40,}/,
  ],
};

export const privateInputs: SecretRules = {
  anywhere: [...CREDENTIALS, "jwt"],
  typeField: secrets.typeField,
  sometimes: secrets.sometimes,
  operations: {
    [`* ${ACCOUNT}/ai-gateway/custom-providers*`]: ["headers"],
    [`* ${ACCOUNT}/alerting/v3/destinations/webhooks*`]: ["url"],
    [`* ${ACCOUNT}/data-security/posture/webhooks*`]: ["destination_url", "headers.value"],
    [`* ${ACCOUNT}/one/integrations*`]: ["credentials"],
    [`* ${ACCOUNT}/secrets_store/*`]: ["value"],
    [`* ${ACCOUNT}/stream/{identifier}/token`]: ["pem"],
    [`* ${ACCOUNT}/vuln_scanner/credential_sets*`]: ["value"],
    [`* ${ACCOUNT}/workers/observability/destinations*`]: ["configuration.headers"],
    [`* ${ZONE}/custom_hostnames*`]: ["custom_key", "ssl.custom_key", "ssl.custom_cert_bundle.custom_key"],
  },
};
