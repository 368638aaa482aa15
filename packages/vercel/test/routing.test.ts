import { describe, expect, test } from "vitest";
import { connect, start } from "./connect.ts";

const variable = { id: "env_1", key: "A" };

describe("the team", () => {
  const hatch = (args) => (team) => ({ ...args, query: team });
  const named = (args) => (team) => ({ ...args, ...team });
  const tools = {
    vercel_api_read: hatch({ path: "/v9/projects/shop" }),
    vercel_api_write: hatch({ method: "DELETE", path: "/v9/projects/shop/env/env_1" }),
    vercel_api_upload: hatch({ method: "POST", path: "/v2/files", body: { text: "hi" } }),
    list_project_env_vars: named({ projectId: "shop" }),
    upsert_project_env_var: named({ projectId: "shop", key: "A", value: "hunter22", targets: ["preview"] }),
    update_project_env_var: named({ projectId: "shop", envVarId: "env_1", comment: "x" }),
    get_build_logs: named({ deploymentId: "dpl_1" }),
    get_runtime_logs: named({ projectId: "prj_1", deploymentId: "dpl_1" }),
  };

  test.each(Object.entries(tools))("is chosen the same way by %s", async (tool, argsFor) => {
    const harness = await start();
    harness.vendor.handle(() => ({ json: { ...variable, envs: [], created: variable } }));
    const sent = async (team) => {
      await harness.call(tool, argsFor(team));
      return ["teamId", "slug"].map((name) => harness.vendor.last.query.get(name));
    };
    expect(await sent({})).toEqual(["team_home", null]);
    expect(await sent({ teamId: "team_other" })).toEqual(["team_other", null]);
    expect(await sent({ slug: "other" })).toEqual([null, "other"]);
    expect(await sent({ teamId: null })).toEqual([null, null]);
    expect(await sent({ teamId: null, slug: "other" })).toEqual([null, "other"]);
    for (const team of [{ teamId: "team_other", slug: "other" }, { teamId: "" }, { slug: "" }])
      expect(await harness.failure(tool, argsFor(team))).toMatchObject({ code: "invalid_args", sent: 0 });
  });

  test("goes only to operations that declare it, and only if one is set", async () => {
    const harness = await start();
    await harness.call("vercel_api_read", { path: "/v2/user", query: { teamId: null } });
    await harness.call("vercel_api_read", { path: "/v2/teams/team_other" });
    expect(harness.vendor.requests.map(({ url }) => url)).toEqual(["/v2/user", "/v2/teams/team_other"]);
    const personal = await start({ teamId: undefined });
    await personal.call("vercel_api_read", { path: "/v10/projects" });
    expect(personal.vendor.last.url).toBe("/v10/projects");
  });

  test("is named in the guide, and checked at start-up", async () => {
    const harness = await start();
    expect(await harness.connection.guide(harness.context())).toContain("team_home");
    expect(() => connect({ teamId: "My Team" })).toThrow(/teamId/);
  });
});

