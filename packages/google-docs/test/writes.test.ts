import { ConnectaError } from "@connecta/kit";
import { expect, test } from "vitest";
import { KINDS } from "../src/review.ts";
import { start } from "./connect.ts";

const bold = {
  updateTextStyle: { range: { startIndex: 1, endIndex: 5 }, textStyle: { bold: true }, fields: "bold" },
};
const writeControl = { requiredRevisionId: "r1" };
const batch = (body) => ["docs_api_write", { method: "POST", path: "/documents/d:batchUpdate", body }];
const named = (requests) => [
  "batch_update_document",
  { documentId: "d", requests, requiredRevisionId: "r1" },
];
const created = { json: { documentId: "new", revisionId: "r0" } };
const plan = { title: "Plan", text: "Hi" };

test("only create, append and insert are additive", async () => {
  const { tools } = (await start()).connection;
  const additive = tools.filter(({ effect, destructive }) => effect === "write" && !destructive);
  expect(additive.map(({ name }) => name).sort()).toEqual(["append_text", "create_document", "insert_text"]);
});

test("45 kinds are admitted, and the eight previews are refused on both routes", async () => {
  const docs = await start();
  const all = Object.keys(docs.session.index.schemas.Request.properties);
  const refused = all.filter((kind) => !KINDS.includes(kind));
  expect([KINDS.length, refused.length]).toEqual([45, 8]);
  await docs.call(...named(KINDS.map((kind) => ({ [kind]: {} }))));
  for (const kind of refused) {
    const requests = [bold, { [kind]: {} }];
    for (const call of [named(requests), batch({ requests, writeControl })])
      expect(await docs.failure(...call)).toMatchObject({
        message: expect.stringContaining(`${kind} is refused`),
        sent: 0,
      });
  }
});

test.each([
  [...batch({ requests: [bold] }), /requiredRevisionId is required/],
  [...batch({ requests: [], writeControl }), /1 to 100/],
  [...batch({ requests: Array(101).fill(bold), writeControl }), /1 to 100/],
  [
    ...batch({ requests: [bold], writeControl: { ...writeControl, writeMode: "SUGGEST" } }),
    /writeMode is refused/,
  ],
  ["batch_update_document", { documentId: "d", requests: [bold] }, /requiredRevisionId/],
  [
    "batch_update_document",
    { documentId: "d", requests: [bold], requiredRevisionId: " " },
    /requiredRevisionId/,
  ],
  ["docs_api_write", { method: "POST", path: "/documents", body: { title: "a", body: {} } }, /body/],
  ["docs_api_read", { path: "/v1/documents/d" }, /documents/],
  ["docs_api_read", { path: "/documents/d", query: { commentsViewMode: "x" } }, /commentsViewMode/],
  ["docs_api_read", { path: "/documents/d", query: { pageToken: "x" } }, /pageToken/],
  ["insert_text", { documentId: "d", text: "a", index: 0 }, /index/],
])("%s refuses bad input before sending (%#)", async (tool, args, message) => {
  const docs = await start();
  expect(await docs.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    message: expect.stringMatching(message),
    sent: 0,
  });
});

test("a stale revision is a conflict on both routes", async () => {
  const docs = await start();
  const error = {
    status: "INVALID_ARGUMENT",
    message: "The required revision ID 'r1' does not match the latest revision.",
  };
  for (const call of [named([bold]), batch({ requests: [bold], writeControl })]) {
    docs.vendor.queue({ status: 400, json: { error } });
    expect(await docs.failure(...call)).toMatchObject({ code: "conflict", retryable: false, sent: 1 });
  }
});

test("an insertion reports its length in UTF-16 units, without what Google strips", async () => {
  const docs = await start();
  docs.vendor.queue({ json: { writeControl: { requiredRevisionId: "r2" } } });
  expect(await docs.call("append_text", { documentId: "d", text: "😀\r\n" })).toEqual({
    documentId: "d",
    revisionId: "r2",
    length: 3,
    dropped: 1,
  });
});

test("replies too large to show are reported as cut", async () => {
  const docs = await start();
  docs.vendor.queue({
    json: { replies: Array(100).fill({ createNamedRange: { namedRangeId: "n".repeat(500) } }) },
  });
  const { replies, truncated } = await docs.call(...named([bold]));
  expect([replies.length < 100, truncated]).toEqual([true, ["replies[]"]]);
});

test.each([
  [{ status: 403, json: {} }, "failed", /append_text/],
  [{ status: 503, json: {} }, "unknown", /get_document before/],
  [{ fault: "drop" }, "unknown", /get_document before/],
])("when the text meets %j, the new document is still named", async (reply, text, next) => {
  const docs = await start();
  docs.vendor.queue(created, reply);
  expect(await docs.call("create_document", plan)).toMatchObject({
    documentId: "new",
    url: "https://docs.google.com/document/d/new/edit",
    partial: { text, next: expect.stringMatching(next) },
  });
  expect(docs.vendor.requests).toHaveLength(2);
});

test("text that waits for approval is not reported as failed", async () => {
  const docs = await start();
  docs.vendor.queue(created);
  const write = (request, send) =>
    request.path === "/documents"
      ? docs.context().write(request, send)
      : Promise.reject(new ConnectaError("approval_required", "Ask."));
  expect((await docs.failure("create_document", plan, { write })).code).toBe("approval_required");
});

test("a creation whose reply names no document has an unknown outcome", async () => {
  const docs = await start();
  docs.vendor.queue({ json: {} });
  expect(await docs.failure("create_document", plan)).toMatchObject({
    code: "write_outcome_unknown",
    sent: 1,
  });
});
