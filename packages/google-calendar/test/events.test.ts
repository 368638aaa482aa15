import { expect, test } from "vitest";
import { start } from "./connect.ts";

const EVENT = "/calendars/primary/events/e1";
const timed = { summary: "Standup", start: "2027-03-01T09:00-05:00", end: "2027-03-01T09:15-05:00" };
const sent = (calendar) => JSON.parse(calendar.vendor.last.text);

test("renaming a weekly event patches its summary and nothing else", async () => {
  const calendar = await start();
  await calendar.call("update_event", { eventId: "weekly", summary: "Planning" });
  expect(calendar.vendor.requests.map(({ method, text }) => [method, text])).toEqual([
    ["PATCH", '{"summary":"Planning"}'],
  ]);
});

test.each([
  ["2027-12-31", "2028-01-01"],
  ["2028-02-28", "2028-02-29"],
  ["2027-03-14", "2027-03-15"],
])("an all-day event on %s ends on %s", async (first, after) => {
  const calendar = await start();
  await calendar.call("create_event", { summary: "Off", start: first });
  expect(sent(calendar)).toEqual({ summary: "Off", start: { date: first }, end: { date: after } });
});

test("a flight may end at an earlier clock time in another offset", async () => {
  const calendar = await start();
  await calendar.call("create_event", {
    summary: "Flight",
    start: "2027-03-01T17:00+09:00",
    end: "2027-03-01T10:00-08:00",
  });
  expect(sent(calendar).end).toEqual({ dateTime: "2027-03-01T10:00:00-08:00" });
});

test.each([
  ["create_event", { ...timed, start: "2027-03-01T09:00", end: "2027-03-01T10:00" }, /needs timeZone/],
  ["create_event", { ...timed, recurrence: ["RRULE:FREQ=WEEKLY"] }, /recurring event needs timeZone/],
  ["create_event", { ...timed, timeZone: "IST" }, /IANA name/],
  ["create_event", { ...timed, timeZone: "Europe/Nowhere" }, /IANA name/],
  ["create_event", { ...timed, end: "2027-03-02" }, /must be alike/],
  ["create_event", { ...timed, end: undefined }, /end is required/],
  ["create_event", { ...timed, end: "2027-03-01T09:15Z" }, /not be before start/],
  ["create_event", { ...timed, start: "2027-02-30T09:00Z" }, /real date/],
  ["create_event", { ...timed, start: "2027-13-01" }, /real date/],
  ["create_event", { ...timed, start: "2027-03-01", end: "2027-03-01" }, /day after the last: 2027-03-02/],
  ["create_event", { ...timed, timeZone: "UTC", recurrence: ["DTSTART:20270301"] }, /RRULE/],
  ["update_event", { eventId: "e1", end: "2027-03-02" }, /both start and end/],
  ["update_event", { eventId: "e1", sendUpdates: "all" }, /at least one field/],
  ["list_events", { timeMin: "2027-03-01" }, /needs a time and an offset/],
  ["get_free_busy", { timeMin: "2027-03-02T00:00Z", timeMax: "2027-03-01T00:00Z" }, /after timeMin/],
  ["calendar_api_write", { method: "PUT", path: EVENT, body: {} }, /Use PATCH/],
  ["calendar_api_write", { method: "DELETE", path: "/calendars/primary" }, /is refused/],
  ["calendar_api_write", { method: "POST", path: "/calendars/primary/events/watch", body: {} }, /is refused/],
  [
    "calendar_api_write",
    { method: "DELETE", path: EVENT, query: { sendNotifications: true } },
    /sendNotifications/,
  ],
])("%s refuses %j", async (tool, args, message) => {
  const calendar = await start();
  expect(await calendar.failure(tool, args)).toMatchObject({
    code: "invalid_args",
    sent: 0,
    message: expect.stringMatching(message),
  });
});

test("the write hatch mails guests only when asked", async () => {
  const calendar = await start();
  await calendar.call("calendar_api_write", { method: "DELETE", path: EVENT });
  await calendar.call("calendar_api_write", { method: "DELETE", path: EVENT, query: { sendUpdates: "all" } });
  expect(calendar.vendor.requests.map(({ query }) => query.get("sendUpdates"))).toEqual(["none", "all"]);
});

