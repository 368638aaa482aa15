import { expect, test } from "vitest";
import { ID, list, OTHER, page, runs, start, typed } from "./connect.ts";

const many = (count, member) => Array.from({ length: count }, () => member);

test("a page's properties come as plain values", async () => {
  const notion = await start();
  const properties = {
    Name: typed("title", runs("Ship ", "it")),
    Notes: typed("rich_text", []),
    Points: typed("number", 0),
    Done: typed("checkbox", false),
    Status: typed("status", { id: "s", name: "Doing", color: "red" }),
    Area: typed("select", null),
    Tags: typed("multi_select", [{ name: "a" }, { name: "b" }]),
    Due: typed("date", { start: "2027-03-01", end: null, time_zone: null }),
    Span: typed("date", { start: "2027-03-01", end: "2027-03-04", time_zone: null }),
    Owner: typed("people", [{ object: "user", id: OTHER, name: "Ada", avatar_url: "https://a.test" }]),
    Epic: typed("relation", [{ id: OTHER }]),
    Late: typed("formula", { type: "boolean", boolean: false }),
    Epics: typed("rollup", { type: "array", array: [typed("title", runs("Q1"))] }),
    Key: typed("unique_id", { prefix: "ENG", number: 7 }),
    Novel: typed("constructor", { a: 1 }),
  };
  const parent = { type: "data_source_id", data_source_id: OTHER, database_id: ID };
  notion.vendor.queue({ json: { ...page(properties), parent, in_trash: false, cover: null } });
  expect(await notion.call("get_page", { pageId: ID })).toEqual({
    id: ID,
    title: "Ship it",
    parent: { type: "data_source", id: OTHER },
    properties: {
      Notes: "",
      Points: 0,
      Done: false,
      Status: "Doing",
      Area: null,
      Tags: ["a", "b"],
      Due: "2027-03-01",
      Span: { start: "2027-03-01", end: "2027-03-04" },
      Owner: [{ id: OTHER, name: "Ada" }],
      Epic: [OTHER],
      Late: false,
      Epics: ["Q1"],
      Key: "ENG-7",
      Novel: { a: 1 },
    },
  });
});

test.each([
  ["a relation that has more", typed("relation", many(25, { id: ID }), { has_more: true }), true],
  ["a relation of exactly 25", typed("relation", many(25, { id: ID }), { has_more: false }), false],
  ["a relation of 25 that does not say", typed("relation", many(25, { id: ID })), true],
  ["25 people", typed("people", many(25, { id: ID })), true],
  ["24 people", typed("people", many(24, { id: ID })), false],
  ["text with 25 mentions", typed("rich_text", many(25, { type: "mention", plain_text: "@a" })), true],
  ["text of 30 runs", typed("rich_text", runs(...many(30, "a"))), false],
  ["a rollup of 25", typed("rollup", { type: "array", array: many(25, typed("number", 1)) }), true],
  ["30 tags", typed("multi_select", many(30, { name: "a" })), false],
])("%s is reported as cut or not, whatever fields says", async (_what, property, cut) => {
  const notion = await start();
  notion.vendor.queue({ json: page({ Links: property }) });
  expect(await notion.call("get_page", { pageId: ID, fields: ["id"] })).toEqual(
    cut
      ? { id: ID, truncatedProperties: { Links: property.id }, truncated: ["properties.Links"] }
      : { id: ID },
  );
});

test("a row's cut relation casts doubt on its rollups", async () => {
  const notion = await start();
  const Total = typed("rollup", { type: "number", number: 25 });
  const row = (has_more) => page({ "Sub tasks": typed("relation", [], { has_more }), Total });
  notion.vendor.queue(list([row(false), row(true)]));
  const result = await notion.call("query_data_source", {
    dataSourceId: ID,
    fields: ["properties.Sub tasks"],
  });
  expect(result.truncated).toEqual(["items[1].properties.Sub tasks", "items[1].properties.Total"]);
  expect(result.items).toEqual([
    { properties: { "Sub tasks": [] } },
    {
      properties: { "Sub tasks": [] },
      truncatedProperties: { "Sub tasks": "id-relation", Total: "id-rollup" },
    },
  ]);
});

test("a property is read in pages, and a rollup's figure comes only with the last", async () => {
  const notion = await start();
  const sum = (number) => ({ property_item: typed("rollup", { type: "number", number }) });
  notion.vendor.queue(
    list([typed("relation", { id: ID })], { ...sum(3), has_more: true, next_cursor: "c2" }),
    list([typed("relation", { id: OTHER })], sum(8)),
  );
  const args = { pageId: ID, propertyId: "abcd" };
  const first = await notion.call("get_page_property", args);
  expect(first).toEqual({
    type: "rollup",
    items: [{ value: ID }],
    page: { hasMore: true, nextCursor: expect.any(String) },
  });
  const last = await notion.call("get_page_property", { ...args, cursor: first.page.nextCursor });
  expect(last).toEqual({ type: "rollup", items: [{ value: OTHER }], rollup: 8, page: { hasMore: false } });
  expect(notion.vendor.last.query.get("start_cursor")).toBe("c2");
});