describe("a mistake is refused with the nearest right thing, and nothing is sent", () => {
  test.each([
    [{ path: "/v6/deployments" }, "/v7/deployments"],
    [{ path: "/v9/projects" }, "/v10/projects"],
    [{ path: "/v10/project/shop/env" }, "/v10/projects/{idOrName}/env"],
    [{ path: "/v4/domains/example.com/records" }, "/v5/domains/{domain}/records"],
    [{ path: "/v7/deployments", query: { projectID: "prj_1" } }, '"projectId"'],
    [{ path: "/v7/deployments", query: { team_id: "team_1" } }, '"teamId"'],
    [{ path: "/v7/deployments", fields: ["uid"] }, "deployments.uid"],
    [{ path: "/v7/deployments", select: ["deployments.uid"] }, "select is not known"],
    [{ path: "/v8/deployments/dpl_1/files/f1", fields: ["data"] }, "no declared properties"],
    [{ path: "/v8/artifacts/abc" }, "binary bytes"],
    [{ path: "/v1/deployments/dpl_1/checks" }, "check-runs"],
    [{ path: "/v2/sandboxes/box", query: { resume: true } }, "starts a new sandbox"],
    [{ path: "/v2/sandboxes/box", query: { resume: "true" } }, "starts a new sandbox"],
  ])("%j", async (args, hint) => {
    const error = await (await start()).failure("vercel_api_read", args);
    expect(error).toMatchObject({ sent: 0, message: expect.stringContaining(hint) });
  });

  test("a bound that only the official description has", async () => {
    const body = {
      key: "A",
      value: "hunter22",
      type: "plain",
      target: ["preview"],
      comment: "x".repeat(501),
    };
    const args = { method: "POST", path: "/v10/projects/shop/env", body };
    const error = await (await start()).failure("vercel_api_write", args);
    expect(error).toMatchObject({ sent: 0, message: expect.stringMatching(/comment.*500/) });
  });
});

describe("verdicts", () => {
  test("every deprecated operation is refused", async () => {
    const deprecated = (await start()).session.index.operations.filter(({ route }) => route.deprecated);
    expect(deprecated.map(({ refused }) => refused)).toEqual(
      Array(6).fill(expect.stringMatching(/deprecated/)),
    );
  });

  test.each([
    ["/v1/registrar/domains/availability", { domains: ["example.com"] }],
    ["/v1/registrar/domains/price", { domains: ["example.com"] }],
    ["/v1/registrar/domains/search", { domains: ["example.com"] }],
    ["/v2/observability/query", { metric: "requests", scope: {} }],
    ["/v2/sandboxes/sessions/s1/fs/read", { path: "a.txt" }],
    ["/v8/artifacts", { hashes: ["abc"] }],
  ])("POST %s is a read, also on a read-only connector", async (path, body) => {
    const harness = await start({ readOnly: true });
    await harness.call("vercel_api_read", { method: "POST", path, body });
    expect(JSON.parse(harness.vendor.last.text)).toEqual(body);
  });

  test("a sandbox can be read without resuming it", async () => {
    const harness = await start();
    await harness.call("vercel_api_read", { path: "/v2/sandboxes/box", query: { resume: false } });
    expect(harness.vendor.last.query.get("resume")).toBe("false");
  });
});

describe("errors", () => {
  test.each([
    [{ error: { code: "bad_name", message: "The name is too long" } }],
    [{ status: 400, code: "bad_name", message: "The name is too long" }],
  ])("keep Vercel's message and code from %j", async (json) => {
    const harness = await start();
    harness.vendor.queue({ status: 400, json });
    const { message } = await harness.failure("vercel_api_read", { path: "/v2/user" });
    expect(message).toContain("The name is too long. (code bad_name)");
  });

  test("a rate limit says how long to wait, by Retry-After or else by its reset time", async () => {
    const harness = await start();
    const reset = { "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3600) };
    harness.vendor.queue(
      { status: 429, headers: reset },
      { status: 429, headers: { ...reset, "retry-after": "90" } },
    );
    const wait = async () => (await harness.failure("vercel_api_read", { path: "/v2/user" })).retryAfterMs;
    expect(await wait()).toBeCloseTo(3_600_000, -5);
    expect(await wait()).toBe(90_000);
  });
});

test.each([
  ["why did the build fail", /get_build_logs|\/v7\/deployments/],
  ["list projects", /\/v10\/projects"/],
  ["add a DNS record", /\/v2\/domains\/\{domain\}\/records/],
  ["roll back production", /rollback/],
  ["edge config items", /global-config/],
])("a search for %j finds it among the first three", async (query, wanted) => {
  const { items } = await (await start()).call("vercel_api_search", { query });
  expect(items.length).toBeLessThanOrEqual(6);
  expect(JSON.stringify(items.slice(0, 3))).toMatch(wanted);
});
