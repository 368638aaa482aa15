import { describe, expect, test } from "vitest";
import { APP, connect, READ, start, WIDGET, WRITE, widget } from "./connect.ts";

const refusal = (words: string) => ({
  code: "invalid_args",
  sent: 0,
  message: expect.stringContaining(words),
});
const release = (repository: string) => ({
  method: "POST",
  path: `/repos/${repository}/releases`,
  body: { tag_name: "v1" },
});

test.each([
  [{ scopes: undefined }, /scopes is required/],
  [{ scopes: [] }, /at least one/],
  [widget({ owner: "alice/widget" }), /scopes.0.owner must be .* a repository goes in repo/],
  [widget({ repo: "*" }), /leave it out for all/],
  [widget({ access: "read", writes: ["issues"] }), /scopes.0.writes needs access: "write"/],
  [widget({ access: "read", workflows: true }), /scopes.0.workflows needs/],
  [
    {
      scopes: [
        { owner: "a", access: "read" },
        { owner: "A", access: "write" },
      ],
    },
    /scopes.1 repeats scopes.0/,
  ],
])("the options %j are refused", (options, message) => {
  expect(() => connect(options)).toThrow(message);
});

test("there are seven tools, and the write hatch points to the merge", async () => {
  const harness = await start();
  const { tools } = harness.connection;
  expect(tools.map(({ name }) => name)).toEqual([
    "github_api_search",
    "github_api_details",
    READ,
    WRITE,
    "list_scopes",
    "search_scoped",
    "merge_pull_request",
  ]);
  const write = tools.find(({ name }) => name === WRITE);
  expect(write).toMatchObject({
    destructive: true,
    description: expect.stringContaining("merge_pull_request"),
  });
  expect(write?.inputSchema.properties?.method?.enum).toEqual(["DELETE", "PATCH", "POST"]);
  const merge = { method: "PUT", path: `${WIDGET}/pulls/1/merge` };
  expect(await harness.failure(WRITE, merge)).toMatchObject(refusal("merge_pull_request"));
  expect(JSON.stringify(await harness.call("github_api_details", merge))).toContain("merge_pull_request");
  expect(
    JSON.stringify(await harness.call("github_api_search", { query: "merge a pull request" })),
  ).toContain("merge_pull_request");
});

test("by default the only writes are releases and the merge", async () => {
  const { operations } = await connect().open();
  expect(
    operations
      .filter(({ effect }) => effect === "write")
      .map(({ key }) => key.replace("/repos/{owner}/{repo}", ""))
      .sort(),
  ).toEqual([
    "DELETE /releases/{release_id}",
    "PATCH /releases/{release_id}",
    "POST /releases",
    "PUT /pulls/{pull_number}/merge",
  ]);
});

test.each([
  ["/repos/alice/widgets", "nearest inside is alice/widget"],
  ["/repos/acne/site/issues", "nearest inside is acme/site"],
  [`${WIDGET}/isues`, "GET /repos/{owner}/{repo}/issues"],
  ["/repos/%61lice/widget", "as GitHub names them"],
  ["/repos/alice%2Fwidget/x", "as GitHub names them"],
  ["/repos/acme/site.git", "as GitHub names them"],
  ["/repos/acme/../alice/other", "as GitHub names them"],
  [`${WIDGET}/contents/a/../b`, '"." or ".."'],
  [`${WIDGET}/contents/%2e%2e/b`, '"." or ".."'],
  [`${WIDGET}/contents/%252e%252e/b`, "encoded twice"],
  [`${WIDGET}/contents/a//b`, "empty segment"],
  [`${WIDGET}/contents/a%5Cb`, "backslash"],
  [`${WIDGET}/contents/a%00`, "control character"],
  [`${WIDGET}/commits/bob:main`, "no owner: prefix"],
  [`${WIDGET}/compare/main...bob%3Awidget%3Ax`, "no owner: prefix"],
  [`${WIDGET}/compare/main`, "base...head"],
  [`${WIDGET}/branches/main%2Fprotection`, "not offered"],
  [`${WIDGET}/issues/01`, "plain decimal"],
  [`${WIDGET}/actions/runs/1/logs`, "signed download link"],
  [`${WIDGET}/actions/artifacts/1/zip`, "signed download link"],
  [`${WIDGET}/tarball/main`, "signed download link"],
  [`${WIDGET}/actions/secrets`, "never read or changed"],
  [`${WIDGET}/actions/variables`, "never read or changed"],
  [`${WIDGET}/keys`, "never read or changed"],
  [`${WIDGET}/hooks`, "is refused"],
  ["/user", "is refused"],
  ["/app", "is refused"],
  ["/search/code", "search_scoped"],
])("%s is refused: %s", async (path, words) => {
  expect(await (await start()).failure(READ, { path })).toMatchObject(refusal(words));
});

