import { expect, test } from "vitest";
import { queryOf } from "../src/tools/search-query.ts";
import { start } from "./connect.ts";

const fileId = "f1";
const GOOGLE = "application/vnd.google-apps.";
const about = (mimeType, more = {}) => ({ json: { name: "A", mimeType, ...more } });
const media = (type, body) => ({ headers: { "content-type": type }, body });
const filesOf = (...ids) => ids.map((id) => ({ id, name: id.repeat(300) }));

test.each([
  [{ nameContains: "Bo's \\' or x" }, String.raw`name contains 'Bo\'s \\\' or x' and trashed = false`],
  [{ text: "a\\", includeTrashed: true }, String.raw`fullText contains 'a\\'`],
  [{ query: "starred or name = 'trashed )'" }, "(starred or name = 'trashed )') and trashed = false"],
  [{ query: "trashed = true" }, "(trashed = true)"],
  [{ includeTrashed: true }, undefined],
])("the search %j asks for %s", (search, q) => expect(queryOf(search)).toBe(q));

test.each([
  [{ query: "name = 'Bo's'" }, "does not end"],
  [{ query: "starred) or (starred" }, "parenthesis"],
  [{ text: "a", orderBy: "name" }, "relevance"],
  [{ query: "fullText contains 'a'", orderBy: "name" }, "relevance"],
  [{ corpora: "drive" }, "needs driveId"],
  [{ corpora: "user", driveId: "d1" }, "needs driveId"],
])("the search %j is refused", async (args, words) => {
  expect(await (await start()).failure("search_files", args)).toMatchObject({
    code: "invalid_args",
    sent: 0,
    message: expect.stringContaining(words),
  });
});

test("a page that is too large continues inside Google's page, whatever maxBytes and fields become", async () => {
  const harness = await start();
  const first = { json: { files: filesOf("a", "b", "c"), nextPageToken: "t2", incompleteSearch: true } };
  harness.vendor.queue(first, first, { json: { files: filesOf("d") } });
  const one = await harness.call("search_files", { maxBytes: 1024 });
  expect(one).toMatchObject({ items: filesOf("a", "b"), incompleteSearch: true });
  expect(JSON.stringify(one).length).toBeLessThanOrEqual(1024);
  const two = await harness.call("search_files", { cursor: one.page.nextCursor, fields: ["id"] });
  expect(two.items).toEqual([{ id: "c" }]);
  expect(await harness.call("search_files", { cursor: two.page.nextCursor })).toEqual({
    items: filesOf("d"),
    page: { hasMore: false },
  });
  expect(harness.vendor.requests.map(({ query }) => query.get("pageToken"))).toEqual([null, null, "t2"]);

  harness.vendor.queue({ json: { files: filesOf("z", "a", "b") } });
  expect(await harness.failure("search_files", { cursor: one.page.nextCursor })).toMatchObject({
    code: "conflict",
  });
});

test("a cursor serves only its caller and its search", async () => {
  const harness = await start({
    subject: undefined,
    subjects: { ada: "ada@example.com", bo: "bo@example.com" },
  });
  harness.vendor.queue({ json: { files: [], nextPageToken: "t2" } });
  const cursor = (await harness.call("search_files", {}, { caller: "ada" })).page.nextCursor;
  const refused = { code: "invalid_args", sent: 0 };
  expect(await harness.failure("search_files", { cursor }, { caller: "bo" })).toMatchObject(refused);
  expect(await harness.failure("search_files", { cursor, text: "x" }, { caller: "ada" })).toMatchObject(
    refused,
  );
});

test("the hatch pages by cursor, and its mask keeps what says that a list is incomplete", async () => {
  const harness = await start();
  const args = { path: "/files", query: { fields: "files(id)" } };
  harness.vendor.queue({ json: { nextPageToken: "t2" } });
  await harness.call("drive_api_read", {
    ...args,
    cursor: (await harness.call("drive_api_read", args)).page.nextCursor,
  });
  expect(Object.fromEntries(harness.vendor.last.query)).toMatchObject({
    pageToken: "t2",
    fields: "files(id),nextPageToken,incompleteSearch",
    supportsAllDrives: "true",
  });
  expect(
    await harness.failure("drive_api_read", { path: "/files", query: { pageToken: "t2" } }),
  ).toMatchObject({ sent: 0 });
});

