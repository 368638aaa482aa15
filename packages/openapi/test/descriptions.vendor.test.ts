import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { compile } from "../src/index.ts";
import { childrenOf, schemasOf } from "../src/schema/walk.ts";

const vendor = process.env.CONNECTA_VENDOR_DIR;
const METHODS = ["get", "head", "post", "put", "patch", "delete"];
const FACTS =
  `$ref anyOf type enum properties required additionalProperties items minimum maximum exclusiveMinimum
  exclusiveMaximum minLength maxLength minItems maxItems pattern format writeOnly`.split(/\s+/);

const files = [
  "stripe/operations.json.gz",
  "stripe/openapi-2023-08-16.json.gz",
  "cloudflare/operations.json.gz",
  "vercel/openapi.json.gz",
  "vercel/operations.json.gz",
  "github/openapi.json.gz",
  "overflow/openapi.json",
  "notion/openapi.json.gz",
  "microsoft-graph/graph.v1.0.openapi.json.gz",
  ...readdirSync(join(vendor, "planning-center"))
    .filter((name) => name.endsWith(".openapi.json.gz"))
    .map((name) => `planning-center/${name}`),
];

test.each(files)("%s compiles whole, to facts only", (file) => {
  const bytes = readFileSync(join(vendor, file));
  const description = JSON.parse(String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes));
  const { routes, contracts, warnings } = compile(description);

  const declared = Object.values(description.paths).flatMap((item) =>
    METHODS.filter((method) => item[method]),
  );
  expect(warnings).toEqual([]);
  expect(routes).toHaveLength(declared.length);
  expect(Object.keys(contracts.operations)).toEqual(routes.map(({ method, path }) => `${method} ${path}`));

  const schemas = new Set([
    ...Object.values(contracts.operations).flatMap(schemasOf),
    ...Object.values(contracts.schemas),
  ]);
  for (const schema of schemas) for (const child of childrenOf(schema)) schemas.add(child);
  const isFlawed = (schema) =>
    Object.keys(schema).some((keyword) => !FACTS.includes(keyword)) ||
    (schema.$ref !== undefined && (Object.keys(schema).length > 1 || !contracts.schemas[schema.$ref])) ||
    schema.required?.some((name) => !schema.properties[name]);
  expect([...schemas].filter(isFlawed)).toEqual([]);
});

test("Stripe's committed index is current", () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    [
      "--conditions=connecta-source",
      "scripts/compile.ts",
      join(vendor, "stripe/operations.json.gz"),
      "--check",
    ],
    { cwd: new URL("../../stripe/", import.meta.url), encoding: "utf8" },
  );
  expect([status, stdout]).toEqual([0, "The index is current. Operations: 682.\n"]);
});
