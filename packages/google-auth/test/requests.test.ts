import { expect, test } from "vitest";
import { batch, list, start } from "./notes.ts";

const because = (reason) => ({ errors: [{ reason }] });
const STALE = {
  status: "INVALID_ARGUMENT",
  message: "The required revision ID 'r1' does not match the latest revision.",
};

test.each([
  [403, because("userRateLimitExceeded"), "rate_limited", true, /userRateLimitExceeded/],
  [403, { details: [{ reason: "RATE_LIMIT_EXCEEDED" }] }, "rate_limited", true, /Wait/],
  [403, because("dailyLimitExceeded"), "rate_limited", false, /short wait does not/],
  [
    403,
    { details: [{ reason: "ACCESS_TOKEN_SCOPE_INSUFFICIENT" }] },
    "auth_required",
    false,
    /client id \d+.*auth\/notes/,
  ],
  [403, because("accessNotConfigured"), "connector_call_failed", false, /enable this API/],
  [403, because("insufficientFilePermissions"), "connector_call_failed", false, /lacks that access/],
  [404, because("notFound"), "connector_call_failed", false, /ambiguous/],
  [400, STALE, "conflict", false, /Nothing was applied/],
  [400, { status: "FAILED_PRECONDITION" }, "conflict", false, /Nothing was applied/],
  [400, { status: "INVALID_ARGUMENT", message: "Bad index" }, "invalid_args", false, /Bad index/],
  [400, because("invalidSharingRequest"), "write_outcome_unknown", false, /may have happened/],
  [500, because("rateLimitExceeded"), "write_outcome_unknown", false, /may have happened/],
])("a write that meets %i %j is %s", async (status, error, code, retryable, message) => {
  const notes = await start();
  notes.vendor.queue({ status, json: { error } });
  expect(await notes.failure(...batch())).toMatchObject({
    code,
    retryable,
    sent: 1,
    message: expect.stringMatching(message),
  });
});

test("a failed precondition is no conflict where no revision was sent", async () => {
  const notes = await start();
  notes.vendor.queue({ status: 400, json: { error: { status: "FAILED_PRECONDITION" } } });
  expect((await notes.failure(...list())).code).toBe("invalid_args");
});

test.each([
  ["notes(id)", "notes(id),nextPageToken,incomplete"],
  ["notes(id,nextPageToken,x),incomplete", "notes(id,nextPageToken,x),incomplete,nextPageToken"],
  ["incomplete, nextPageToken", "incomplete, nextPageToken"],
  ["*", "*"],
])("the mask %s goes as %s", async (fields, expected) => {
  const notes = await start();
  await notes.call(...list({ query: { fields } }));
  expect(notes.vendor.last.query.get("fields")).toBe(expected);
});

const writeControl = { requiredRevisionId: "r1" };
const inserts = (count) => Array(count).fill({ insert: {} });

test.each([
  [{ requests: [], writeControl }, /1 to 100/],
  [{ requests: inserts(101), writeControl }, /1 to 100/],
  [{ requests: [{}], writeControl }, /exactly one kind/],
  [{ requests: [{ insert: {}, remove: {} }], writeControl }, /exactly one kind/],
  [{ requests: [{ insert: {} }, { publish: {} }], writeControl }, /requests\[1\]\.publish is refused/],
  [{ requests: inserts(1) }, /requiredRevisionId is required/],
  [{ requests: inserts(1), writeControl: { targetRevisionId: "r1" } }, /merges/],
])("a faulty batch is refused before any token: %#", async (body, message) => {
  const notes = await start();
  expect(await notes.failure(...batch(body))).toMatchObject({
    code: "invalid_args",
    message: expect.stringMatching(message),
  });
  expect(notes.mints).toEqual([]);
});

test("a named tool may leave the revision out, but not choose other kinds", async () => {
  const notes = await start();
  await notes.call("edit_note", { requests: inserts(100) });
  await notes.call("edit_note", { requests: inserts(1), revision: "r1" });
  expect(notes.vendor.requests.map(({ text }) => JSON.parse(text).writeControl)).toEqual([
    undefined,
    writeControl,
  ]);
  expect((await notes.failure("edit_note", { requests: [{ publish: {} }] })).sent).toBe(0);
});