test("resource keys and download links are withheld, even when fields names them", async () => {
  const harness = await start();
  const key = "0-PrivateKeyOfTheFile";
  const json = {
    resourceKey: key,
    shortcutDetails: { targetResourceKey: key },
    exportLinks: { "text/csv": key },
    webContentLink: key,
    thumbnailLink: key,
    webViewLink: `https://drive.example.com/f1?resourcekey=${key}`,
    description: `https://drive.example.com/f2?usp=sharing&amp;resourcekey=${key}`,
  };
  harness.vendor.queue({ json }, { json });
  expect(
    JSON.stringify(await harness.call("drive_api_read", { path: "/files/f1", fields: Object.keys(json) })),
  ).not.toContain(key);
  expect((await harness.call("get_file", { fileId })).url).toBe(
    "https://drive.example.com/f1?resourcekey=[redacted]",
  );
});

test.each([
  ["document", "text/markdown"],
  ["spreadsheet", "text/csv"],
  ["presentation", "text/plain"],
])("a %s is exported as %s", async (kind, type) => {
  const harness = await start();
  harness.vendor.queue(about(GOOGLE + kind), media(type, "Grüße"));
  const result = await harness.call("get_file_content", { fileId });
  expect(result).toMatchObject({ exportedAs: type, encoding: "text", content: "Grüße" });
  expect(result).not.toHaveProperty("truncated");
  expect(harness.vendor.last.query.get("mimeType")).toBe(type);
});

test.each(['{ "a": 1.10 }\n', "{ not JSON", ""])(
  "the JSON file %j comes as it was stored",
  async (content) => {
    const harness = await start();
    harness.vendor.queue(about("application/json"), media("application/json", content));
    expect(await harness.call("get_file_content", { fileId })).toMatchObject({ content });
  },
);

test.each([{ maxChars: 5 }, { maxBytes: 1024 }])("text past %j is cut between characters", async (limit) => {
  const harness = await start();
  harness.vendor.queue(about("text/plain"), media("text/plain", "😀".repeat(900)));
  const result = await harness.call("get_file_content", { fileId, ...limit });
  expect(result).toMatchObject({ content: expect.stringMatching(/^😀+$/u), truncated: ["content"] });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(1024);
});

test("a binary comes whole, or not at all", async () => {
  const harness = await start();
  const png = about("image/png", { size: "2" });
  harness.vendor.queue(png, media("image/png", new Uint8Array([255, 0])));
  expect(await harness.call("get_file_content", { fileId })).toMatchObject({
    encoding: "base64",
    content: "/wA=",
  });
  harness.vendor.queue(png, media("image/png", `x${harness.mints[0].token}`));
  expect(await harness.call("get_file_content", { fileId })).toMatchObject({ content: "[redacted]" });

  harness.vendor.reset();
  harness.vendor.queue(about("image/png", { size: "1048577" }));
  const large = await harness.call("get_file_content", { fileId, maxBytes: 4_000_000 });
  expect([large.content, large.truncated, harness.vendor.requests.length]).toEqual([
    undefined,
    ["content"],
    1,
  ]);
});

test("a shortcut is followed", async () => {
  const harness = await start();
  harness.vendor.queue(
    about(`${GOOGLE}shortcut`, { shortcutDetails: { targetId: "f2" } }),
    about("text/plain"),
    media("text/plain", "Hi"),
  );
  expect(await harness.call("get_file_content", { fileId })).toMatchObject({ id: "f2", content: "Hi" });
  expect(harness.vendor.last.path).toBe("/drive/v3/files/f2");
});

test("a withheld type, target or parent stops the next request", async () => {
  const harness = await start();
  const token = `ya29.${"a".repeat(30)}`;
  for (const [tool, args, reply] of [
    ["get_file_content", { fileId }, about(`text/${token}`)],
    ["get_file_content", { fileId }, about(`${GOOGLE}shortcut`, { shortcutDetails: { targetId: token } })],
    ["move_file", { fileId, parentId: "d2" }, { json: { parents: [token] } }],
  ]) {
    harness.vendor.queue(reply);
    expect(await harness.failure(tool, args)).toMatchObject({ code: "connector_call_failed", sent: 1 });
  }
});
