import { startGitHub } from "@connecta/demo";
import { github } from "@connecta/github";
import { useHarness } from "@connecta/testkit";
import { Octokit } from "@octokit/core";
import { expect, onTestFinished, test } from "vitest";

const R = "/repos/larkspur-lane/storefront";

async function start() {
  const standIn = await startGitHub();
  onTestFinished(() => standIn.close());
  const harness = await useHarness(() =>
    github("code", {
      purpose: "The shop's code",
      baseUrl: standIn.url,
      credential: standIn.credential,
      scopes: [
        { owner: "larkspur-lane", access: "read" },
        { owner: "larkspur-lane", repo: "storefront", access: "write", writes: ["issues", "pulls"] },
      ],
    }),
  );
  const read = async (path: string, query?: object) =>
    (await harness.call("github_api_read", { path: R + path, query })).data;
  const write = async (method: string, path: string, body?: object) =>
    (await harness.call("github_api_write", { method, path: R + path, body })).data;
  const merge = async (pull_number: number, merge_method?: string) => {
    const { sha } = (await read(`/pulls/${pull_number}`)).head;
    return harness.call("merge_pull_request", {
      owner: "larkspur-lane",
      repo: "storefront",
      pull_number,
      sha,
      merge_method,
    });
  };
  return { standIn, harness, read, write, merge };
}

test("find the double-charge bug, merge its fix and release it", async () => {
  const { harness, read, write, merge } = await start();
  const { items } = await harness.call("search_scoped", {
    kind: "issues",
    query: '"charged twice" is:open label:bug',
  });
  expect(items).toMatchObject([{ repository: "larkspur-lane/storefront", item: { number: 3 } }]);
  const [fix] = await read("/pulls", { head: "larkspur-lane:fix/double-charge" });
  expect((await read(`/pulls/${fix.number}/files`))[0].patch).toMatch(
    /^@@ -3,6 \+3,6 @@\n[\s\S]*\n\+.*idempotencyKey/,
  );
  expect(await read(`/pulls/${fix.number}/reviews`)).toMatchObject([{ state: "APPROVED" }]);
  expect((await read("/commits/fix%2Fdouble-charge/check-runs")).check_runs).toMatchObject([
    { conclusion: "success" },
  ]);

  const { sha } = await merge(fix.number, "squash");
  expect(atob((await read("/contents/src/checkout.ts")).content)).toContain("idempotencyKey");
  expect((await read("/issues/3")).state).toBe("closed");
  expect(await read("/compare/v1.1.0...main")).toMatchObject({ status: "ahead", commits: [{ sha }] });
  await expect(merge(fix.number)).rejects.toMatchObject({ code: "conflict" });

  const release = await write("POST", "/releases", { tag_name: "v1.1.1", generate_release_notes: true });
  expect(await read("/releases/latest")).toMatchObject({
    body: "* Charge an order only once by @mira-at-larkspur in #5",
  });
  expect((await read("/tags"))[0]).toEqual({ name: "v1.1.1", commit: { sha } });
  await expect(write("POST", "/releases", { tag_name: "v1.1.1" })).rejects.toThrow(
    "body.tag_name is already in use",
  );
  await write("PATCH", `/releases/${release.id}`, { prerelease: true });
  expect((await read("/releases/latest")).tag_name).toBe("v1.1.0");
  expect(await write("DELETE", `/releases/${release.id}`)).toBeNull();
  expect(await read("/releases")).toHaveLength(2);
});

test("failing tests and a workflow change each stop a merge", async () => {
  const { merge } = await start();
  await expect(merge(6)).rejects.toMatchObject({ code: "conflict" });
  await expect(merge(7)).rejects.toThrow("workflows: true");
});

test("open and merge a pull request, and keep an issue's text", async () => {
  const { read, write, merge } = await start();
  const proposal = { title: "Refund policy", head: "docs/refunds", base: "main" };
  const { number } = await write("POST", "/pulls", proposal);
  await expect(write("POST", "/pulls", proposal)).rejects.toThrow("open pull request already");
  await merge(number);
  expect(await read("/contents/docs")).toMatchObject([
    { path: "docs/refunds.md", download_url: "[redacted]" },
  ]);
  expect(await read("/commits", { path: "docs" })).toHaveLength(2);

  const { body } = await read("/issues/3");
  expect(body).toContain("Promise<string>");
  await write("PATCH", "/issues/3", { body: `${body}\nRefunded.` });
  await write("POST", "/issues/3/comments", { body: "Done & dusted" });
  expect(await read("/issues/3")).toMatchObject({ body: `${body}\nRefunded.`, comments: 2 });
});

test("it lists, pages and searches", async () => {
  const { harness } = await start();
  expect(await harness.connection.testCredential?.(harness.context())).toBe("larkspur-assistant (token)");
  expect(
    (await harness.call("list_scopes", { owner: "larkspur-lane", fields: ["repo", "access"] })).items,
  ).toEqual([
    { repo: "storefront", access: "write" },
    { repo: "roast-profiles", access: "read" },
  ]);
  const args = { path: `${R}/issues`, query: { per_page: 3 }, fields: ["number"] };
  const { page } = await harness.call("github_api_read", args);
  expect(await harness.call("github_api_read", { ...args, cursor: page.nextCursor })).toMatchObject({
    data: [{ number: 4 }, { number: 3 }],
    page: { hasMore: false },
  });
  for (const [kind, query] of [
    ["code", "guji extension:csv"],
    ["commits", "jasmine"],
    ["repositories", "temperatures"],
  ])
    expect((await harness.call("search_scoped", { kind, query })).items).toMatchObject([
      { repository: "larkspur-lane/roast-profiles" },
    ]);
});

test("Octokit reads its errors as GitHub's", async () => {
  const { standIn } = await start();
  const client = (auth: string) => new Octokit({ auth, baseUrl: standIn.url });
  await expect(client("wrong").request("GET /user")).rejects.toMatchObject({ status: 401 });
  await expect(client(standIn.credential).request(`GET ${R}/milestones`)).rejects.toThrow(
    /does not implement GET/,
  );
});
