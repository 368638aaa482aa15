import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { checkCompiled, vendorFile } from "@connecta/testkit";
import { expect, test } from "vitest";
import source from "#api";

const NAMES = ["vercel/operations.json.gz", "vercel/openapi.json.gz"];
const files = NAMES.map(vendorFile);

function keysIn(file) {
  const { paths } = JSON.parse(gunzipSync(readFileSync(file)).toString());
  return Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

test("the committed index is what the descriptions compile to", { timeout: 60_000 }, () => {
  expect(checkCompiled(import.meta.url, ...NAMES)).toContain("The index is current.");
});

test("the routes are the newer list and the official file's four streams", async () => {
  const [newer, official] = files.map(keysIn);
  const streams = [
    "GET /v1/billing/charges",
    "GET /v1/billing/contract-commitments",
    "GET /v1/sandboxes/{sandboxId}/cmd/{cmdId}/logs",
    "POST /v1/sandboxes/{sandboxId}/cmd",
  ];
  const indexed = (await source.routes()).default.map(({ method, path }) => `${method} ${path}`);
  expect(official).toEqual(expect.arrayContaining(streams));
  expect(indexed.sort()).toEqual([...(newer ?? []), ...streams].sort());
});
