import { expect, test } from "vitest";
import { Origins } from "../src/vendor/origins.ts";

test.each([
  [undefined, "/files/v3", ""],
  ["https://proxy.example/acme", "/acme/files/v3", "/acme"],
  ["https://proxy.example/acme/files/v3", "/acme/files/v3", "/acme"],
])("with the base URL %s, a rooted route skips only the vendor's base path", (override, plain, rooted) => {
  const origins = new Origins("https://api.example/files/v3", [], override);
  expect([origins.forRoute({}).prefix, origins.forRoute({ rooted: true }).prefix]).toEqual([plain, rooted]);
});
