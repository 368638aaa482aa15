import { expect, test } from "vitest";
import { ID, list, OTHER, page, start, typed } from "./connect.ts";

const TYPES = {
  Name: "title",
  Points: "number",
  Done: "checkbox",
  Status: "status",
  Tags: "multi_select",
  Due: "date",
  Owner: "people",
  Notes: "rich_text",
  Site: "url",
  Total: "rollup",
  Files: "files",
};
const row = {
  json: page(Object.fromEntries(Object.entries(TYPES).map(([name, type]) => [name, typed(type, null)]))),
};

async function update(args) {
  const notion = await start();
  notion.vendor.handle(() => row);
  await notion.call("update_page_properties", { pageId: ID, ...args });
  const { requests, last } = notion.vendor;
  return { methods: requests.map(({ method }) => method), sent: JSON.parse(last.text).properties };
}

test("null clears a property of any type", async () => {
  const names = ["Points", "Done", "Status", "Tags", "Due", "Owner", "Notes", "Site"];
  const { sent } = await update({ properties: Object.fromEntries(names.map((name) => [name, null])) });
  expect(sent).toEqual({
    Points: { number: null },
    Done: { checkbox: false },
    Status: { status: null },
    Tags: { multi_select: [] },
    Due: { date: null },
    Owner: { people: [] },
    Notes: { rich_text: [] },
    Site: { url: null },
  });
});

test("what was read can be written back, by name or by id", async () => {
  const Due = { start: "2027-03-01", end: "2027-03-04" };
  expect(await update({ properties: { Owner: [{ id: OTHER, name: "Ada" }], Due, "id-number": 0 } })).toEqual({
    methods: ["GET", "PATCH"],
    sent: { Owner: { people: [{ id: OTHER }] }, Due: { date: Due }, "id-number": { number: 0 } },
  });
});

test("a title and Notion's own values need no read", async () => {
  const properties = { Status: { status: { name: "Done" } } };
  expect(await update({ title: "Plan", properties })).toEqual({
    methods: ["PATCH"],
    sent: { ...properties, title: { title: [{ text: { content: "Plan" } }] } },
  });
});

test("long text is split into runs of 2,000 between characters", async () => {
  const Notes = `x${"😀".repeat(1500)}`;
  const parts = (await update({ properties: { Notes } })).sent.Notes.rich_text.map(
    ({ text }) => text.content,
  );
  expect(parts.map((part) => part.length)).toEqual([1999, 1002]);
  expect(parts.join("")).toBe(Notes);
});

test.each([
  [{ properties: { Staus: "Done" } }, 'Did you mean "Status"?'],
  [{ properties: { constructor: "x" } }, "is no property here"],
  [{ properties: { Points: "many" } }, "takes a number"],
  [{ properties: { Owner: ["Ada"] } }, "a list of users' ids"],
  [{ properties: { Total: 3 } }, "Notion sets itself"],
  [{ properties: { Files: ["a.png"] } }, "Notion's own form"],
  [{ title: "A", properties: { Name: "B" } }, "Give it once"],
  [{ properties: {} }, "at least one"],
])("the update %j is refused before any write", async (args, says) => {
  const notion = await start();
  notion.vendor.handle(() => row);
  const failure = await notion.failure("update_page_properties", { pageId: ID, ...args });
  expect(failure).toMatchObject({ code: "invalid_args", message: expect.stringContaining(says) });
  expect(notion.vendor.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.each([
  ["create_page", { title: "A" }, "exactly one of parentPageId and dataSourceId"],
  ["create_page", { parentPageId: ID, dataSourceId: OTHER }, "exactly one of parentPageId and dataSourceId"],
  ["create_page", { parentPageId: ID, properties: { Status: "Done" } }, "only a title"],
  ["append_blocks", { pageId: ID }, "exactly one of markdown and blocks"],
  ["append_blocks", { pageId: ID, markdown: "a", afterBlockId: OTHER }, "needs blocks"],
  ["append_blocks", { pageId: ID, blocks: Array(101).fill({ divider: {} }) }, "100"],
  ["append_blocks", { pageId: ID, blocks: [{ paragraph: "text" }] }, "paragraph"],
  ["add_comment", { pageId: ID, discussionId: OTHER, markdown: "a" }, "exactly one"],
  [
    "notion_api_write",
    { method: "PATCH", path: `/v1/pages/${ID}`, body: { template: { type: "default" } } },
    "erase_content",
  ],
  ["notion_api_write", { method: "POST", path: "/v1/oauth/token", body: {} }, "/v1/oauth/token"],
])("%s refuses case %# unsent", async (tool, args, says) => {
  const failure = await (await start()).failure(tool, args);
  expect(failure).toMatchObject({ code: "invalid_args", sent: 0, message: expect.stringContaining(says) });
});

test("a write that Notion accepted succeeds, however little the reply holds", async () => {
  const notion = await start();
  notion.vendor.queue({ json: { id: OTHER } }, { json: { id: OTHER } }, list([{ id: OTHER }]), { json: {} });
  expect(await notion.call("create_page", { parentPageId: ID })).toEqual({ id: OTHER });
  expect(await notion.call("add_comment", { pageId: ID, markdown: "a" })).toEqual({ id: OTHER });
  const blocks = [{ divider: {} }];
  expect(await notion.call("append_blocks", { pageId: ID, blocks })).toEqual({ id: ID, blockIds: [OTHER] });
  expect(await notion.call("trash_page", { pageId: ID })).toEqual({ inTrash: true });
});

test.each([
  [529, "service_overload", { code: "rate_limited", retryable: true, retryAfterMs: 30_000 }],
  [529, undefined, { code: "write_outcome_unknown" }],
  [429, "rate_limited", { code: "rate_limited", retryAfterMs: 30_000 }],
  [409, "conflict_error", { code: "conflict" }],
  [
    403,
    "restricted_resource",
    { code: "connector_call_failed", message: expect.stringContaining("capability") },
  ],
  [504, "gateway_timeout", { code: "write_outcome_unknown" }],
])("a write that meets %i %s is sent once", async (status, code, expected) => {
  const notion = await start();
  notion.vendor.queue({ status, json: { code }, headers: { "retry-after": "30" } });
  expect(await notion.failure("create_page", { parentPageId: ID })).toMatchObject({ ...expected, sent: 1 });
});

test("trashing again is sent again, and appending again is not", async () => {
  const { index } = (await start()).session;
  expect(index.get("PATCH /v1/pages/{page_id}").setsState).toBe(true);
  for (const key of ["PATCH /v1/blocks/{block_id}/children", "PATCH /v1/pages/{page_id}/markdown"])
    expect(index.get(key).setsState).toBe(false);
});
