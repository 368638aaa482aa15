import { expect, test } from "vitest";
import { pull, SHA, start, WIDGET, widget } from "./connect.ts";

const TOOL = "merge_pull_request";
const args = { owner: "alice", repo: "widget", pull_number: 7, sha: SHA };
const files = (...names: string[]) => ({ json: names.map((filename) => ({ filename })) });
const hundred = files(...Array.from({ length: 100 }, (_, index) => `src/${index}.ts`));

test("a merge looks first, and then sends the expected sha", async () => {
  const harness = await start();
  harness.vendor.queue(pull(), files(".github/CODEOWNERS"), { json: { merged: true, sha: "b2" } });
  expect(await harness.call(TOOL, { ...args, merge_method: "squash" })).toEqual({ merged: true, sha: "b2" });
  expect(harness.vendor.last).toMatchObject({ method: "PUT", url: `${WIDGET}/pulls/7/merge` });
  expect(JSON.parse(harness.vendor.last.text)).toEqual({ sha: SHA, merge_method: "squash" });
});

test.each([
  ["a moved head", [pull({ head: { sha: "c3", repo: { full_name: "alice/widget" } } })], "conflict"],
  ["a fork", [pull({ head: { sha: SHA, repo: { full_name: "bob/widget" } } })], "invalid_args"],
  ["a deleted fork", [pull({ head: { sha: SHA, repo: null } })], "invalid_args"],
  ["a workflow", [pull(), files(".github/workflows/ci.yml")], "invalid_args"],
  [
    "a workflow moved away",
    [pull(), { json: [{ filename: "ci.yml", previous_filename: ".github/workflows/ci.yml" }] }],
    "invalid_args",
  ],
  [
    "a workflow on page two",
    [pull({ changed_files: 101 }), hundred, files(".github/workflows/a")],
    "invalid_args",
  ],
  ["more files than GitHub lists", [pull({ changed_files: 3001 })], "connector_call_failed"],
  ["a short list of files", [pull({ changed_files: 2 }), files("a")], "connector_call_failed"],
  ["a missing pull request", [{ status: 404 }], "connector_call_failed"],
  ["an outage", Array(3).fill({ status: 503 }), "unavailable"],
])("%s sends no merge, and no outcome is unknown", async (_name, replies, code) => {
  const harness = await start();
  harness.vendor.queue(...replies);
  expect(await harness.failure(TOOL, args)).toMatchObject({ code, sent: replies.length });
  expect(harness.vendor.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.each([[{ sha: undefined }], [{ sha: "a1a1a1a" }], [{ owner: "acme" }], [{ repo: "other" }]])(
  "%j is refused with nothing sent",
  async (change) => {
    expect(await (await start()).failure(TOOL, { ...args, ...change })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  },
);

test.each([
  [{ json: { merged: false } }, "conflict"],
  [{ status: 405 }, "conflict"],
  [{ status: 409 }, "conflict"],
  [{ json: {} }, "write_outcome_unknown"],
  [{ status: 502 }, "write_outcome_unknown"],
  [{ fault: "drop" as const }, "write_outcome_unknown"],
])("a merge that meets %j is %s, and is sent once", async (reply, code) => {
  const harness = await start(widget({ workflows: true }));
  harness.vendor.queue(pull(), reply);
  expect(await harness.failure(TOOL, args)).toMatchObject({ code, retryable: false, sent: 2 });
});

test("its look-ups need no grant", async () => {
  const harness = await start();
  harness.vendor.queue(pull(), files("a"), { json: { merged: true } });
  expect(await harness.call(TOOL, args, { grants: ({ method }) => method === "PUT" })).toEqual({
    merged: true,
  });
});
