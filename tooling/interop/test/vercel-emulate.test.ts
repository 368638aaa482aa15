import { FakeVendor, useHarness } from "@connecta/testkit";
import { vercel } from "@connecta/vercel";
import { createEmulator } from "emulate";
import { expect, onTestFinished, test } from "vitest";

const TOKEN = "test_token_admin";

async function start() {
  // The emulator must be told its port, so one is borrowed from a server that asked for any.
  const borrowed = await FakeVendor.start();
  const baseUrl = borrowed.url;
  await borrowed.close();
  const emulator = await createEmulator({
    service: "vercel",
    seed: { vercel: { teams: [{ slug: "roasters", name: "Roasters" }] } },
    hostname: "127.0.0.1",
    port: Number(new URL(baseUrl).port),
  });
  onTestFinished(() => emulator.close());
  const harness = await useHarness(() =>
    vercel("hosting", { purpose: "Our sites", credential: TOKEN, baseUrl }),
  );
  return {
    harness,
    read: (path, query?, fields?) => harness.call("vercel_api_read", { path, query, fields }),
    post: async (path, body, query?) =>
      (await harness.call("vercel_api_write", { method: "POST", path, body, query })).data,
    /** Asks the emulator itself, past Connecta. */
    peek: async (path) =>
      (await fetch(baseUrl + path, { headers: { authorization: `Bearer ${TOKEN}` } })).json(),
  };
}

test("creates a project, and sets, changes and deletes a variable that it can never read", async () => {
  const { harness, read, post, peek } = await start();
  const { id: projectId } = await post("/v11/projects", { name: "shop", framework: "nextjs" });
  const stored = async () =>
    (await peek(`/v10/projects/${projectId}/env?decrypt=true`)).envs.map(({ value }) => value);
  const variable = { projectId, key: "DATABASE_URL", targets: ["production"] };

  const { id } = await harness.call("upsert_project_env_var", { ...variable, value: "first-value" });
  expect(await stored()).toEqual(["first-value"]);
  await harness.call("upsert_project_env_var", { ...variable, value: "second-value" });
  expect(await stored()).toEqual(["second-value"]);
  await harness.call("update_project_env_var", { projectId, envVarId: id, value: "third-value" });
  expect(await stored()).toEqual(["third-value"]);

  const listed = await harness.call("list_project_env_vars", { projectId });
  expect(listed.items).toMatchObject([{ id, key: "DATABASE_URL", targets: ["production"] }]);
  const decrypted = await read(`/v10/projects/${projectId}/env`, { decrypt: "true" });
  expect(decrypted.data.envs).toMatchObject([{ id, value: "[redacted]" }]);
  expect(JSON.stringify([listed, decrypted, await read(`/v9/projects/${projectId}`)])).not.toContain(
    "third-value",
  );

  await harness.call("vercel_api_write", { method: "DELETE", path: `/v9/projects/${projectId}/env/${id}` });
  expect(await stored()).toEqual([]);
});

test("uploads a file, deploys it, lists the deployment and reads its build log", async () => {
  const { harness, read, post } = await start();
  const { id: projectId } = await post("/v11/projects", { name: "shop" });
  const { digest } = await harness.call("vercel_api_upload", {
    method: "POST",
    path: "/v2/files",
    body: { text: "<h1>Hi</h1>" },
  });
  const { id } = await post("/v13/deployments", {
    name: "shop",
    files: [{ file: "index.html", sha: digest, size: 11 }],
  });

  const { data, page } = await read("/v7/deployments", { projectId }, [
    "deployments.uid",
    "deployments.name",
  ]);
  expect(data).toEqual({ deployments: [{ uid: id, name: "shop" }] });
  expect(page.hasMore).toBe(false);
  expect(JSON.stringify(await read(`/v6/deployments/${id}/files`))).toContain("index.html");
  const { events } = await harness.call("get_build_logs", { deploymentId: id });
  expect(events).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/\w/) }));
});

test("keeps a team's projects apart from the account's", async () => {
  const { harness, read, post } = await start();
  const { items } = await harness.call("list_teams");
  const teamId = items.find(({ slug }) => slug === "roasters").id;
  await post("/v11/projects", { name: "wholesale" }, { teamId });

  const names = async (query) => (await read("/v10/projects", query)).data.projects.map(({ name }) => name);
  expect(await names({ slug: "roasters" })).toEqual(["wholesale"]);
  expect(await names({})).not.toContain("wholesale");
  expect(await harness.failure("vercel_api_read", { path: "/v9/projects/wholesale" })).toMatchObject({
    code: "not_found",
  });
});