test("a list shows all-day events and occurrences, and continues past an empty page", async () => {
  const calendar = await start();
  const items = [
    { id: "a", start: { date: "2027-03-01" }, end: { date: "2027-03-02" } },
    {
      id: "w_20270315",
      recurringEventId: "w",
      start: { dateTime: "2027-03-15T09:00:00-04:00", timeZone: "America/New_York" },
      attendees: [{ responseStatus: "accepted" }, { self: true, responseStatus: "declined" }],
    },
  ];
  calendar.vendor.queue({ json: { items: [], nextPageToken: "Cg==" } }, { json: { items, timeZone: "UTC" } });
  const first = await calendar.call("list_events");
  expect(await calendar.call("list_events", { cursor: first.page.nextCursor })).toEqual({
    items: [
      { id: "a", start: "2027-03-01", end: "2027-03-02", allDay: true },
      {
        id: "w_20270315",
        seriesId: "w",
        start: "2027-03-15T09:00:00-04:00",
        timeZone: "America/New_York",
        myResponse: "declined",
      },
    ],
    page: { hasMore: false },
    calendarTimeZone: "UTC",
  });
  expect(calendar.vendor.last.query.get("pageToken")).toBe("Cg==");
});

test("a calendar that cannot be read is not shown as free", async () => {
  const calendar = await start();
  const calendars = { ada: { busy: [] }, bo: { busy: [], errors: [{ reason: "notFound" }] } };
  calendar.vendor.queue({ json: { calendars, groups: { all: { errors: [{ reason: "groupTooBig" }] } } } });
  const result = await calendar.call("get_free_busy", {
    timeMin: "2027-03-01T00:00Z",
    timeMax: "2027-03-02T00:00Z",
  });
  expect(result.calendars).toEqual([
    { id: "ada", busy: [] },
    { id: "bo", error: "notFound" },
    { id: "all", error: "groupTooBig" },
  ]);
});

test("a meeting's passcodes are withheld, in its links too", async () => {
  const calendar = await start();
  const entryPoints = [{ pin: "481516", uri: "https://meet.example/j/1?pwd=Zm9vYmFyYmF6cXV4&x=1" }];
  calendar.vendor.queue({ json: { conferenceData: { entryPoints } } });
  const { data } = await calendar.call("calendar_api_read", { path: EVENT });
  expect(data.conferenceData.entryPoints).toEqual([
    { pin: "[redacted]", uri: "https://meet.example/j/1?pwd=[redacted]&x=1" },
  ]);
});

test.each([
  "https://zoom.example/j/1?pwd=X",
  '<a href="https://zoom.example/j/1?from=addon&amp;pwd=X">Join</a>',
  "https://www.google.com/url?q=https://zoom.example/j/1?pwd%3DX&sa=D",
  "https://www.google.com/url?q=https%3A%2F%2Fzoom.example%2Fj%2F1%3Fa%3D1%26pwd%3DX%26b%3D2",
  "Dial in: https://tel.example/abc?pin=X and wait",
])("a passcode of any length is withheld from the description %s", async (text) => {
  const calendar = await start();
  for (const passcode of ["481516", "Zm9vYmFyYmF6cXV4.1"]) {
    calendar.vendor.queue({ json: { description: text.replace("X", passcode) } });
    const { description } = await calendar.call("get_event", { eventId: "e1" });
    expect(description).toBe(text.replace("X", "[redacted]"));
    // Saved with a line added, it would take the passcode from every guest.
    const edit = { eventId: "e1", description: `${description}\nBring notes.` };
    expect(await calendar.failure("update_event", edit)).toMatchObject({ code: "invalid_args", sent: 0 });
  }
});

test("a passcode that is written is kept from the vendor's echo", async () => {
  const calendar = await start();
  calendar.vendor.queue({ status: 400, json: { error: { message: "Bad passcode 481516" } } });
  const body = { conferenceData: { entryPoints: [{ passcode: "481516" }] } };
  const { message } = await calendar.failure("calendar_api_write", { method: "PATCH", path: EVENT, body });
  expect([calendar.vendor.last.text, message]).toEqual([
    JSON.stringify(body),
    expect.stringContaining("Bad passcode [redacted]"),
  ]);
});

test.each([
  [false, ["calendar.readonly", "calendar.events"]],
  [true, ["calendar.readonly"]],
])("with readOnly %s, it asks for %j", async (readOnly, scopes) => {
  const calendar = await start({ readOnly });
  await calendar.call("list_calendars");
  expect(calendar.mints[0].claims.scope.split(" ")).toEqual(
    scopes.map((name) => `https://www.googleapis.com/auth/${name}`),
  );
});
