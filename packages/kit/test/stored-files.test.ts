import { expect, test } from "vitest";
import { SecretMap } from "../src/safety/secret-map.ts";
import { readResponse } from "../src/vendor/read-response.ts";

const handling = { contract: {}, replyPlace: new SecretMap({}, {}).placeOf([]) };
const scrub = (text) => text.replace("hunter2", "[redacted]");
const body = new TextEncoder().encode('{ "key": "hunter2" }');
const response = { status: 200, headers: { "content-type": "application/json" }, body };

test.each([
  [false, { key: "[redacted]" }],
  [true, { contentType: "application/json", bytes: 20, text: '{ "key": "[redacted]" }' }],
])("with asFile %s, a JSON reply is %j", (asFile, data) => {
  const request = { route: { method: "GET" }, asFile };
  expect(readResponse(response, request, { vendor: {}, handling, scrub }).data).toEqual(data);
});
