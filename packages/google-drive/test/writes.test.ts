import { expect, test } from "vitest";
import { start } from "./connect.ts";

const fileId = "f1";
const GRANT = "/files/f1/permissions/p1";
const share = { fileId, role: "reader" };

test("the hatches run 13 operations, and two of the 17 named tools are additive", async () => {
  const { session, connection } = await start();
  const open = session.index.operations.filter(({ refused, namedOnly }) => !refused && !namedOnly);
  expect(
    open
      .map(({ route }) => route.id)
      .sort()
      .join(" "),
  ).toBe(
    "about.get drives.list files.copy files.create files.get files.list files.update permissions.delete permissions.get permissions.list permissions.update revisions.get revisions.list",
  );
  expect(connection.tools).toHaveLength(17 + 4);
  const additive = connection.tools.filter(({ effect, destructive }) => effect === "write" && !destructive);
  expect(additive.map(({ name }) => name).sort()).toEqual(["create_folder", "restore_file"]);
});

test.each([
  ["drive_api_write", { method: "DELETE", path: "/files/f1" }, "trash_file"],
  ["drive_api_write", { method: "DELETE", path: "/files/trash" }, "for good"],
  ["drive_api_write", { method: "POST", path: "/files/f1/permissions" }, "share_file"],
  ["drive_api_write", { method: "PATCH", path: GRANT, body: { role: "owner" } }, "Ownership"],
  ["drive_api_write", { method: "PATCH", path: GRANT, body: { pendingOwner: true } }, "Ownership"],
  ["drive_api_write", { method: "PATCH", path: GRANT, query: { transferOwnership: "true" } }, "Ownership"],
  ["drive_api_read", { path: "/drives", query: { useDomainAdminAccess: true } }, "is refused"],
  ["drive_api_read", { path: "/files/f1", query: { alt: "media" } }, "get_file_content"],
  ["drive_api_read", { path: "/files/f1/revisions/r1", query: { alt: "media" } }, "get_file_content"],
  ["share_file", { ...share, type: "user", emailAddress: "bo@example.com", role: "owner" }, "role"],
  ["share_file", { ...share, type: "anyone", emailAddress: "bo@example.com" }, "takes no emailAddress"],
  ["share_file", { ...share, type: "domain" }, "needs domain"],
  [
    "share_file",
    { ...share, type: "user", emailAddress: "bo@example.com", emailMessage: "Hi" },
    "sendNotificationEmail",
  ],
  ["update_file", { fileId }, "Give a name"],
  ["create_file", { name: "a" }, "exactly one"],
  ["create_file", { name: "a", contentBase64: "no!" }, "not base64"],
  ["create_file", { name: "a", content: "[redacted]" }, "withheld"],
  ["create_file", { name: "a", content: "a", mimeType: "text/plain\r\nx: y" }, "mimeType"],
  ["create_file", { name: "a", content: "a", mimeType: "application/vnd.google-apps.document" }, "convertTo"],
])("%s refuses %j", async (tool, args, words) => {
  expect(await (await start()).failure(tool, args)).toMatchObject({
    code: "invalid_args",
    sent: 0,
    message: expect.stringContaining(words),
  });
});

test("an upload's limit counts bytes", async () => {
  const failure = await (await start()).failure("create_file", { name: "a", content: "é".repeat(524_289) });
  expect(failure).toMatchObject({ sent: 0, message: expect.stringContaining("1048578 bytes") });
});

test("a retried upload is a twin, and other content is not", async () => {
  const harness = await start();
  const writes = [];
  const plain = harness.context();
  const write = (resolved, send) => {
    writes.push(resolved);
    return plain.write(resolved, send);
  };
  for (const content of [{ content: "Hi" }, { contentBase64: "SGk=" }, { content: "Ho" }])
    await harness.call("create_file", { name: "a", mimeType: "text/plain", ...content }, { write });
  expect(writes[1].canonical).toBe(writes[0].canonical);
  expect(writes[2].canonical).not.toBe(writes[0].canonical);
  expect(writes[0].setsState).toBe(false);
});

test("a move to where the file is sends no write and shows nothing of it, even by the alias root", async () => {
  const harness = await start();
  harness.vendor.queue({ json: { name: "Salaries", parents: ["d0"] } }, { json: { id: "d0" } });
  expect(await harness.call("move_file", { fileId, parentId: "root" })).toEqual({
    id: fileId,
    parentId: "d0",
  });
  expect(harness.vendor.requests.map(({ method }) => method)).toEqual(["GET", "GET"]);
});

test("only a move's own write can have an unknown outcome", async () => {
  const harness = await start();
  const move = { fileId, parentId: "d2" };
  harness.vendor.queue({ status: 404, json: {} });
  expect(await harness.failure("move_file", move)).toMatchObject({ code: "connector_call_failed", sent: 1 });
  harness.vendor.queue({ json: { parents: ["d1"] } }, { fault: "drop" });
  expect(await harness.failure("move_file", move)).toMatchObject({ code: "write_outcome_unknown", sent: 2 });
});

test("a grant whose mail failed may have been made", async () => {
  const harness = await start();
  harness.vendor.queue({ status: 400, json: { error: { errors: [{ reason: "invalidSharingRequest" }] } } });
  expect(
    await harness.failure("share_file", { ...share, type: "user", emailAddress: "bo@example.com" }),
  ).toMatchObject({ code: "write_outcome_unknown", sent: 1 });
});
