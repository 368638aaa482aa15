import { expect, test } from "vitest";
import { start } from "./connect.ts";

const S = "canary-51c9e0";
const KEPT = "kept-7d2";
const variable = { key: KEPT, value: S, legacyValue: S, internalContentHint: { encryptedValue: S } };
const project = {
  name: KEPT,
  env: [variable],
  protectionBypass: { [S]: { scope: "automation-bypass" } },
  link: { deployHooks: [{ url: `https://api.vercel.com/v1/integrations/deploy/prj_1/${S}` }] },
};
const hook = `https://hooks.example.com/${S}?token=${S}`;
const drain = { name: KEPT, delivery: { endpoint: hook, secret: S, headers: { "x-key": S } } };
const audit = (payload) => ({ events: [{ text: KEPT, payload }] });
const withToken = { id: KEPT, token: S };

test.each([
  ["GET /v10/projects/{idOrName}/env", { envs: [variable] }],
  ["GET /v10/projects/{idOrName}/env", variable],
  ["GET /v10/projects/{idOrName}/env", [variable]],
  ["GET /v1/projects/{idOrName}/env/{id}", variable],
  ["DELETE /v9/projects/{idOrName}/env/{id}", [variable]],
  ["GET /v1/env", { data: [variable] }],
  ["GET /v1/env/{id}", variable],
  ["GET /v9/projects/{idOrName}", project],
  ["GET /v10/projects", { projects: [project] }],
  ["GET /v10/projects", [project]],
  ["GET /v1/microfrontends/groups/{groupId}/projects", { projects: [project] }],
  ["GET /v4/aliases", { aliases: [{ alias: KEPT, protectionBypass: { [S]: {} } }] }],
  ["GET /v13/deployments/{idOrUrl}", { ...withToken, env: { A: S }, build: { env: { A: S } }, oidcToken: S }],
  ["GET /v13/deployments/{idOrUrl}", { env: [KEPT], services: [{ env: { A: S } }] }],
  ["GET /v7/deployments", { deployments: [withToken] }],
  ["GET /v2/teams", { teams: [{ slug: KEPT, inviteCode: S }] }],
  ["GET /v1/drains", { drains: [drain] }],
  ["GET /v1/drains/{id}", { ...drain, delivery: { endpoint: { traces: hook } } }],
  ["GET /v2/integrations/log-drains", [{ name: KEPT, url: hook, headers: { a: S }, secret: S }]],
  ["GET /v1/webhooks/{id}", { id: KEPT, url: hook, secret: S }],
  ["GET /v1/global-config/{edgeConfigId}/tokens", [withToken]],
  ["GET /v1/registrar/domains/{domain}/auth-code", { domain: KEPT, authCode: S }],
  [
    "GET /v1/projects/{projectIdOrName}/feature-flags/sdk-keys",
    { data: [{ label: KEPT, keyValue: S, tokenValue: S }] },
  ],
  ["GET /v3/events", audit({ drainUrl: hook, logDrainUrl: hook, webhookUrl: hook, prevWebhookUrl: hook })],
  ["GET /v3/events", audit({ drainUrl: { href: hook }, before: [{ drainUrl: [hook] }] })],
  [
    "GET /v3/events",
    audit({ newOwner: { deploymentSecret: S, sysToken: S }, newEnvVar: variable, oldEnvVar: variable }),
  ],
  [
    "GET /v3/deployments/{idOrUrl}/events",
    [{ text: `${KEPT} ${["vcp", "canary51c9e0canary51c9e0"].join("_")}` }],
  ],
  ["POST /v1/projects/{idOrName}/token", withToken],
  [
    "POST /v1/installations/{integrationConfigurationId}/credentials/rotate",
    { scope: KEPT, access_token: S },
    { client_secret: "hunter22" },
  ],
  ["POST /v3/user/tokens", { token: { name: KEPT }, bearerToken: S }, { name: "ci" }],
  ["POST /api-keys", { apiKey: { name: KEPT }, apiKeyString: S }, { purpose: "ai-gateway" }],
  ["POST /projects/{idOrName}/transfer-request", { id: KEPT, code: S }],
  ["PATCH /v3/domains/{domain}", withToken, { op: "move-out", destination: "team_2" }],
] as [string, unknown, object?][])(
  "%s withholds the secrets in %j, and keeps the rest",
  async (key, json, body?) => {
    const harness = await start();
    const [method, template = ""] = key.split(" ");
    harness.vendor.queue({ json });
    const args = { method, path: template.replace(/\{\w+\}/g, "x1"), body };
    const result = JSON.stringify(
      await harness.call(method === "GET" ? "vercel_api_read" : "vercel_api_write", args),
    );
    expect(result).not.toContain("canary");
    expect(result).toContain(KEPT);
  },
);

test("a DNS record's value is no secret", async () => {
  const harness = await start();
  const json = { records: [{ type: "A", value: "76.76.21.21" }] };
  harness.vendor.queue({ json });
  expect((await harness.call("vercel_api_read", { path: "/v5/domains/a.com/records" })).data).toEqual(json);
});

test.each([
  ["POST", "/v11/projects", { name: "a", environmentVariables: [{ key: "A", value: S, target: "preview" }] }],
  ["PATCH", "/v9/projects/a", { passwordProtection: { deploymentType: "all", password: S } }],
  ["PUT", "/v8/certs", { ca: "public", cert: "public", key: S }],
  ["PUT", "/v1/installations/i/resources/r/secrets", { secrets: [{ name: "A", value: S }] }],
  ["POST", "/v1/sandboxes/s/cmd", { command: "make", env: { A: S } }],
])("the private input of %s %s does not come back", async (method, path, body) => {
  const harness = await start();
  harness.vendor.queue({ status: 400, json: { error: { message: `Bad: ${S}` } } });
  const { message } = await harness.failure("vercel_api_write", { method, path, body });
  expect(message).toContain("Bad: [redacted]");
});
