import { expect, test } from "vitest";
import { start } from "./connect.ts";
import { encode, leaf, message, multi } from "./mail.ts";

async function read(payload, args = {}) {
  const gmail = await start();
  gmail.vendor.queue({ json: message(payload) });
  return gmail.call("get_message", { messageId: "m1", ...args });
}

test.each([
  ["windows-1252", "8020e9", "€ é"],
  ["Shift_JIS", "93fa967b8cea", "日本語"],
  ["ISO-2022-JP", "1b2442467c4b5c1b2842", "日本"],
  ["UTF-16", "feff00480069", "Hi"],
  ["ISO-8859-1", "4dc3a4727a", "März"],
])("a body in %s is decoded", async (charset, hex, body) => {
  expect(await read(leaf("text/plain", Buffer.from(hex, "hex"), { charset }))).toEqual({
    id: "m1",
    threadId: "t1",
    body,
  });
});

test("nested parts give the plain text and every attachment", async () => {
  const words = multi(
    "alternative",
    multi("related", leaf("text/html", "Rich"), leaf("image/png", "png")),
    leaf("text/plain", "Plain"),
  );
  expect(
    await read(multi("mixed", words, leaf("text/plain", "a", { filename: "=?UTF-8?Q?M=C3=A4rz?=" }))),
  ).toMatchObject({
    body: "Plain",
    attachments: [{ mimeType: "image/png" }, { filename: "März" }],
  });
});

test("HTML becomes text when the plain part is blank", async () => {
  const html = "<style>p{}</style><h1>Caf&eacute;</h1><table><tr><th>Bag<td>$17<tr><td>Tax<td>$1</table>";
  expect((await read(multi("alternative", leaf("text/plain", " "), leaf("text/html", html)))).body).toBe(
    "Café\n\nBag $17\nTax $1",
  );
});

test.each([
  [{ mimeType: "text/plain", body: { data: `${encode("Readable!")}*#lost` } }, "Readable!", /damaged/],
  [
    leaf("text/plain", Buffer.from("caf\xe9", "latin1"), { charset: "x-martian" }),
    "café",
    /charset is unknown/,
  ],
  [
    multi("mixed", leaf("text/plain", "First"), null, {
      mimeType: "text/plain",
      headers: 7,
      body: { size: 5 },
    }),
    "First",
    /part is missing/,
  ],
])("a broken message gives what can be read, with a notice (%#)", async (payload, body, notice) => {
  expect(await read(payload)).toMatchObject({ body, notices: [expect.stringMatching(notice)] });
});

test("a missing body is not shown as empty, and a cut is reported whatever fields says", async () => {
  expect(await read(multi("mixed"))).toEqual({
    id: "m1",
    threadId: "t1",
    bodyUnavailable: expect.any(String),
  });
  expect(await read(leaf("text/plain", "abc"), { maxBodyChars: 2, fields: ["id"] })).toEqual({
    id: "m1",
    truncated: ["body"],
  });
});

test.each([
  [{ partId: "1" }, 9, 3, { content: "BwcH", size: 3, sizeSource: "download" }, "fresh"],
  [{ attachmentId: "old" }, 9, 3, { content: "BwcH", notices: { length: 1 } }, "old"],
  [{ partId: "1", maxBytes: 2 ** 22 }, 9, 2 ** 20, { size: 2 ** 20, encoding: "base64" }, "fresh"],
  [{ partId: "1" }, 9, 2 ** 20 + 1, { contentUnavailable: expect.stringContaining("1 MiB") }, "fresh"],
  [{ partId: "1" }, 2 ** 20 + 1, 0, { sizeSource: "message" }, "m1"],
  [{ partId: "1", maxBytes: 1024 }, 9, 900, { truncated: ["content"] }, "fresh"],
])("the attachment %j, declared as %i bytes and holding %i", async (args, size, actual, result, lastRead) => {
  const gmail = await start();
  const pdf = { partId: "1", mimeType: "application/pdf", body: { attachmentId: "fresh", size } };
  gmail.vendor.queue(
    { json: message(multi("mixed", pdf)) },
    { json: { data: encode(Buffer.alloc(actual, 7)) } },
  );
  expect(await gmail.call("get_attachment", { messageId: "m1", ...args })).toMatchObject(result);
  expect(gmail.vendor.last.path.split("/").at(-1)).toBe(lastRead);
});

test("a body that Gmail keeps behind an attachment id is fetched", async () => {
  const gmail = await start();
  const stored = { mimeType: "text/plain", body: { attachmentId: "body", size: 9 } };
  gmail.vendor.queue({ json: message(stored) }, { json: { data: encode("Long text") } });
  expect((await gmail.call("get_message", { messageId: "m1" })).body).toBe("Long text");
  expect(gmail.vendor.last.path).toMatch(/\/messages\/m1\/attachments\/body$/);
});

test("a text attachment is cut between characters, and the cut is reported", async () => {
  const gmail = await start();
  gmail.vendor.queue({
    json: message(multi("mixed", leaf("text/csv", "ab😀cd", { partId: "1", filename: "a.csv" }))),
  });
  expect(await gmail.call("get_attachment", { messageId: "m1", partId: "1", maxChars: 3 })).toMatchObject({
    encoding: "text",
    content: "ab",
    truncated: ["content"],
  });
});
