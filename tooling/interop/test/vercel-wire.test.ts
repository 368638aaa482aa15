import { createHash } from "node:crypto";
import { type SeenRequest, useHarness } from "@connecta/testkit";
import { vercel } from "@connecta/vercel";
import { Vercel } from "@vercel/sdk";
import { expect, test } from "vitest";

const TOKEN = "Xq7LmN2pR9sT4vW6yB8dF1hJ";
const teamId = "team_home";
const idOrName = "shop";
const bytes = Uint8Array.of(0, 255, 128, 10);
const file = { base64: Buffer.from(bytes).toString("base64") };
const digest = createHash("sha1").update(bytes).digest("hex");

const read = (path, query?) => ["vercel_api_read", { path, query }];
const readByPost = (path, body) => ["vercel_api_read", { method: "POST", path, body }];
const write = (method, path, body?, query?) => ["vercel_api_write", { method, path, body, query }];
const upload = (method, path, headers?) => ["vercel_api_upload", { method, path, body: file, headers }];

const variable = {
  key: "GREETING",
  value: 'Grüße "x" & y\n',
  type: "encrypted",
  target: ["production", "preview"],
};
const project = {
  name: "shop",
  framework: "nextjs",
  buildCommand: null,
  gitRepository: { type: "github", repo: "a/b" },
};
const deployment = {
  name: "shop",
  target: "production",
  files: [{ file: "ä b.html", sha: digest, size: 4 }],
  meta: { by: "agent" },
};
const record = { type: "MX", name: "", value: "mx.example.com", mxPriority: 10, ttl: 60 };
const domains = { domains: ["example.com", "example.org"] };
const shared = { evs: [{ key: "A", value: "hunter22" }], target: ["preview"] };