test.each([
  ["pulls", { head: "feature/x" }, '"alice:feature/x"'],
  ["pulls", { base: "alice:main" }, "no owner: prefix"],
  ["contents/a", { ref: "bob:main" }, "no owner: prefix"],
  ["commits", { sha: "bob:main" }, "no owner: prefix"],
  ["issues", { per_page: 101 }, "100"],
  ["issues", { page: 2 }, "cursor"],
  ["issues", { stat: "open" }, "state"],
])("%s with %j is refused", async (path, query, words) => {
  expect(await (await start()).failure(READ, { path: `${WIDGET}/${path}`, query })).toMatchObject(
    refusal(words),
  );
});

test("a repository's own scope overrides its owner's, either way", async () => {
  const harness = await start({
    scopes: [
      { owner: "acme", access: "write" },
      { owner: "acme", repo: "Vault", access: "read" },
      { owner: "alice", access: "read" },
      { owner: "alice", repo: "widget", access: "write" },
    ],
  });
  for (const repository of ["acme/site", "alice/widget"]) await harness.call(WRITE, release(repository));
  for (const repository of ["acme/vault", "alice/other"])
    expect(await harness.failure(WRITE, release(repository))).toMatchObject(refusal("does not allow writes"));
});

test("the guide states the identity and the access", async () => {
  const context = (await start()).context();
  const guideOf = async (options: object) => (await connect(options).open()).guide(context);
  expect(await guideOf({})).toMatch(
    /with a token[\s\S]*alice\/widget \(read, releases, merges\); acme\/\* \(read\)/,
  );
  expect(await guideOf({ credential: APP, ...widget({ writes: ["pulls"] }) })).toMatch(
    /as a GitHub App[\s\S]*merges, pulls\)/,
  );
  expect(await guideOf({ readOnly: true })).toContain("alice/widget (read);");
});

describe("optional writes", () => {
  const issue = { method: "POST", path: `${WIDGET}/issues`, body: { title: "t" } };
  const open = { method: "POST", path: `${WIDGET}/pulls`, body: { title: "t", head: "x", base: "main" } };
  const close = { method: "PATCH", path: `${WIDGET}/issues/5`, body: { state: "closed" } };
  const edit = { method: "PATCH", path: `${WIDGET}/issues/comments/9`, body: { body: "b" } };

  test("are off by default", async () => {
    const harness = await start();
    for (const call of [issue, open, close])
      expect(await harness.failure(WRITE, call)).toMatchObject(refusal("to a scope's writes"));
  });

  test("hold only in the scope that names them", async () => {
    const harness = await start({
      scopes: [...widget().scopes, { owner: "acme", access: "write", writes: ["issues"] }],
    });
    expect(await harness.failure(WRITE, issue)).toMatchObject(refusal('writes: ["issues"]'));
    await harness.call(WRITE, { ...issue, path: "/repos/acme/site/issues" });
    expect(await harness.failure(WRITE, { ...open, path: "/repos/acme/site/pulls" })).toMatchObject(
      refusal('"pulls"'),
    );
  });

  test.each([
    ["issues", { number: 5 }, { number: 5, pull_request: { url: "u" } }],
    ["pulls", { number: 5, pull_request: { url: "u" } }, { number: 5 }],
  ])("with only %s, an issue route does not reach the other kind", async (kind, own, other) => {
    const harness = await start(widget({ writes: [kind] }));
    const { vendor } = harness;
    const comment = { json: { issue_url: `https://api.github.com${WIDGET}/issues/5` } };
    vendor.queue({ json: other }, comment, { json: other }, { json: own });
    expect(await harness.failure(WRITE, close)).toMatchObject({ code: "invalid_args", sent: 1 });
    expect(await harness.failure(WRITE, edit)).toMatchObject({ code: "invalid_args", sent: 2 });
    await harness.call(WRITE, close);
    expect(vendor.requests.map(({ method }) => method)).toEqual(["GET", "GET", "GET", "GET", "PATCH"]);
  });

  test("cannot name another repository", async () => {
    const harness = await start(widget({ writes: ["issues", "pulls"] }));
    for (const [call, field] of [
      [open, { head: "bob:x" }],
      [open, { head_repo: "bob/widget" }],
      [issue, { parent_issue_id: 1 }],
    ] as const) {
      const error = await harness.failure(WRITE, { ...call, body: { ...call.body, ...field } });
      expect(error).toMatchObject(refusal(Object.keys(field).join()));
    }
  });

  test("an issue's text round-trips exactly", async () => {
    const harness = await start(widget({ writes: ["issues", "pulls"] }));
    const text = ' Returns `Promise<string>` &amp; <!-- note -->\r\n\t"é" 😀 \\n {"a": 1} ';
    harness.vendor.queue({ json: { body: text } });
    const { data } = await harness.call(READ, { path: close.path });
    await harness.call(WRITE, { ...close, body: { body: `${data.body}\nMore.` } });
    expect(JSON.parse(harness.vendor.last.text)).toEqual({ body: `${text}\nMore.` });
  });
});
