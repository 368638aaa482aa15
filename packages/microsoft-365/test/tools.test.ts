import { expect, test } from "vitest";
import { start, WRITE } from "./connect.ts";

const sent = ({ vendor }) => JSON.parse(vendor.last.text);
const none = { json: { value: [] } };

test("changing a weekly event's subject is a patch of that alone", async () => {
  const office = await start({ allowSend: true });
  await office.call("update_event", { eventId: "e1", subject: "Standup" });
  expect([office.vendor.last.method, sent(office)]).toEqual(["PATCH", { subject: "Standup" }]);
  expect(await office.failure("update_event", { eventId: "e1" })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
});

test.each([
  [{ start: "2027-03-01" }, "2027-03-01T00:00:00 2027-03-02T00:00:00 UTC true"],
  [
    { start: "2027-03-01T23:30-05:00", end: "2027-03-02T00:00-05:00" },
    "2027-03-02T04:30:00 2027-03-02T05:00:00 UTC false",
  ],
  [
    { start: "2027-03-28T00:00Z", end: "2027-03-28T22:00Z", timeZone: "Europe/Paris" },
    "2027-03-28T01:00:00 2027-03-29T00:00:00 Europe/Paris false",
  ],
])("%j is sent as a clock time and a zone", async (times, expected) => {
  const office = await start();
  await office.call("create_event", { subject: "a", ...times });
  const { start: from, end, isAllDay } = sent(office);
  expect([from.dateTime, end.dateTime, from.timeZone, isAllDay].join(" ")).toBe(expected);
});

test("a series repeats on the day that it starts in its own zone", async () => {
  const office = await start();
  const event = {
    subject: "a",
    start: "2027-03-01T23:30Z",
    end: "2027-03-02T00:00Z",
    repeat: { every: "week" },
  };
  expect((await office.failure("create_event", event)).message).toContain("needs timeZone");
  await office.call("create_event", { ...event, timeZone: "Asia/Tokyo" });
  expect(sent(office).recurrence).toMatchObject({
    pattern: { daysOfWeek: ["tuesday"] },
    range: { type: "noEnd", startDate: "2027-03-02" },
  });
});

test.each([
  ["update_file_content", { fileId: "i1", content: "a", etag: 'W/"1"' }],
  ["update_event", { eventId: "e1", subject: "a", etag: 'W/"1"' }],
  ["update_task", { listId: "l1", taskId: "t1", completed: true, etag: 'W/"1"' }],
  ["update_contact", { contactId: "p1", surname: "a", etag: 'W/"1"' }],
  [WRITE, { method: "DELETE", path: "/me/drive/items/i1", headers: { "if-match": 'W/"1"' } }],
])("a stale etag gives %s a conflict", async (tool, args) => {
  const office = await start({ allowSend: true });
  office.vendor.queue({ status: 412, json: { error: { code: "resourceModified" } } });
  expect(await office.failure(tool, args)).toMatchObject({ code: "conflict", sent: 1 });
  expect(office.vendor.last.headers["if-match"]).toBe('W/"1"');
});

test("a name that is read from a message can be written to", async () => {
  const office = await start();
  const emailAddress = { name: "Dvořák, Zoë", address: "z@example.com" };
  office.vendor.queue({ json: { from: { emailAddress }, body: { content: "Promise<string>" } } });
  const { from, body } = await office.call("get_message", { messageId: "m1" });
  await office.call("create_draft", { to: [from], body });
  expect(sent(office)).toEqual({
    toRecipients: [{ emailAddress }],
    body: { contentType: "text", content: "Promise<string>" },
  });
  expect(await office.failure("create_draft", { to: ["a@b.example, c@d.example"], body })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
});

test("a message says when Graph has more attachments than it listed", async () => {
  const office = await start();
  const more = { "@odata.nextLink": "https://graph.microsoft.com/v1.0/me/messages/m1/attachments?$skip=1" };
  for (const [link, truncated] of [
    [more, ["attachments"]],
    [{}, undefined],
  ]) {
    office.vendor.queue({ json: { hasAttachments: true } }, { json: { value: [{ id: "a1" }], ...link } });
    expect((await office.call("get_message", { messageId: "m1" })).truncated).toEqual(truncated);
  }
});

test("mail that is no draft is neither changed nor sent", async () => {
  const office = await start({ allowSend: true });
  office.vendor.queue({ json: { isDraft: false } }, { json: { isDraft: false } });
  expect(await office.failure("update_draft", { draftId: "m1", body: "a" })).toMatchObject({
    code: "conflict",
    sent: 1,
  });
  expect(await office.failure("send_draft", { draftId: "m1" })).toMatchObject({ code: "conflict", sent: 1 });
});

test("an approver of send_draft sees the letter, and a changed draft is another write", async () => {
  const office = await start({ allowSend: true });
  const held = [];
  const write = (request, send) => held.push(request) && send({ idempotencyKey: "k" });
  for (const tag of ["1", "2"]) {
    const bccRecipients = [{ emailAddress: { address: "bo@a.example" } }];
    office.vendor.queue(
      { json: { isDraft: true, "@odata.etag": tag, bccRecipients, body: { content: "Hi" } } },
      { json: { value: [{ name: "März.pdf" }] } },
      { status: 202 },
    );
    await office.call("send_draft", { draftId: "m1" }, { write });
  }
  expect(held[0].display().body).toMatchObject({
    bcc: ["bo@a.example"],
    body: "Hi",
    attachments: [{ filename: "März.pdf" }],
  });
  expect(held[0].canonical).not.toBe(held[1].canonical);
});

test("a draft is not sent when an approver would see only some of its attachments", async () => {
  const office = await start({ allowSend: true });
  const more = {
    value: [{ name: "a.pdf" }],
    "@odata.nextLink": "https://graph.microsoft.com/v1.0/me/messages/m1/attachments?$skip=1",
  };
  office.vendor.queue({ json: { isDraft: true } }, { json: more });
  expect((await office.failure("send_draft", { draftId: "m1" })).message).toContain("not sent");
  expect(office.vendor.requests.filter(({ method }) => method === "POST")).toEqual([]);
});

test("words stay text in a search, a filter and a path", async () => {
  const office = await start();
  office.vendor.queue(none, none, none);
  await office.call("search_messages", { query: 'subject:"a&b"' });
  expect(office.vendor.last.query.get("$search")).toBe('"subject:\\"a&b\\""');
  await office.call("list_contacts", { email: "o'neil@a.example" });
  expect(office.vendor.last.query.get("$filter")).toBe(
    "emailAddresses/any(a:a/address eq 'o''neil@a.example')",
  );
  await office.call("search_files", { query: "it's')/x?#" });
  expect(office.vendor.last.path).toBe("/v1.0/me/drive/root/search(q='it''s'')%20x%3F%23')");
  for (const name of ["../a", "a:/b", "a:"])
    expect(await office.failure("create_file", { name, content: "" })).toMatchObject({
      code: "invalid_args",
      sent: 0,
    });
});

test("a mail filter starts with what the list is ordered by", async () => {
  const office = await start();
  office.vendor.queue(none);
  await office.call("search_messages", { unread: true });
  expect(office.vendor.last.query.get("$filter")).toBe(
    "receivedDateTime ge 1900-01-01T00:00:00Z and isRead eq false",
  );
  expect(await office.failure("search_messages", { unread: true, query: "a" })).toMatchObject({
    code: "invalid_args",
    sent: 0,
  });
});

test("a fractional Retry-After is passed on", async () => {
  const office = await start();
  office.vendor.queue({ status: 429, headers: { "retry-after": "12.128" } });
  expect(await office.failure("list_calendars")).toMatchObject({
    code: "rate_limited",
    retryAfterMs: 12_128,
  });
});

test("a cut in a list is reported by its path in the result", async () => {
  const office = await start();
  office.vendor.queue({ json: { value: [{ id: "t1", body: { content: "x".repeat(1001) } }] } });
  expect((await office.call("list_tasks", { listId: "l1" })).truncated).toEqual(["items[].notes"]);
});

test.each([
  ["activityLimitReached", "rate_limited", "Wait"],
  ["quotaLimitReached", "connector_call_failed", "storage is full"],
])("Graph's code %s decides, whatever the status", async (said, code, advice) => {
  const office = await start();
  office.vendor.queue({ status: 403, json: { error: { code: said } } });
  expect(await office.failure("create_file", { name: "a.txt", content: "a" })).toMatchObject({
    code,
    message: expect.stringContaining(advice),
  });
});
