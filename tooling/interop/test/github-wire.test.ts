import { github } from "@connecta/github";
import { type SeenRequest, useHarness } from "@connecta/testkit";
import { Octokit } from "@octokit/core";
import { expect, test } from "vitest";

const TOKEN = "wire-test-token";
const R = "/repos/{owner}/{repo}";
const SHA = "a1".repeat(20);
const TEXT = 'Returns `Promise<string>` & "é" 😀\r\n\ttabbed \\ 100%';

/** Makes a call through each, and returns the last request of ours and of Octokit's. */
async function both(tool: string, args: object, route: string, parameters: object) {
  const scopes = [
    {
      owner: "alice",
      repo: "widget",
      access: "write" as const,
      workflows: true,
      writes: ["issues" as const, "pulls" as const],
    },
  ];
  const harness = await useHarness((baseUrl) =>
    github("code", { purpose: "Code", credential: TOKEN, scopes, baseUrl }),
  );
  const repo = { full_name: "alice/widget" };
  harness.vendor.handle(() => ({
    json: { items: [], merged: true, head: { sha: SHA, repo }, base: { repo } },
  }));
  await harness.call(tool, args);
  const ours = harness.vendor.last;
  const target = route.includes(R) ? { owner: "alice", repo: "widget" } : {};
  await new Octokit({ auth: TOKEN, baseUrl: harness.vendor.url }).request(route, {
    ...target,
    ...parameters,
  });
  expect(harness.vendor.last).not.toBe(ours);
  return [ours, harness.vendor.last].map(essence);
}

/** Leaves out two differences of spelling: the token's scheme, and how a query writes *, brackets and spaces. */
function essence({ method, path, url, headers, text }: SeenRequest) {
  const type = text === "" ? undefined : headers["content-type"]?.split(";")[0];
  const query = url.slice(path.length).replace(/%2[89A]/g, decodeURIComponent);
  const target = path + (path.startsWith("/search/") ? query.replaceAll("+", "%20") : query);
  return { method, target, type, text, token: headers.authorization?.replace(/^(?:Bearer|token) /, "") };
}

// Each row: our path below the repository, Octokit's template, its path values, and the query or body.
test.each<[string, string, object?, object?]>([
  ["", ""],
  ["/contents", "/contents", {}, { ref: "feature/x" }],
  ["/contents/src/index.ts", "/contents/{+path}", { path: "src/index.ts" }, { ref: "v1.0+build" }],
  ["/contents/März %231.md", "/contents/{path}", { path: "März #1.md" }],
  ["/readme", "/readme"],
  ["/branches/feature%2Fx", "/branches/{branch}", { branch: "feature/x" }],
  ["/branches", "/branches", {}, { protected: false, per_page: 100 }],
  [
    "/commits",
    "/commits",
    {},
    { path: "src/a b.ts", since: "2026-01-01T00:00:00Z", author: "a+b@example.com" },
  ],
  ["/commits/feature%2Fx", "/commits/{ref}", { ref: "feature/x" }],
  ["/compare/main...feature%2Fx", "/compare/{base}...{head}", { base: "main", head: "feature/x" }],
  ["/git/ref/heads/feature/x", "/git/ref/{ref}", { ref: "heads/feature/x" }],
  ["/git/trees/main", "/git/trees/{tree_sha}", { tree_sha: "main" }, { recursive: "1" }],
  ["/issues", "/issues", {}, { labels: "bug,help wanted", state: "all", milestone: "*", sort: "updated" }],
  ["/issues/12/comments", "/issues/{issue_number}/comments", { issue_number: 12 }, { per_page: 5 }],
  ["/labels/area%2Fui: é", "/labels/{name}", { name: "area/ui: é" }],
  ["/pulls", "/pulls", {}, { head: "alice:feature/x", base: "main" }],
  ["/pulls/7/files", "/pulls/{pull_number}/files", { pull_number: 7 }],
  [
    "/commits/main/check-runs",
    "/commits/{ref}/check-runs",
    { ref: "main" },
    { check_name: "test (node 24)", app_id: 15368 },
  ],
  [
    "/actions/runs",
    "/actions/runs",
    {},
    { created: ">=2026-01-01", status: "failure", exclude_pull_requests: true },
  ],
  ["/actions/workflows/ci.yml/runs", "/actions/workflows/{workflow_id}/runs", { workflow_id: "ci.yml" }],
  ["/releases/tags/%40scope%2Fpkg%401.0.0", "/releases/tags/{tag}", { tag: "@scope/pkg@1.0.0" }],
])("GET %s", async (path, template, values, query) => {
  const [ours, theirs] = await both(
    "github_api_read",
    { path: `/repos/alice/widget${path}`, query },
    `GET ${R}${template}`,
    { ...values, ...query },
  );
  expect(ours).toEqual(theirs);
});

