import { describe, expect, test } from "vitest";
import { ADA, READ, start, WRITE } from "./connect.ts";

const someone = { emailAddress: { address: "bo@elsewhere.example" } };
const own = { json: { attendees: [], isOrganizer: true } };
const writes = ({ vendor }) => vendor.requests.filter(({ method }) => method !== "GET");

async function refused(office, tool, args) {
  const { code, message, sent } = await office.failure(tool, args);
  expect({ args, code, sent }).toEqual({ args, code: "invalid_args", sent: 0 });
  return message;
}

describe("without allowSend", () => {
  test("nothing that reaches other people is sent", async () => {
    const office = await start();
    expect(office.connection.tools.map(({ name }) => name)).not.toContain("send_draft");
    for (const [path, body] of [
      ["/me/sendMail"],
      ...["send", "reply", "replyAll", "forward"].map((action) => [`/me/messages/m1/${action}`]),
      ...["cancel", "forward", "accept", "decline", "tentativelyAccept"].map((action) => [
        `/me/events/e1/${action}`,
        {},
      ]),
      ["/me/events/e1/accept", { sendResponse: true }],
      ["/me/events/e1/accept", { sendResponse: null }],
      ["/me/events/e1/decline", { sendResponse: false, proposedNewTime: {} }],
      ["/me/events", { attendees: [someone] }],
      ["/me/events", JSON.stringify({ attendees: [someone] })],
      ["/me/events", { locations: [{ locationEmailAddress: "bo@elsewhere.example" }] }],
      ["/me/calendars/c1/events", { attendees: [someone] }],
      ["/me/drive/items/i1/invite"],
      ["/me/drive/items/i1/createLink"],
    ])
      expect(await refused(office, WRITE, { method: "POST", path, body })).toContain("allowSend");
    await refused(office, "create_event", { subject: "a", start: "2027-03-01", attendees: [{ email: ADA }] });
    await refused(office, "update_event", { eventId: "e1", attendees: [{ email: ADA }] });
    await refused(office, "respond_to_event", { eventId: "e1", response: "accept", sendResponse: true });
  });

  test("a meeting is not changed or deleted, nor an event that may be one", async () => {
    const office = await start();
    const file = { "@odata.type": "#microsoft.graph.fileAttachment", name: "a", contentBytes: "YQ==" };
    for (const json of [
      { attendees: [someone], isOrganizer: true },
      { attendees: [], isOrganizer: false },
      { isOrganizer: true },
    ]) {
      for (const [tool, args] of [
        ["update_event", { eventId: "e1", body: "Text for a stranger" }],
        ["update_event", { eventId: "e1", attendees: [] }],
        ["cancel_event", { eventId: "e1" }],
        [WRITE, { method: "POST", path: "/me/events/e1/attachments", body: file }],
        [WRITE, { method: "DELETE", path: "/me/events/e1/attachments/a1" }],
      ]) {
        office.vendor.queue({ json });
        expect((await office.failure(tool, args)).message).toContain("allowSend");
      }
    }
    expect(writes(office)).toEqual([]);
  });

  test("the user's own events, reminders and silent answers still work", async () => {
    const office = await start();
    office.vendor.queue(own);
    await office.call("cancel_event", { eventId: "e1" });
    await office.call(WRITE, { method: "PATCH", path: "/me/events/e2", body: { isReminderOn: false } });
    await office.call("respond_to_event", { eventId: "e3", response: "decline" });
    expect(writes(office).map(({ text }) => text)).toEqual([
      "",
      '{"isReminderOn":false}',
      '{"sendResponse":false}',
    ]);
  });
});