test("a property with one value is a list of one", async () => {
  const notion = await start();
  notion.vendor.queue({ json: typed("number", 4, { object: "property_item" }) });
  expect(await notion.call("get_page_property", { pageId: ID, propertyId: "abcd" })).toEqual({
    type: "number",
    items: [{ value: 4 }],
    page: { hasMore: false },
  });
});

test.each(["..", "..%5Cx", "x%2F..%2Fy", "%252F"])(
  "the property id %s cannot leave its path",
  async (propertyId) => {
    const notion = await start();
    const failure = await notion.failure("get_page_property", { pageId: ID, propertyId });
    expect(failure).toMatchObject({ code: "invalid_args", sent: 0 });
  },
);

test("the 10,000-row stop is never taken for the end, by the tool or the hatch", async () => {
  const notion = await start();
  const request_status = { type: "incomplete", incomplete_reason: "query_result_limit_reached" };
  notion.vendor.handle(() => list([page()], { request_status }));
  const named = await notion.call("query_data_source", { dataSourceId: ID, fields: ["id"] });
  expect(named).toEqual({
    items: [{ id: ID }],
    page: { hasMore: true },
    incomplete: expect.stringContaining("10,000"),
    truncated: ["items[]"],
  });
  const path = `/v1/data_sources/${ID}/query`;
  const raw = await notion.call("notion_api_read", { method: "POST", path, fields: ["results.id"] });
  expect(raw.page.hasMore).toBe(true);
  expect(raw.page.nextCursor).toBeUndefined();

  notion.vendor.queue(list([], { request_status: { type: "complete" } }));
  expect(await notion.call("query_data_source", { dataSourceId: ID })).toEqual({
    items: [],
    page: { hasMore: false },
  });
});

