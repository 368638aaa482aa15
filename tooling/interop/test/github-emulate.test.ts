import { generateKeyPairSync } from "node:crypto";
import { github } from "@connecta/github";
import { FakeVendor, useHarness } from "@connecta/testkit";
import { Octokit } from "@octokit/core";
import { createEmulator } from "emulate";
import { expect, onTestFinished, test } from "vitest";

const TOKEN = "test_token_admin";
const REPO = { owner: "admin", repo: "widget" };
const R = "/repos/admin/widget";
const privateKey = generateKeyPairSync("rsa", { modulusLength: 2048 })
  .privateKey.export({ type: "pkcs1", format: "pem" })
  .toString();

/** An emulator that holds a repository with a branch ahead of main, made with Octokit, and an installed App. */
async function startEmulator() {
  const probe = await FakeVendor.start();
  const port = Number(new URL(probe.url).port);
  await probe.close();
  const permissions = { metadata: "read", contents: "write", issues: "write", pull_requests: "write" };
  const app = {
    app_id: 7,
    slug: "helper",
    name: "Helper",
    private_key: privateKey,
    permissions,
    installations: [{ installation_id: 70, account: "admin" }],
  };
  const emulator = await createEmulator({
    service: "github",
    hostname: "127.0.0.1",
    port,
    seed: { github: { apps: [app] } },
  });
  onTestFinished(() => emulator.close());

  const baseUrl = `http://127.0.0.1:${port}`;
  const { request } = new Octokit({ auth: TOKEN, baseUrl });
  await request("POST /user/repos", { name: "widget", private: true, auto_init: true });
  const main = await request(`GET ${R}/git/ref/heads/main`);
  await request(`POST ${R}/git/refs`, { ref: "refs/heads/feature/x", sha: main.data.object.sha });
  await request(`PUT ${R}/contents/src/index.ts`, {
    message: "Add the entry point",
    branch: "feature/x",
    content: btoa("export {};\n"),
  });
  return baseUrl;
}

test.each([
  ["a token", TOKEN, "admin (token)"],
  ["an App", { appId: 7, privateKey }, "GitHub App helper"],
])(
  "with %s: open and merge a pull request, cut a release, edit and find an issue",
  { timeout: 30_000 },
  async (_name, credential, identity) => {
    const baseUrl = await startEmulator();
    const scopes = [{ ...REPO, access: "write" as const, writes: ["issues" as const, "pulls" as const] }];
    const harness = await useHarness(() => github("code", { purpose: "Code", credential, scopes, baseUrl }));
    const read = async (path: string, query?: object) =>
      (await harness.call("github_api_read", { path: R + path, query })).data;
    const write = async (method: string, path: string, body?: object) =>
      (await harness.call("github_api_write", { method, path: R + path, body })).data;
    expect(await harness.connection.testCredential?.(harness.context())).toContain(identity);

    expect(atob((await read("/contents/src/index.ts", { ref: "feature/x" })).content)).toBe("export {};\n");
    expect((await read("/compare/main...feature%2Fx")).ahead_by).toBe(1);
    const pull = await write("POST", "/pulls", {
      title: "Add the entry point",
      head: "feature/x",
      base: "main",
    });
    const merge = { ...REPO, pull_number: pull.number, sha: pull.head.sha };
    expect((await harness.failure("merge_pull_request", { ...merge, sha: "0".repeat(40) })).code).toBe(
      "conflict",
    );
    const { sha } = await harness.call("merge_pull_request", merge);
    expect(await read(`/pulls/${pull.number}`)).toMatchObject({ merged: true, state: "closed" });
    expect((await read("/git/ref/heads/main")).object.sha).toBe(sha);

    const draft = await write("POST", "/releases", { tag_name: "v1.0.0", draft: true });
    await write("PATCH", `/releases/${draft.id}`, { draft: false, name: "One" });
    expect(await read("/releases/latest")).toMatchObject({
      tag_name: "v1.0.0",
      name: "One",
      upload_url: "[redacted]",
    });
    expect(await write("DELETE", `/releases/${draft.id}`)).toBeNull();
    expect(await read("/releases")).toEqual([]);

    const { number } = await write("POST", "/issues", {
      title: "Wrong type",
      body: "It returns Promise<string>.\r\n",
    });
    await write("PATCH", `/issues/${number}`, {
      body: `${(await read(`/issues/${number}`)).body}Still & so.`,
    });
    expect((await read(`/issues/${number}`)).body).toBe("It returns Promise<string>.\r\nStill & so.");
    const found = await harness.call("search_scoped", {
      kind: "issues",
      query: "Wrong is:open",
      fields: ["repository", "item.number"],
    });
    expect(found.items).toEqual([{ repository: "admin/widget", item: { number } }]);

    const args = { path: `${R}/issues`, query: { state: "all", per_page: 1 } };
    await write("POST", "/issues", { title: "Another" });
    const first = await harness.call("github_api_read", args);
    const second = await harness.call("github_api_read", { ...args, cursor: first.page.nextCursor });
    expect(second.data[0].number).not.toBe(first.data[0].number);
  },
);