/** The SDK's method, its argument, and our call. */
const CALLS = [
  ["user.getAuthUser", undefined, read("/v2/user")],
  [
    "user.listUserEvents",
    { teamId, types: "login,team", limit: 5 },
    read("/v3/events", { types: "login,team", limit: 5 }),
  ],
  ["teams.getTeams", { limit: 20 }, ["list_teams", {}]],
  [
    "teams.getTeamMembers",
    { teamId, role: "OWNER", search: "zoë+a@b" },
    read(`/v3/teams/${teamId}/members`, { role: "OWNER", search: "zoë+a@b" }),
  ],
  [
    "projects.getProjects",
    { teamId, limit: "5", search: "a b&c" },
    read("/v10/projects", { limit: 5, search: "a b&c" }),
  ],
  ["projects.getProject", { idOrName, slug: "other" }, read("/v9/projects/shop", { slug: "other" })],
  ["projects.getProject", { idOrName: "café ?#" }, read("/v9/projects/caf%C3%A9%20%3F%23", { teamId: null })],
  ["projects.createProject", { teamId, requestBody: project }, write("POST", "/v11/projects", project)],
  [
    "projects.updateProject",
    { teamId, idOrName, requestBody: { rootDirectory: null, nodeVersion: "22.x" } },
    write("PATCH", "/v9/projects/shop", { rootDirectory: null, nodeVersion: "22.x" }),
  ],
  ["projects.deleteProject", { teamId, idOrName }, write("DELETE", "/v9/projects/shop")],
  ["projects.pauseProject", { teamId, projectId: "prj_1" }, write("POST", "/v1/projects/prj_1/pause")],
  [
    "projects.requestPromote",
    { teamId, projectId: "prj_1", deploymentId: "dpl_1" },
    write("POST", "/v10/projects/prj_1/promote/dpl_1"),
  ],
  [
    "projects.addProjectDomain",
    { teamId, idOrName, requestBody: { name: "a.com", redirectStatusCode: 308 } },
    write("POST", "/v10/projects/shop/domains", { name: "a.com", redirectStatusCode: 308 }),
  ],
  [
    "projects.filterProjectEnvs",
    { teamId, idOrName, gitBranch: "feat/a" },
    ["list_project_env_vars", { projectId: "shop", gitBranch: "feat/a" }],
  ],
  [
    "projects.createProjectEnv",
    { teamId, idOrName, upsert: "true", requestBody: variable },
    [
      "upsert_project_env_var",
      { projectId: "shop", key: variable.key, value: variable.value, targets: variable.target },
    ],
  ],
  [
    "projects.createProjectEnv",
    { teamId, idOrName, requestBody: [variable, variable] },
    write("POST", "/v10/projects/shop/env", [variable, variable]),
  ],
  [
    "projects.editProjectEnv",
    { teamId, idOrName, id: "env_1", requestBody: { value: "hunter22", gitBranch: null } },
    ["update_project_env_var", { projectId: "shop", envVarId: "env_1", value: "hunter22", gitBranch: null }],
  ],
  [
    "projects.removeProjectEnv",
    { teamId, idOrName, id: "env_1" },
    write("DELETE", "/v9/projects/shop/env/env_1"),
  ],
  [
    "projects.batchRemoveProjectEnv",
    { teamId, idOrName, requestBody: { ids: ["a", "b"] } },
    write("DELETE", "/v1/projects/shop/env", { ids: ["a", "b"] }),
  ],
  ["environment.createSharedEnvVariable", { teamId, requestBody: shared }, write("POST", "/v1/env", shared)],
  [
    "deployments.getDeployments",
    { teamId, projectIds: ["a", "b"], until: 1767225600000, rollbackCandidate: true },
    read("/v7/deployments", { projectIds: ["a", "b"], until: 1767225600000, rollbackCandidate: true }),
  ],
  [
    "deployments.getDeployment",
    { teamId, idOrUrl: "shop-1.vercel.app", withGitRepoInfo: "true" },
    read("/v13/deployments/shop-1.vercel.app", { withGitRepoInfo: "true" }),
  ],
  [
    "deployments.createDeployment",
    { teamId, forceNew: "1", requestBody: deployment },
    write("POST", "/v13/deployments", deployment, { forceNew: "1" }),
  ],
  ["deployments.cancelDeployment", { teamId, id: "dpl_1" }, write("PATCH", "/v12/deployments/dpl_1/cancel")],
  [
    "deployments.getDeploymentEvents",
    { teamId, idOrUrl: "dpl_1", direction: "backward", builds: 1, follow: 0, limit: 51 },
    ["get_build_logs", { deploymentId: "dpl_1", direction: "backward", limit: 50 }],
  ],
  [
    "deployments.uploadFile",
    { teamId, xVercelDigest: digest, requestBody: bytes },
    upload("POST", "/v2/files"),
  ],
  [
    "logs.getRuntimeLogs",
    { teamId, projectId: "prj_1", deploymentId: "dpl_1" },
    ["get_runtime_logs", { projectId: "prj_1", deploymentId: "dpl_1" }],
  ],
  [
    "aliases.assignAlias",
    { teamId, id: "dpl_1", requestBody: { alias: "a.com" } },
    write("POST", "/v2/deployments/dpl_1/aliases", { alias: "a.com" }),
  ],
  [
    "dns.getRecords",
    { teamId, domain: "a.com", limit: "50" },
    read("/v5/domains/a.com/records", { limit: 50 }),
  ],
  [
    "dns.createRecord",
    { teamId, domain: "a.com", requestBody: record },
    write("POST", "/v2/domains/a.com/records", record),
  ],
  [
    "domainsRegistrar.getBulkAvailability",
    { teamId, requestBody: domains },
    readByPost("/v1/registrar/domains/availability", domains),
  ],
  [
    "artifacts.artifactQuery",
    { teamId, requestBody: { hashes: ["abc"] } },
    readByPost("/v8/artifacts", { hashes: ["abc"] }),
  ],
  [
    "artifacts.artifactExists",
    { teamId, hash: "abc" },
    ["vercel_api_read", { method: "HEAD", path: "/v8/artifacts/abc" }],
  ],
  [
    "artifacts.uploadArtifact",
    { teamId, hash: "abc", contentLength: 4, xArtifactDuration: 400, requestBody: bytes },
    upload("PUT", "/v8/artifacts/abc", { "x-artifact-duration": 400 }),
  ],
  [
    "sandboxes.readSessionFile",
    { teamId, sessionId: "s1", requestBody: { path: "a/b.txt" } },
    readByPost("/v2/sandboxes/sessions/s1/fs/read", { path: "a/b.txt" }),
  ],
  [
    "globalConfig.updateEdgeConfig",
    { teamId, edgeConfigId: "ecfg_1", requestBody: { slug: "flags" } },
    write("PUT", "/v1/global-config/ecfg_1", { slug: "flags" }),
  ],
  [
    "edgeCache.invalidateByTags",
    { teamId, projectIdOrName: "shop", requestBody: { tags: ["menu"] } },
    write("POST", "/v1/edge-cache/invalidate-by-tags", { tags: ["menu"] }, { projectIdOrName: "shop" }),
  ],
] as [string, unknown, [string, object]][];

/** All that a server acts on. The order of parameters and of JSON keys means nothing. */
function meaningOf({ method, path, query, headers, body, text }: SeenRequest) {
  query.sort();
  const contentType = body.length === 0 ? undefined : headers["content-type"];
  return {
    method,
    path,
    query: [...query],
    headers: Object.fromEntries(
      Object.entries(headers).filter(([name]) => /^(?:x-|authorization$)/.test(name)),
    ),
    contentType,
    body: contentType === "application/json" ? JSON.parse(text) : body,
  };
}

test.each(CALLS)("%s is the same on the wire (%#)", async (name, argument, [tool, args]) => {
  const harness = await useHarness((baseUrl) =>
    vercel("hosting", { purpose: "Our sites", credential: TOKEN, teamId, baseUrl }),
  );
  // Only the requests are compared, and a refusal is a reply that suits every call.
  harness.vendor.handle(() => ({
    status: 400,
    json: { error: { code: "bad_request", message: "Recorded" } },
  }));
  const sdk = new Vercel({ bearerToken: TOKEN, serverURL: harness.vendor.url });
  const [group = "", method = ""] = name.split(".");
  await expect(sdk[group][method](argument)).rejects.toMatchObject({ statusCode: 400 });
  expect(await harness.failure(tool, args)).toMatchObject({
    sent: 1,
    message: expect.stringContaining("HTTP 400"),
  });
  const [theirs, ours] = harness.vendor.requests.map(meaningOf);
  // The SDK sends no token to the registrar's public look-ups. Connecta sends it to every route.
  if (name === "domainsRegistrar.getBulkAvailability") delete ours?.headers.authorization;
  expect(ours).toEqual(theirs);
});
