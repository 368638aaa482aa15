import { expect, test } from "vitest";
import { record, reply, start } from "./connect.ts";

const PRIVATE = "https://files.example/private-4417";
const EVENTS = "/webhooks/v2/webhook_subscriptions/1/events";

test.each([
  ["/services/v2/people", "Person", "ical_code"],
  ["/services/v2/people", "Organization", "secret"],
  ["/services/v2/songs/1/attachments", "Attachment", "url thumbnail_url linked_url remote_link"],
  ["/services/v2/songs/1/attachments", "AttachmentActivity", "attachment_url"],
  ["/services/v2/songs", "SongbookStatus", "url status_token"],
  ["/services/v2/chat", "Chat", "payload"],
  ["/calendar/v2/attachments", "Attachment", "url"],
  ["/groups/v2/group_types/1/resources/2/download", "Resource", "url file_download_url"],
  ["/groups/v2/groups", "Group", "virtual_location_url"],
  ["/check-ins/v2/check_ins", "CheckIn", "security_code medical_notes"],
  ["/check-ins/v2/passes", "Pass", "code"],
  ["/giving/v2/donations", "Donation", "payment_last4 payment_brand"],
  ["/giving/v2/people/1/payment_methods", "PaymentMethod", "last4 brand expiration"],
  ["/people/v2/people", "Person", "medical_notes login_identifier stripe_customer_identifier"],
  ["/people/v2/background_checks", "BackgroundCheck", "report_url note"],
  ["/people/v2/field_data", "FieldDatum", "file value"],
  [EVENTS, "Event", "payload"],
  [`${EVENTS}/2/deliveries`, "Delivery", "request_body request_headers response_body response_headers"],
])("%s withholds a %s's %s: listed, included, nested or selected", async (path, type, names) => {
  const pco = await start();
  const attributes = Object.fromEntries(names.split(" ").map((name) => [name, PRIVATE]));
  const row = record(type, "1", { ...attributes, name: "shown" });
  pco.vendor.handle(() => reply([row], [row], { nested: { row } }));
  for (const fields of [undefined, ["data.attributes"]]) {
    const { data } = await pco.call("pco_api_read", { path, fields });
    expect(JSON.stringify(data)).not.toContain("private-4417");
    expect(data.data[0].attributes.name).toBe("shown");
  }
});

test("a subscription keeps its name, URL and state, and loses even the name of its signing key", async () => {
  const pco = await start();
  const shown = { name: "people.v2.events.person.created", url: "https://church.example/hook", active: true };
  pco.vendor.queue(reply([record("WebhookSubscription", "1", { ...shown, authenticity_secret: "key" })]));
  const { data } = await pco.call("pco_api_read", { path: "/webhooks/v2/webhook_subscriptions" });
  expect(data.data[0].attributes).toEqual(shown);
});

test("musical keys, email signatures and a custom field that is only a web address are data", async () => {
  const pco = await start();
  const rows = [
    record("Key", "1", { starting_key: "G", ending_key: "A", alternate_keys: "Bb" }),
    record("Arrangement", "2", { chord_chart_key: "G" }),
    record("Person", "3", { signature: "Blessings, Ruth" }),
    record("FieldDatum", "4", { value: "https://ruth.example", file_name: null }),
  ];
  pco.vendor.queue(reply([], rows));
  expect((await pco.call("pco_api_read", { path: "/services/v2/songs" })).data.included).toEqual(rows);
});

test("opening an attachment does not return its link", async () => {
  const pco = await start();
  pco.vendor.queue({ status: 201, ...reply(record("AttachmentActivity", "1", { attachment_url: PRIVATE })) });
  const { data } = await pco.call("pco_api_write", {
    method: "POST",
    path: "/services/v2/media/1/attachments/2/open",
  });
  expect(data.data.attributes).toEqual({ attachment_url: "[redacted]" });
});

test("a download's redirect is neither followed nor shown", async () => {
  const pco = await start();
  pco.vendor.queue({ status: 302, headers: { location: `${pco.vendor.url}/private-4417` } });
  const error = await pco.failure("pco_api_read", { path: "/groups/v2/group_types/1/resources/2/download" });
  expect(error.sent).toBe(1);
  expect(error.message).not.toContain("private-4417");
});

test.each([
  ["/people/v2/people", "where[medical_notes]"],
  ["/check-ins/v2/check_ins", "where[security_code]"],
  ["/check-ins/v2/passes", "where[code]"],
])("%s cannot be filtered by %s", async (path, name) => {
  expect(await (await start()).failure("pco_api_read", { path, query: { [name]: "A%" } })).toMatchObject({
    sent: 0,
    message: expect.stringContaining(`${name} is refused`),
  });
});