test.each([
  ["search", {}],
  ["query_data_source", { dataSourceId: ID }],
  ["list_comments", { pageId: ID }],
  ["list_users", {}],
])("%s asks for 25, takes at most 100, and follows its cursor", async (tool, args) => {
  const notion = await start();
  const sent = () => {
    const { text, query } = notion.vendor.last;
    return text === "" ? Object.fromEntries(query) : JSON.parse(text);
  };
  notion.vendor.queue(list([], { has_more: true, next_cursor: "c2" }), list([], { next_cursor: "stale" }));
  const { page } = await notion.call(tool, args);
  expect(Number(sent().page_size)).toBe(25);
  expect((await notion.call(tool, { ...args, cursor: page.nextCursor })).page).toEqual({ hasMore: false });
  expect(sent().start_cursor).toBe("c2");
  for (const wrong of [{ limit: 101 }, { cursor: "c2" }, { page_size: 5 }])
    expect(await notion.failure(tool, { ...args, ...wrong })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  notion.vendor.queue({ json: {} });
  expect((await notion.failure(tool, args)).code).toBe("connector_call_failed");
});

test("a view's results continue from the cursor that making the query gave", async () => {
  const notion = await start();
  await notion.call("notion_api_read", {
    path: `/v1/views/${ID}/queries/${OTHER}`,
    query: { start_cursor: ID },
  });
  expect(notion.vendor.last.query.get("start_cursor")).toBe(ID);
});

test("search leads to a data source, a database to its sources, and a source to its columns", async () => {
  const notion = await start();
  const source = {
    object: "data_source",
    id: OTHER,
    title: runs("Tasks"),
    parent: { type: "database_id", database_id: ID },
    properties: {
      Name: typed("title", {}),
      Status: typed("status", { options: [{ name: "Done", color: "red" }] }),
      Epic: typed("relation", { data_source_id: ID }),
    },
  };
  const about = { id: OTHER, title: "Tasks", parent: { type: "database", id: ID } };
  notion.vendor.queue(
    list([source]),
    { json: { id: ID, title: runs("Work"), description: [], data_sources: [{ id: OTHER, name: "Tasks" }] } },
    { json: source },
  );
  expect((await notion.call("search")).items).toEqual([{ type: "data_source", ...about }]);
  expect(await notion.call("get_database", { databaseId: ID })).toEqual({
    id: ID,
    title: "Work",
    dataSources: [{ id: OTHER, name: "Tasks" }],
  });
  expect(await notion.call("get_data_source_schema", { dataSourceId: OTHER })).toEqual({
    ...about,
    properties: [
      { name: "Name", id: "id-title", type: "title" },
      { name: "Status", id: "id-status", type: "status", options: ["Done"] },
      { name: "Epic", id: "id-relation", type: "relation", dataSourceId: ID },
    ],
  });
});

test("comments and users are projected", async () => {
  const notion = await start();
  const comment = { id: ID, discussion_id: OTHER, rich_text: runs("Looks ", "good"), created_by: { id: ID } };
  notion.vendor.queue(
    list([{ ...comment, display_name: { resolved_name: "Ada" }, attachments: [{}] }]),
    list([{ id: ID, type: "person", name: "Ada", avatar_url: "x", person: { email: "ada@example.com" } }]),
    { json: { id: ID, type: "bot", name: null, bot: { workspace_name: "Acme" } } },
  );
  expect((await notion.call("list_comments", { pageId: ID })).items).toEqual([
    { id: ID, discussionId: OTHER, text: "Looks good", author: { id: ID, name: "Ada" }, attachments: 1 },
  ]);
  expect((await notion.call("list_users")).items).toEqual([
    { id: ID, type: "person", name: "Ada", email: "ada@example.com" },
  ]);
  expect(await notion.call("get_self")).toEqual({ id: ID, type: "bot", workspaceName: "Acme" });
});

const hex = (id) => id.replaceAll("-", "");

test.each([
  hex(ID).toUpperCase(),
  `https://www.notion.so/acme/Cafe-decade-${hex(ID)}?pvs=4#${hex(OTHER)}`,
  `https://acme.notion.site/${ID}/`,
  `https://www.notion.so/${hex(OTHER)}?v=${hex(OTHER)}&p=${hex(ID)}`,
])("%s names the page", async (pageId) => {
  const notion = await start();
  notion.vendor.queue({ json: page() });
  await notion.call("get_page", { pageId });
  expect(notion.vendor.last.url).toBe(`/v1/pages/${ID}`);
});

test.each([
  ["get_page", { pageId: "Roadmap" }, "32 hex digits"],
  ["get_page", { pageId: "https://www.notion.so/acme" }, "32 hex digits"],
  ["query_data_source", { dataSourceId: `https://www.notion.so/${hex(ID)}` }, "only a page or a database"],
  ["query_data_source", { dataSourceId: ID, sorts: [{}] }, "exactly one of property and timestamp"],
  ["query_data_source", { dataSourceId: ID, filter: { property: "Status", equals: "Done" } }, "filter"],
])("%s refuses %j unsent", async (tool, args, says) => {
  const failure = await (await start()).failure(tool, args);
  expect(failure).toMatchObject({ code: "invalid_args", sent: 0, message: expect.stringContaining(says) });
});

test("a 404 is ambiguous, and for a data source names the usual mistake", async () => {
  const notion = await start();
  notion.vendor.handle(() => ({ status: 404, json: { code: "object_not_found", message: "Not found" } }));
  const forPage = await notion.failure("get_page", { pageId: ID });
  expect(forPage).toMatchObject({ code: "connector_call_failed", retryable: false });
  expect(forPage.message).toMatch(/object_not_found.*ambiguous.*not exist.*not be shared/);
  expect(forPage.message).not.toContain("data source");
  expect((await notion.failure("query_data_source", { dataSourceId: ID })).message).toContain(
    "A database's id is not a data source's",
  );
});

test("descriptions and the guide say what an agent would wrongly assume", async () => {
  const { connection, session } = await start();
  const tool = (name) => connection.tools.find((candidate) => candidate.name === name);
  expect(tool("search").description).toContain("never searches page content");
  expect(tool("trash_page").description).toContain("never deletes for good");
  expect(tool("search").inputSchema.properties.limit.description).toContain("the vendor's");
  const { required, anyOf, properties } = tool("create_page").inputSchema;
  expect([required ?? [], anyOf]).toEqual([[], undefined]);
  for (const parent of [properties.parentPageId, properties.dataSourceId])
    expect(parent.description).toContain("exactly one");
  expect(session.vendor.guide.join("\n")).toMatch(/get_database.*get_data_source_schema.*query_data_source/);
});

test.each([0, 101, 1.5])(
  "a hatch's page_size of %s is refused unsent, in a query and in a body",
  async (page_size) => {
    const notion = await start();
    for (const args of [
      { path: "/v1/users", query: { page_size } },
      { path: `/v1/blocks/${ID}/children`, query: { page_size } },
      { method: "POST", path: "/v1/search", body: { page_size } },
      { method: "POST", path: `/v1/data_sources/${ID}/query`, body: { page_size } },
    ])
      expect(await notion.failure("notion_api_read", args)).toMatchObject({
        sent: 0,
        message: expect.stringContaining("page_size"),
      });
  },
);
