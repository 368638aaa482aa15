import { expect, test } from "vitest";
import { start } from "./connect.ts";
import { encode, leaf, message } from "./mail.ts";

const HELD = "access-token-number-1-of-this-test";
const SPELLED = `ya29.${"a0AfB_byC".repeat(4)}`;
const decoded = (data) => Buffer.from(data, "base64url").toString();

test.each([HELD, SPELLED])(
  "%s is removed from a base64 body at any offset, and the rest stays readable",
  async (secret) => {
    const gmail = await start();
    for (const before of ["", "a ", "é ", "ab é"]) {
      const mail = message(leaf("text/plain", `${before}${secret} after`, { partId: "" }));
      const safe = `${before}[redacted] after`;
      gmail.vendor.queue(
        { json: mail },
        { json: mail },
        { json: { messages: [mail] } },
        { json: mail.payload.body },
      );
      expect((await gmail.call("get_message", { messageId: "m1" })).body).toBe(safe);
      expect((await gmail.call("get_attachment", { messageId: "m1", partId: "" })).content).toBe(safe);
      const thread = await gmail.call("gmail_api_read", { path: "/threads/t1" });
      expect(decoded(thread.data.messages[0].payload.body.data)).toBe(safe);
      const file = await gmail.call("gmail_api_read", {
        path: "/messages/m1/attachments/a",
        fields: ["data"],
      });
      expect(decoded(file.data.data)).toBe(safe);
    }
  },
);

test("a credential that only decoding shows is removed, before any cut", async () => {
  const gmail = await start();
  const html = `<h1>${HELD.replace("-", "&#45;").replace("number", "<b>number</b>")}</h1>`;
  const Subject = `=?UTF-8?B?${btoa(HELD.slice(0, 9))}?= =?UTF-8?B?${btoa(HELD.slice(9))}?=`;
  const json = message(leaf("text/html", html), { Subject });
  gmail.vendor.queue({ json }, { json });
  expect(await gmail.call("get_message", { messageId: "m1", maxBodyChars: 20 })).toMatchObject({
    body: "[redacted]",
    subject: "[redacted]",
  });
  expect((await gmail.call("gmail_api_read", { path: "/messages/m1" })).data.payload.headers[1].value).toBe(
    "[redacted]",
  );
});

test.each([
  ["base64 lines", btoa(`${"x ".repeat(20)}${SPELLED}`).replace(/.{76}/g, "$&\r\n")],
  ["quoted-printable", `${HELD.slice(0, 9)}=\r\n${HELD.slice(9).replace("-", "=2D")}`],
  ["UTF-16", Buffer.from(HELD, "utf16le").toString("base64")],
])("a raw message that hides a credential in %s is withheld, and a clean one is not", async (_, body) => {
  const gmail = await start();
  const raw = (content) => encode(`Subject: Hi\r\n\r\n${content}\r\n--end--`);
  const args = { path: "/messages/m1", query: { format: "raw" } };
  gmail.vendor.queue({ json: { raw: raw(body) } }, { json: { raw: raw(btoa("Nothing to hide here")) } });
  expect((await gmail.call("gmail_api_read", args)).data.raw).toBe("[redacted]");
  expect((await gmail.call("gmail_api_read", args)).data.raw).toBe(raw(btoa("Nothing to hide here")));
});

test("of 79 operations, eleven reads and two draft writes are admitted, and no tool can send", async () => {
  const gmail = await start();
  const all = gmail.session.index.operations;
  const admitted = all.filter(({ refused }) => !refused);
  expect([all.length, admitted.filter(({ effect }) => effect === "read").length]).toEqual([79, 11]);
  expect(admitted.filter(({ effect }) => effect === "write").map(({ key }) => key)).toEqual([
    "POST /drafts",
    "PUT /drafts/{id}",
  ]);
  expect(gmail.connection.tools).toHaveLength(12);
  expect(
    gmail.connection.tools
      .filter(({ effect }) => effect === "write")
      .map(({ name, destructive }) => [name, destructive]),
  ).toEqual([
    ["create_draft", false],
    ["update_draft", true],
  ]);
  for (const [path, advice] of [
    ["/drafts/send", /never sends/],
    ["/messages/send", /never sends/],
    ["/drafts", /create_draft/],
  ])
    expect((await gmail.failure("gmail_api_read", { method: "POST", path })).message).toMatch(advice);
});

test("no argument picks another user, format or header, or a raw message", async () => {
  const gmail = await start();
  for (const [tool, args] of [
    ["gmail_api_read", { path: "/gmail/v1/users/bo@example.com/messages" }],
    ["gmail_api_read", { path: "/messages", query: { userId: "bo@example.com" } }],
    ["gmail_api_read", { path: "/messages", query: { alt: "media" } }],
    ["gmail_api_read", { path: "/messages", query: { pageToken: "p" } }],
    ["gmail_api_read", { path: "/messages", headers: { "x-goog-user-project": "p" } }],
    ["get_message", { messageId: "m1", raw: false }],
    ["list_labels", { limit: 5 }],
  ])
    expect(await gmail.failure(tool, args), JSON.stringify(args)).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test.each([
  [false, ["gmail.readonly", "gmail.compose"]],
  [true, ["gmail.readonly"]],
])("readOnly %s asks for %j", async (readOnly, scopes) => {
  const gmail = await start({ readOnly });
  await gmail.call("list_labels");
  expect(gmail.mints[0].claims.scope.split(" ").map((scope) => scope.split("/").at(-1))).toEqual(scopes);
});
