import fc from "fast-check";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { start } from "./connect.ts";
import { encode, leaf, message, multi, rawOf } from "./mail.ts";

const PARSING = { skipHtmlToText: true, skipTextToHtml: true, skipTextLinks: true };
const saved = (gmail) => simpleParser(rawOf(gmail.vendor.last), PARSING);
const original = (named, more) => ({
  json: message(leaf("text/plain", ""), { From: "bo@example.com", "Message-ID": "<1@x>", ...named }, more),
});
const reply = { body: "Yes", replyToMessageId: "m1" };

const WORDS = `Zoë Dvořák März Привет Ελλάδα 日本語 한국어 مرحبا שלום नमस्ते ไทย 👩‍👩‍👧 𠮷 plain O'Neil a,b (c) "q" back\\slash 100% a=b; x_y? --`;
const word = fc.constantFrom(...WORDS.split(" "));
const words = (maxLength) =>
  fc.array(word, { minLength: 1, maxLength, size: "max" }).map((all) => all.join(" "));
const lines = fc.array(fc.oneof(words(30), fc.constantFrom("", ".", "--=_mixed", "Bcc: x@y.z", " ")), {
  minLength: 1,
});

test("an independent parser reads back every draft", async () => {
  const gmail = await start();
  const people = fc.array(words(6), { minLength: 1, maxLength: 4 });
  const files = fc.array(fc.record({ name: words(8), bytes: fc.uint8Array({ maxLength: 200 }) }), {
    maxLength: 2,
  });
  const html = fc.option(words(20), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.asyncProperty(
      people,
      words(25),
      lines,
      html,
      files,
      async (names, subject, body, htmlBody, attached) => {
        // The parser takes a name that is all in quotes for a quoted one, even inside an encoded word.
        const boxes = names.map((name, index) => ({ name: `${name} J`, address: `p${index}@example.com` }));
        const to = boxes.map(({ name, address }) => `"${name.replace(/["\\]/g, "\\$&")}" <${address}>`);
        const attachments = attached.map(({ name, bytes }) => ({
          filename: `${name}.bin`,
          contentBase64: encode(bytes),
        }));
        const text = `Dear all,\n${body.join("\n")}`;
        await gmail.call("create_draft", {
          to,
          bcc: to.slice(0, 1),
          subject,
          body: text,
          htmlBody,
          attachments,
        });

        const mail = await saved(gmail);
        expect([mail.to.value, mail.bcc.value, mail.cc]).toEqual([boxes, boxes.slice(0, 1), undefined]);
        expect([mail.subject, mail.text, mail.html || undefined]).toEqual([subject, text, htmlBody]);
        expect(
          mail.attachments.map(({ filename, content }) => ({ filename, contentBase64: encode(content) })),
        ).toEqual(attachments);
        expect(
          rawOf(gmail.vendor.last)
            .split("\r\n")
            .filter((line) => !/^[ -~]{0,78}$/.test(line)),
        ).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});

test("a reply to Zoë Dvořák keeps her name, the subject, the thread and a file's name", async () => {
  const gmail = await start();
  gmail.vendor.queue(
    original({
      From: '"Zoë Dvořák" <z@example.com>',
      Subject: "=?ISO-8859-1?Q?Gr=FC=DFe?=",
      References: "<0@x>",
    }),
  );
  const attachments = [{ filename: "März.pdf", mimeType: "application/pdf", contentBase64: "JVBERg==" }];
  const result = await gmail.call("create_draft", { ...reply, attachments });
  expect(result).toMatchObject({ saved: true, sent: false, to: ["Zoë Dvořák <z@example.com>"] });
  expect(JSON.parse(gmail.vendor.last.text).message.threadId).toBe("t1");
  expect(await saved(gmail)).toMatchObject({
    to: { value: [{ name: "Zoë Dvořák", address: "z@example.com" }] },
    subject: "Re: Grüße",
    inReplyTo: "<1@x>",
    references: ["<0@x>", "<1@x>"],
    attachments: [{ filename: "März.pdf", contentType: "application/pdf" }],
  });
});

test.each([
  [{ "Reply-To": "list@example.com" }, {}, "list@example.com"],
  [{ To: "cy@example.com" }, { labelIds: ["SENT"] }, "cy@example.com"],
  [{ From: "bo@bücher.example" }, {}, "bo@xn--bcher-kva.example"],
])("a reply to %j %j goes to %s", async (named, more, to) => {
  const gmail = await start();
  gmail.vendor.queue(original({ Subject: "RE: Beans", ...named }, more));
  expect(await gmail.call("create_draft", reply)).toMatchObject({ to: [to], subject: "RE: Beans" });
});

test("the same draft is the same bytes, so that a retry is known as one", async () => {
  const gmail = await start();
  const args = { body: "a", htmlBody: "<p>a", attachments: [{ filename: "a", contentBase64: "YQ" }] };
  await gmail.call("create_draft", args);
  await gmail.call("create_draft", args);
  expect(new Set(gmail.vendor.requests.map(({ text }) => text)).size).toBe(1);
  expect(rawOf(gmail.vendor.last)).not.toMatch(/^(?:Date|Message-ID):/im);
});

test.each([{ body: "[redacted]" }, { body: "Hi", subject: "[redacted]" }])(
  "a draft of %j would save the marker of a withheld value",
  async (args) => {
    expect(await (await start()).failure("create_draft", args)).toMatchObject({
      code: "invalid_args",
      sent: 0,
      message: expect.stringContaining("withheld"),
    });
  },
);

test("no argument can add a header or a recipient", async () => {
  const gmail = await start();
  const file = { filename: "a", contentBase64: "YQ" };
  for (const args of [
    { subject: "Hi\r\nBcc: x@example.com" },
    { subject: "Hi\0" },
    { to: ["a@example.com\nBcc: x@example.com"] },
    { cc: ['"A\r\nBcc: x@example.com" <a@example.com>'] },
    { bcc: ["a@example.com, x@example.com"] },
    { to: ["A <a@example.com>, X <x@example.com>"] },
    { to: ["nobody"] },
    { attachments: [{ ...file, filename: "a\r\nX: y" }] },
    { attachments: [{ ...file, mimeType: "a/b\r\nX: y" }] },
    { attachments: [{ ...file, contentBase64: "not base64!" }] },
    { attachments: [{ ...file, contentBase64: encode(Buffer.alloc(2 ** 21 + 1)) }] },
    { headers: { "X-Mine": "1" } },
  ]) {
    expect(await gmail.failure("create_draft", { ...reply, ...args })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
  }
  await gmail.call("create_draft", { body: "", subject: "=?UTF-8?Q?a=0D=0ABcc:_x@example.com?=" });
  expect(rawOf(gmail.vendor.last)).not.toContain("Bcc");
});

test.each([
  ["Message-ID", '<"odd \\" one"@[10.0.0.1]>'],
  ["Message-ID", "(a (nested) comment) <a . b @ example . com>"],
  ["References", 'your mail of "1 May" <a@x>\t<b@x><c@x>'],
  ["References", Array.from({ length: 80 }, (_, index) => `<message-${index}@example.com>`).join(" ")],
  ["In-Reply-To", "<a@x> (Bo's message)"],
])("a valid %s keeps its bytes (%#)", async (name, value) => {
  const gmail = await start();
  gmail.vendor.queue(original({ [name]: value }));
  await gmail.call("create_draft", reply);
  const raw = rawOf(gmail.vendor.last);
  expect(raw.replace(/\r\n(?=[ \t])/g, "")).toContain(
    `References: ${value}${name === "Message-ID" ? "" : " <1@x>"}\r\n`,
  );
  expect(Math.max(...raw.split("\r\n").map(({ length }) => length))).toBeLessThanOrEqual(78);
});

test("a threading header that cannot be copied refuses the draft before it is saved", async () => {
  const gmail = await start();
  const bad = [
    "<a@x",
    "<a>",
    "<a@x> (open",
    "<a\0@x>",
    "<ä@x>",
    "<a@x>\r\nBcc: x@y.z",
    "<a\x1b@x>",
    "<a@[redacted]>",
  ];
  for (const value of [
    ...bad,
    `<ya29.${"a".repeat(30)}@x>`,
    "<a@x> ".repeat(3000),
    `<${"a".repeat(999)}@x>`,
  ]) {
    for (const name of ["Message-ID", "In-Reply-To", "References"]) {
      const parent = original({ [name]: value });
      gmail.vendor.queue(parent);
      expect(await gmail.failure("create_draft", reply), value).toMatchObject({
        message: expect.stringContaining(name),
        sent: 1,
      });
      if (name === "Message-ID") continue;
      gmail.vendor.queue({ json: { message: parent.json } });
      expect(await gmail.failure("update_draft", { draftId: "d1", body: "" })).toMatchObject({
        code: "invalid_args",
        sent: 1,
      });
    }
  }
});

test("an update keeps the thread, sender, recipients and subject unless they are restated", async () => {
  const gmail = await start();
  const named = {
    From: "sales@example.com",
    To: "Zoë <z@example.com>",
    Cc: "c@example.com",
    Subject: "Re: März",
    "In-Reply-To": "<1@x>",
  };
  const both = multi("alternative", leaf("text/plain", "Old"), leaf("text/html", "Old"));
  gmail.vendor.queue({ json: { message: message(both, named) } });
  await gmail.call("update_draft", { draftId: "d1", body: "New", cc: [] });
  expect(JSON.parse(gmail.vendor.last.text)).toMatchObject({ id: "d1", message: { threadId: "t1" } });
  const mail = await saved(gmail);
  expect(mail).toMatchObject({ subject: "Re: März", inReplyTo: "<1@x>", text: "New", html: false });
  expect([mail.from.text, mail.to.value, mail.cc]).toEqual([
    "sales@example.com",
    [{ name: "Zoë", address: "z@example.com" }],
    undefined,
  ]);
});

const text = leaf("text/plain", "Old");
test.each([
  ["an attachment", multi("mixed", text, leaf("text/plain", "a", { filename: "a.txt" }))],
  [
    "an inline image",
    multi("alternative", text, multi("related", leaf("text/html", "a"), leaf("image/png", "a"))),
  ],
  ["an invitation", multi("alternative", text, leaf("text/calendar", "a"))],
  ["a second text", multi("mixed", text, text)],
  ["a forwarded message", multi("mixed", { mimeType: "message/rfc822", parts: [text] })],
  ["unknown content", {}],
])("a draft with %s is not replaced", async (_, payload) => {
  const gmail = await start();
  gmail.vendor.queue({ json: { message: message(payload) } });
  expect(await gmail.failure("update_draft", { draftId: "d1", body: "" })).toMatchObject({
    message: expect.stringContaining("would lose"),
    sent: 1,
  });
});

test.each([{ fault: "drop" }, { status: 503, json: {} }])(
  "a save that meets %j is sent once, with an unknown outcome",
  async (answer) => {
    const gmail = await start();
    gmail.vendor.queue(answer);
    expect(await gmail.failure("create_draft", { body: "" })).toMatchObject({
      code: "write_outcome_unknown",
      sent: 1,
    });
  },
);