describe("even with allowSend and the app's own permissions", () => {
  test("no path, id or parameter leaves the one user or the five areas", async () => {
    const office = await start({ allowSend: true, user: ADA });
    for (const path of [
      "/users/bo@contoso.example/messages",
      "/v1.0/users",
      "/drives/d1/items/i1",
      "/shares/s1/driveItem",
      "/me",
      "/me/manager",
      "/me/chats",
      "/me/drive/sharedWithMe",
      "/me/drive/items/i1/createdByUser/messages",
      "/me/drive/items/i1%2FcreatedByUser",
      "/me/drive/items/root:/children",
      "/me/messages/delta()",
      "/me/messages/microsoft.graph.delta",
      "/me/mailFolders/inbox/messageRules",
    ])
      await refused(office, READ, { path });
    for (const query of [
      { $expand: ["createdByUser"] },
      { expand: "*" },
      { $select: ["id,createdByUser/mail"] },
    ])
      await refused(office, READ, { path: "/me/drive/items/i1", query });
    expect(
      await refused(office, WRITE, { method: "POST", path: "/$batch", body: { requests: [] } }),
    ).toContain("$batch");
  });

  test("no body carries a rule, another sender, another drive or an open link", async () => {
    const office = await start({ allowSend: true, user: ADA });
    for (const [path, body, named] of [
      ["/me/mailFolders/inbox/messageRules", { actions: { forwardTo: [someone] } }, ""],
      ["/me/mailFolders", { displayName: "a", messageRules: [{}] }, "messageRules"],
      ["/me/calendars", { name: "a", events: [{ attendees: [someone] }] }, "events"],
      ["/me/calendars", { name: "a", calendarPermissions: [{}] }, "calendarPermissions"],
      ["/me/messages", { singleValueExtendedProperties: [{}] }, "singleValueExtendedProperties"],
      ["/me/sendMail", { message: { from: someone } }, "from"],
      ["/me/messages/m1/reply", { message: { sender: someone } }, "sender"],
      ["/me/drive/items/i1/copy", { parentReference: { driveId: "d2", id: "i2" } }, "driveId"],
      ["/me/drive/items/root/children", { name: "a", remoteItem: { id: "i2" } }, "remoteItem"],
      ["/me/drive/items/i1/createLink", { type: "view" }, "scope"],
      ["/me/drive/items/i1/createLink", { type: "view", scope: "anonymous" }, "scope"],
      ["/me/drive/items/i1/invite", { requireSignIn: false }, "requireSignIn"],
      ["/me/drive/items/i1/createUploadSession", {}, ""],
    ])
      expect(await refused(office, WRITE, { method: "POST", path, body })).toContain(named);
  });

  test("free and busy times come without what the meetings are", async () => {
    const office = await start({ user: ADA });
    const at = (hour) => ({ dateTime: `2027-03-01T${hour}:00:00.0000000`, timeZone: "UTC" });
    const scheduleItems = [
      { status: "busy", subject: "Layoffs", start: at("09"), end: at("10") },
      { status: "free" },
    ];
    office.vendor.queue({
      json: {
        value: [
          { scheduleId: "bo", scheduleItems },
          { scheduleId: "cy", error: { responseCode: "5009" } },
        ],
      },
    });
    expect(
      await office.call("get_free_busy", {
        emails: ["bo@a", "cy@a"],
        timeMin: "2027-03-01T00:00Z",
        timeMax: "2027-03-02T00:00Z",
      }),
    ).toEqual({
      schedules: [
        {
          email: "bo",
          busy: [{ start: "2027-03-01T09:00:00Z", end: "2027-03-01T10:00:00Z", status: "busy" }],
        },
        { email: "cy", error: "5009" },
      ],
    });
  });
});

test("addresses that open a file without a token are withheld", async () => {
  const office = await start();
  const item = {
    "@microsoft.graph.downloadUrl": "https://a.files.1drv.com/opens-it",
    remoteItem: { "@content.downloadUrl": "https://a.files.1drv.com/opens-it" },
    description: "https://a.sharepoint.com/download.aspx?tempauth=v1.opens-it-as-well",
  };
  const permission = {
    shareId: "opens-it",
    link: { scope: "anonymous", webUrl: "https://1drv.ms/opens-it", webHtml: "opens-it" },
  };
  office.vendor.queue({ json: { value: [item] } }, { json: { value: [permission] } });
  for (const under of ["children", "permissions"]) {
    const result = await office.call(READ, { path: `/me/drive/items/i1/${under}` });
    expect(result.data.value).toHaveLength(1);
    expect(JSON.stringify(result)).not.toContain("opens-it");
  }
});

test("a meeting's passcode is withheld from its links, and raw MIME is not read", async () => {
  const office = await start();
  office.vendor.queue({
    json: { body: { content: "Join https://meet.example.com/j/1?pwd=opens-it&from=mail" } },
  });
  expect((await office.call("get_event", { eventId: "e1" })).body).toBe(
    "Join https://meet.example.com/j/1?pwd=[redacted]&from=mail",
  );
  expect(await office.failure(READ, { path: "/me/messages/m1/$value" })).toMatchObject({
    sent: 0,
    message: expect.stringContaining("get_message"),
  });
});
