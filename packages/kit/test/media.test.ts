import { expect, test } from "vitest";
import { create, READ, start, TOKEN, WRITE } from "./acme.ts";
import { raw } from "./support.ts";

const manual = { path: "/widgets/w1/manual" };
const photo = { method: "POST", path: "/widgets/w1/photo" };

test.each([
  ["OK then", "text/plain"],
  ["<p>OK then</p>", "text/html"],
  ["%PDF OK then", "application/pdf"],
  ['{"OK then', "application/json"],
  ["", "application/json"],
])("%j as %s fails a JSON read and leaves a write unknown, unquoted", async (body, type) => {
  const shop = await start();
  shop.vendor.handle(() => raw(body, type));
  const errors = [await shop.failure(READ, { path: "/widgets/w1" }), await shop.failure(WRITE, create())];
  expect(errors).toMatchObject([
    { code: "connector_call_failed", sent: 1 },
    { code: "write_outcome_unknown", sent: 1 },
  ]);
  expect(JSON.stringify(errors)).not.toContain("OK then");
});

test.each(["application/json; charset=utf-8", "Application/JSON", "application/vnd.api+json"])(
  "%s is parsed and withheld from",
  async (type) => {
    const shop = await start();
    shop.vendor.queue(raw('\ufeff{"api_key":"k"}', type));
    expect((await shop.call(READ, manual)).data).toEqual({ api_key: "[redacted]" });
  },
);

test("a 204 is an acknowledgement", async () => {
  const shop = await start();
  shop.vendor.queue({ status: 204 });
  expect(await shop.call(WRITE, create())).toEqual({ status: 204, data: null });
});

test("declared files come back whole, unless they hold the credential", async () => {
  const shop = await start();
  const bytes = Buffer.from([37, 0, 255, 254]);
  shop.vendor.queue(
    raw(bytes, "application/pdf"),
    raw(Buffer.concat([bytes, Buffer.from(TOKEN)]), "application/pdf"),
    raw(`Zoë ${TOKEN}`, "text/plain"),
  );
  const read = async () => (await shop.call(READ, manual)).data;
  expect(await read()).toEqual({
    contentType: "application/pdf",
    bytes: 4,
    base64: bytes.toString("base64"),
  });
  expect((await read()).base64).toBe("[redacted]");
  expect((await read()).text).toBe("Zoë [redacted]");
});

test.each([
  { body: { base64: "AP8=", contentType: "image/png" } },
  { body: { base64: "AP8=" }, contentType: "image/png" },
])("under a media range, %j goes as the caller's type", async (args) => {
  const shop = await start();
  await shop.call(WRITE, { ...photo, ...args });
  expect(shop.vendor.last).toMatchObject({
    headers: { "content-type": "image/png" },
    body: Buffer.from([0, 255]),
  });
});

test.each([
  { body: { base64: "not base64!" } },
  { body: { base64: "AP8=", text: "a" } },
  { body: { path: "photo.png" } },
  { body: { text: "a", contentType: "image/png\r\nx: y" } },
  { body: { text: "a" }, contentType: "image/png\r\nx: y" },
  { body: { text: "a" }, contentType: "text/html" },
])("the upload %j is refused", async (args) => {
  const shop = await start();
  expect(await shop.failure(WRITE, { ...photo, ...args })).toMatchObject({ code: "invalid_args", sent: 0 });
});
