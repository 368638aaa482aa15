import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { compile } from "../src/index.ts";
import { describeDiscovery } from "../src/node.ts";

const read = (name) => readFileSync(join(process.env.CONNECTA_VENDOR_DIR, "google", name));
const supplement = JSON.parse(String(read("supplement.json")));

test.each([
  ["gmail.v1", "/gmail/v1/users/{userId}", 79, 6, undefined],
  ["docs.v1", "/v1", 3, 0, 53],
  ["sheets.v4", "/v4", 17, 0, 74],
  ["forms.v1", "/v1", 10, 0, 6],
  ["slides.v1", "/v1", 5, 0, 49],
  ["drive.v3", "/drive/v3", 64, 2, undefined],
  ["calendar.v3", "/calendar/v3", 38, 0, undefined],
])("%s compiles with every method", (api, stripPrefix, methods, uploads, kinds) => {
  const files = [JSON.parse(String(gunzipSync(read(`${api}.json.gz`)))), supplement].map((json) => ({
    json,
  }));
  const { routes, contracts, warnings } = compile(describeDiscovery(files, { uploads: true }), {
    stripPrefix,
  });
  expect(warnings).toEqual([]);
  expect(routes.filter(({ rooted }) => !rooted)).toHaveLength(methods);
  expect(routes.filter(({ rooted }) => rooted)).toHaveLength(uploads);
  expect(contracts.schemas.Request && Object.keys(contracts.schemas.Request.properties).length).toBe(kinds);
  expect(JSON.stringify(contracts)).not.toMatch(/"description":"/);
});
