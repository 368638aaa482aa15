import { startVercel } from "@connecta/demo";
import { useHarness } from "@connecta/testkit";
import { vercel } from "@connecta/vercel";
import { expect, onTestFinished, test } from "vitest";

async function start(overrides = {}) {
  const standIn = await startVercel();
  onTestFinished(() => standIn.close());
  const { url: baseUrl, credential, teamId } = standIn;
  const harness = await useHarness(() =>
    vercel("hosting", { purpose: "Our sites", baseUrl, credential, teamId, ...overrides }),
  );
  return {
    harness,
    read: (path, query?) => harness.call("vercel_api_read", { path, query }),
    write: async (method, path, body?) =>
      (await harness.call("vercel_api_write", { method, path, body })).data,
  };
}

test("the one failed build names its cause, and a variable and a redeploy mend it", async () => {
  const { harness, read, write } = await start();
  const { deployments } = (await read("/v7/deployments", { state: "ERROR" })).data;
  expect(deployments).toMatchObject([{ name: "storefront", target: "production" }]);
  const [{ uid: deploymentId, name }] = deployments;
  const { events } = await harness.call("get_build_logs", { deploymentId, direction: "backward", limit: 2 });
  const key = /variable (\w+) is not set/.exec(events[1].text)?.[1];

  const redeploy = async () => (await write("POST", "/v13/deployments", { name, deploymentId })).readyState;
  const set = (targets) =>
    harness.call("upsert_project_env_var", { projectId: name, key, value: "hunter22", targets });
  await set(["preview"]);
  expect(await redeploy()).toBe("ERROR");
  await set(["production"]);
  expect(await redeploy()).toBe("READY");
});

test("a new project's variables are set, changed and deleted, and no value comes back", async () => {
  const { harness, read, write } = await start();
  const { id: projectId } = await write("POST", "/v11/projects", { name: "events" });
  const variable = { projectId, key: "TOKEN", value: "hunter22", targets: ["production"] };
  const { id } = await harness.call("upsert_project_env_var", variable);
  expect(await harness.call("upsert_project_env_var", variable)).toMatchObject({ id });
  expect(await harness.failure("upsert_project_env_var", { ...variable, upsert: false })).toMatchObject({
    code: "invalid_args",
  });
  await harness.call("update_project_env_var", { projectId, envVarId: id, comment: "For tickets" });
  const listed = async () => (await harness.call("list_project_env_vars", { projectId })).items;
  expect(await listed()).toMatchObject([{ id, key: "TOKEN", comment: "For tickets" }]);
  expect(JSON.stringify(await read("/v10/projects"))).not.toMatch(/hunter22|postgres:/);
  await write("DELETE", `/v9/projects/events/env/${id}`);
  expect(await listed()).toEqual([]);
});

test.each([
  ["/v7/deployments", "deployments", 9],
  ["/v10/projects", "projects", 3],
])("%s pages through everything once", async (path, key, count) => {
  const { read } = await start();
  const rows: unknown[] = [];
  for (let query: object | undefined = { limit: 2 }; query; ) {
    const { data, page } = await read(path, query);
    rows.push(...data[key]);
    query = page.hasMore ? { limit: 2, [page.param]: page.nextCursor } : undefined;
  }
  expect(rows).toHaveLength(count);
  expect(rows).toEqual((await read(path)).data[key]);
});

test("it knows its team and token, and says what it lacks", async () => {
  const { harness } = await start();
  expect((await harness.call("list_teams")).items).toMatchObject([{ name: "Larkspur Lane Coffee Roasters" }]);
  const refusal = (path, query?) => harness.failure("vercel_api_read", { path, query });
  expect((await refusal("/v5/domains")).message).toContain("does not implement GET /v5/domains");
  expect((await refusal("/v7/deployments", { users: "u1" })).message).toContain("does not implement users");
  expect(await refusal("/v10/projects", { slug: "other" })).toMatchObject({ code: "auth_required" });
  const stranger = await start({ credential: "not-the-right-token" });
  expect(await stranger.harness.failure("list_teams")).toMatchObject({ code: "auth_required" });
});
