import { expect, test } from "vitest";
import { start } from "./connect.ts";

const next = (value) => ({ pagination: { next: value } });
const project = { projectId: "prj_1" };

test.each([
  ["/v7/deployments", { from: 5 }, next(1700), "until", "1700", next(null)],
  ["/v4/aliases", {}, next(1700), "until", "1700", next(null)],
  ["/v5/domains/a.com/records", {}, next(1700), "until", "1700", {}],
  ["/v3/teams/t/members", {}, next(1700), "until", "1700", { pagination: { next: 9, hasNext: false } }],
  ["/v10/projects", {}, next("JBSWY3DP"), "from", "JBSWY3DP", next(null)],
  ["/v1/access-groups", {}, next("/9j+a=="), "next", "/9j+a==", next(null)],
  ["/v2/sandboxes", {}, next("c2"), "cursor", "c2", next(null)],
  ["/v1/vcr/repository", project, { nextCursor: "c2" }, "cursor", "c2", {}],
  ["/v1/ai-gateway/virtual-model-configs/list", {}, { cursor: "c2" }, "cursor", "c2", { cursor: null }],
  ["/v1/security/firewall/bypass", project, { pagination: { Id: "b2", OwnerId: "o" } }, "offset", "b2", {}],
  [
    "/v1/bulk-redirects",
    project,
    { pagination: { page: 1, numPages: 2 } },
    "page",
    "2",
    { pagination: { page: 2, numPages: 2 } },
  ],
])("%s continues in either place", async (path, query, first, param, token, last) => {
  const harness = await start();
  harness.vendor.queue({ json: first }, { json: last }, { json: last });
  const { page } = await harness.call("vercel_api_read", { path, query });
  expect(page).toEqual({ hasMore: true, nextCursor: expect.any(String), param, in: "query" });
  for (const args of [
    { query: { ...query, [param]: page.nextCursor } },
    { query, cursor: page.nextCursor },
  ]) {
    const second = await harness.call("vercel_api_read", { path, ...args });
    expect(harness.vendor.last.query.get(param)).toBe(token);
    expect(second.page).toEqual({ hasMore: false, param, in: "query" });
  }
});

test("every read that declares a cursor or next parameter pages", async () => {
  const { session } = await start();
  const client = await session.client();
  const handled = session.index.operations.map((operation) => ({
    ...operation,
    ...client.handlingOf(operation),
  }));
  const paged = handled.filter(({ contract }) =>
    ["cursor", "next"].some((name) => contract.query?.properties?.[name]),
  );
  expect(paged.length).toBeGreaterThan(20);
  expect(paged.filter(({ pager }) => pager === undefined).map(({ key }) => key)).toEqual([]);
});

test("a cursor is bound to the path, the team, the filters and the fields", async () => {
  const harness = await start();
  harness.vendor.queue({ json: next(1700) });
  const path = "/v7/deployments";
  const until = (await harness.call("vercel_api_read", { path })).page.nextCursor;
  for (const args of [
    { path: "/v4/aliases", query: { until } },
    { path, query: { until, teamId: null } },
    { path, query: { until, state: "ERROR" } },
    { path, query: { until }, fields: ["deployments.uid"] },
  ])
    expect(await harness.failure("vercel_api_read", args)).toMatchObject({ code: "invalid_args", sent: 0 });
});

test("a number in until anchors a first page, and no raw token continues one", async () => {
  const harness = await start();
  await harness.call("vercel_api_read", { path: "/v7/deployments", query: { until: 1700 } });
  expect(harness.vendor.last.query.get("until")).toBe("1700");
  for (const args of [
    { path: "/v7/deployments", query: { until: "opaque" } },
    { path: "/v10/projects", query: { from: "JBSWY3DP" } },
    { path: "/v2/sandboxes", query: { cursor: "c2" } },
  ])
    expect(await harness.failure("vercel_api_read", args)).toMatchObject({ code: "invalid_args", sent: 0 });
});

test.each(["https://elsewhere.example/more", "//elsewhere.example", "/v10/projects?from=2", "?from=2"])(
  "a next value of %s keeps the rows and offers no cursor",
  async (link) => {
    const harness = await start();
    harness.vendor.queue({ json: { projects: [{ id: "prj_1" }], ...next(link) } });
    const { data, page } = await harness.call("vercel_api_read", { path: "/v10/projects" });
    expect(data.projects).toEqual([{ id: "prj_1" }]);
    expect(page).toEqual({ hasMore: true, param: "from", in: "query" });
  },
);

test("a limit is a positive integer, with a maximum only where Vercel declares one", async () => {
  const harness = await start();
  for (const path of ["/v7/deployments", "/v10/projects", "/v3/deployments/d/events"]) {
    for (const limit of [0, -1, 1.5, "many"])
      expect(await harness.failure("vercel_api_read", { path, query: { limit } })).toMatchObject({ sent: 0 });
    await harness.call("vercel_api_read", { path, query: { limit: 5000 } });
    expect(harness.vendor.last.query.get("limit")).toBe("5000");
  }
  const error = await harness.failure("vercel_api_read", {
    path: "/v1/access-groups",
    query: { limit: 101 },
  });
  expect(error).toMatchObject({ sent: 0, message: expect.stringContaining("100") });
});

test("list_teams projects, selects and pages, 20 at a time and at most 100", async () => {
  const harness = await start();
  const team = { id: "team_1", slug: "a", name: null, inviteCode: "join-us", membership: { role: "OWNER" } };
  harness.vendor.queue({ json: { teams: [team], ...next(1700) } });
  harness.vendor.handle(() => ({ json: { teams: [team], ...next(null) } }));
  const first = await harness.call("list_teams");
  expect(first.items).toEqual([{ id: "team_1", slug: "a", role: "OWNER" }]);
  expect((await harness.call("list_teams", { cursor: first.page.nextCursor })).page).toEqual({
    hasMore: false,
  });
  expect(harness.vendor.requests.map(({ url }) => url)).toEqual([
    "/v2/teams?limit=20",
    "/v2/teams?limit=20&until=1700",
  ]);
  expect((await harness.call("list_teams", { fields: ["slug"] })).items).toEqual([{ slug: "a" }]);
  for (const args of [{ limit: 101 }, { until: 1700 }])
    expect(await harness.failure("list_teams", args)).toMatchObject({ sent: 0 });
});
