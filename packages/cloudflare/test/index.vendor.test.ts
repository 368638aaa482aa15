import { checkCompiled } from "@connecta/testkit";
import { expect, test } from "vitest";

test("the committed index is what the description compiles to", { timeout: 120_000 }, () => {
  expect(checkCompiled(import.meta.url, "cloudflare/operations.json.gz")).toContain(
    "The index is current. Operations: 2832.",
  );
});