test.each<[string, string, string, object, object?]>([
  [
    "POST",
    "/releases",
    "/releases",
    {},
    { tag_name: "v2.3.0", body: TEXT, draft: true, make_latest: "false" },
  ],
  ["PATCH", "/releases/3", "/releases/{release_id}", { release_id: 3 }, { name: "", draft: false }],
  ["DELETE", "/releases/3", "/releases/{release_id}", { release_id: 3 }],
  ["POST", "/issues", "/issues", {}, { title: "42", body: TEXT, labels: ["bug"], assignees: ["bob"] }],
  [
    "PATCH",
    "/issues/5",
    "/issues/{issue_number}",
    { issue_number: 5 },
    { state: "closed", milestone: null, labels: [] },
  ],
  ["POST", "/issues/5/comments", "/issues/{issue_number}/comments", { issue_number: 5 }, { body: '{"a":1}' }],
  [
    "POST",
    "/issues/5/labels",
    "/issues/{issue_number}/labels",
    { issue_number: 5 },
    { labels: ["a", "b c"] },
  ],
  [
    "DELETE",
    "/issues/5/labels/help wanted",
    "/issues/{issue_number}/labels/{name}",
    { issue_number: 5, name: "help wanted" },
  ],
  [
    "DELETE",
    "/issues/5/assignees",
    "/issues/{issue_number}/assignees",
    { issue_number: 5 },
    { assignees: ["bob"] },
  ],
  ["POST", "/pulls", "/pulls", {}, { title: "Fix", head: "feature/x", base: "main", draft: true }],
  [
    "POST",
    "/pulls/7/reviews",
    "/pulls/{pull_number}/reviews",
    { pull_number: 7 },
    { event: "COMMENT", comments: [{ path: "a.ts", line: 3, body: TEXT }] },
  ],
  [
    "PUT",
    "/pulls/7/reviews/8",
    "/pulls/{pull_number}/reviews/{review_id}",
    { pull_number: 7, review_id: 8 },
    { body: "Fine" },
  ],
])("%s %s", async (method, path, template, values, body) => {
  const [ours, theirs] = await both(
    "github_api_write",
    { method, path: `/repos/alice/widget${path}`, body },
    `${method} ${R}${template}`,
    { ...values, ...body },
  );
  expect(ours).toEqual(theirs);
});

test("a merge", async () => {
  const args = {
    owner: "alice",
    repo: "widget",
    pull_number: 7,
    sha: SHA,
    merge_method: "squash",
    commit_title: TEXT,
  };
  const [ours, theirs] = await both("merge_pull_request", args, `PUT ${R}/pulls/{pull_number}/merge`, args);
  expect(ours).toEqual(theirs);
});

test("a search", async () => {
  const query = 'is:open label:"help wanted"';
  const q = `repo:alice/widget is:pr ${query}`;
  const [ours, theirs] = await both(
    "search_scoped",
    { kind: "pull_requests", query, sort: "updated" },
    "GET /search/issues",
    { q, sort: "updated", per_page: 30, page: 1 },
  );
  expect(ours).toEqual(theirs);
});
